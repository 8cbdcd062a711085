from typing import Any

from django.db import migrations, models


def mark_added(apps: Any, editor: Any) -> None:
    """A match came in a file if one of its sides has no match that did not."""
    fixtures, starts = (apps.get_model("league", name).objects for name in ("Fixture", "ImportedStart"))
    others = fixtures.filter(imported_start=None)
    listed = [others.exclude(**{side: None}).values(side) for side in ("home", "away")]
    for side in ("home", "away"):
        its = fixtures.exclude(**{side: None})
        for entries in listed:
            its = its.exclude(**{f"{side}__in": entries})
        starts.filter(fixture__in=its).update(is_added=True)


def guessed(model: str) -> migrations.AddField:
    about = "Only a file of results has named it."
    return migrations.AddField(
        model, "is_guessed", models.BooleanField(default=False, editable=False, help_text=about)
    )


class Migration(migrations.Migration):
    dependencies = [("league", "0005_ways_back")]

    operations = [
        *map(guessed, ("entry", "player", "team")),
        migrations.AddField(
            "importedstart",
            "earlier",
            models.JSONField(
                help_text="Its start, state and round before a row was taken for it.", null=True
            ),
        ),
        migrations.AddField(
            "importedstart",
            "is_added",
            models.BooleanField(default=False, help_text="The match itself came in a file."),
        ),
        migrations.AddField(
            "upload",
            "change",
            models.OneToOneField("league.change", models.SET_NULL, null=True, related_name="upload"),
        ),
        migrations.AddField("upload", "is_undone", models.BooleanField(default=False)),
        migrations.AddField(
            "upload",
            "left_alone",
            models.JSONField(default=list, help_text="What undoing it did not put back, and why."),
        ),
        migrations.AlterField(
            "job",
            "kind",
            models.CharField(
                choices=[
                    ("schedule", "Working out the fixtures"),
                    ("pair", "Pairing the next round"),
                    ("ratings", "Working out the ratings"),
                    ("import", "Reading a spreadsheet"),
                    ("undo_import", "Undoing an import"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            "removedmatch",
            "number",
            models.PositiveBigIntegerField(db_index=True, help_text="The id that the fixture had."),
        ),
        migrations.CreateModel(
            "ColumnChoice",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "headings",
                    models.CharField(help_text="A digest of them, and of the kind of file.", max_length=64),
                ),
                ("columns", models.JSONField()),
                ("league", models.ForeignKey("league.league", models.CASCADE, related_name="column_choices")),
                (
                    "upload",
                    models.ForeignKey(
                        "league.upload", models.SET_NULL, null=True, related_name="column_choices"
                    ),
                ),
            ],
            options={"ordering": ["-id"]},
        ),
        migrations.RunPython(mark_added, migrations.RunPython.noop),
    ]
