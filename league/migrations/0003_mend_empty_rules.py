"""The admin once stored [] or "" as a card format, and "" or {} as tie-breaks, which no page could read."""

from typing import Any

from django.db import migrations


def mend(apps: Any, _editor: Any) -> None:
    for model, field, kind in (
        ("Competition", "card_format", dict),
        ("Competition", "tiebreaks", list),
        ("Round", "card_format", dict),
    ):
        rows = apps.get_model("league", model).objects
        broken = [pk for pk, value in rows.values_list("pk", field) if not isinstance(value, kind)]
        rows.filter(pk__in=broken).update(**{field: kind()})
        if model == "Competition":  # its table was given up on, and will now be tried again
            apps.get_model("league", "Standings").objects.filter(pk__in=broken).update(failures=0)


class Migration(migrations.Migration):
    dependencies = [("league", "0002_typed_changes")]

    operations = [migrations.RunPython(mend, migrations.RunPython.noop)]
