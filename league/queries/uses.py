"""Whether anything rests on a row, whatever table it is in."""

from collections.abc import Collection, Mapping

from django.db.models import ForeignObjectRel, Model, Q

from league import models

# These follow their row, or are worked out again, and so are no reason to keep it.
FOLLOWERS = (
    models.Change,
    models.Email,
    models.ImportedStart,
    models.Rating,
    models.Result,
    models.Standings,
)
AT_ONCE = 2000


def in_use(
    model: type[Model], ids: Collection[int], but_for: Mapping[type[Model], Q] | None = None
) -> set[int]:
    """Those of the ids that some row points to, leaving aside the rows that `but_for` describes."""
    used: set[int] = set()
    ordered = sorted(ids)
    for relation in model._meta.get_fields(include_hidden=True):
        if not isinstance(relation, ForeignObjectRel) or relation.many_to_many:
            continue
        user, field = relation.field.model, relation.field.name
        if user in FOLLOWERS:
            continue
        rows = user._default_manager.exclude((but_for or {}).get(user, Q(pk=None))).order_by()
        for start in range(0, len(ordered), AT_ONCE):
            pointing = rows.filter(**{f"{field}__in": ordered[start : start + AT_ONCE]})
            used.update(pointing.values_list(field, flat=True).distinct())
    return used
