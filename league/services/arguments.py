"""The rows that a service is given: each must be its league's, and up to date."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import ForeignKey, Model, QuerySet
from django.utils.translation import gettext as _

from league.errors import Forbidden, Refused
from league.models import League
from league.models.editing import Editable
from league.services.things import thing


def check_belong_to(league: League, arguments: Iterable[object]) -> None:
    ids: dict[type[Model], set[object]] = defaultdict(set)
    for row in _rows_in(arguments):
        for model, pk in _references(row):
            ids[model].add(pk)
    for model, pks in ids.items():
        if (path := _path_to_league(model)) and model._default_manager.filter(pk__in=pks).exclude(
            **{path: league.pk}
        ).exists():
            raise Forbidden(_("That %(thing)s belongs to another league.") % {"thing": thing(model)})


def catch_up(row: object) -> None:
    """It was loaded before the lock, so saving it as it is could undo somebody else's write."""
    if isinstance(row, Editable) and not row._state.adding:
        try:
            row.catch_up()
        except ObjectDoesNotExist as error:
            message = _("That %(thing)s has just been removed.") % {"thing": thing(type(row))}
            raise Refused(message, code="not_found") from error


def _rows_in(values: Iterable[object]) -> Iterator[Model]:
    for value in values:
        if isinstance(value, Model):
            yield value
        elif isinstance(value, Mapping):
            yield from _rows_in([*value, *value.values()])
        elif isinstance(value, Collection | QuerySet) and not isinstance(value, str | bytes):
            yield from _rows_in(value)


def _references(row: Model) -> Iterator[tuple[type[Model], object]]:
    """The row if it is stored, and whatever the caller has made it point to."""
    if not row._state.adding:
        yield row._meta.model, row.pk  # a request's user is only a proxy for one
    new = row._meta.concrete_fields if row._state.adding else ()
    for field in row.edited_fields() if isinstance(row, Editable) else new:
        if isinstance(field, ForeignKey) and (pk := getattr(row, field.attname)) is not None:
            yield field.related_model, pk


@cache
def _path_to_league(model: type[Model]) -> str | None:
    """Found from the model, so that a new one cannot be forgotten. A user has none."""
    if model is League:
        return "pk"
    for field in model._meta.concrete_fields:
        if (
            isinstance(field, ForeignKey)
            and not field.null
            and (onward := _path_to_league(field.related_model))
        ):
            return f"{field.name}__{onward}"
    return None
