"""Noting which rows a write adds, alters and deletes, so that `undoing` can put them back."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Model, Q, QuerySet

from league import models
from league.models import Change, Fixture, League, Result, Undo
from league.services.transaction import Actor

Values = dict[str, Any]

# The way from each to its season, or else to its league. Each may point to those before it.
TRACKED: dict[type[Model], str] = {
    models.Club: "league",
    models.Team: "league",
    models.Season: "pk",
    models.BlockedDate: "season",
    models.Fee: "season",
    models.Registration: "season",
    models.Competition: "season",
    models.Event: "competition__season",
    models.EntryForm: "season",  # but not its requests, whose contact details must leave no copy
    models.Spelling: "league",
    models.AccessKey: "league",
    models.Entry: "competition__season",
    models.Adjustment: "entry__competition__season",
    models.Round: "competition__season",
    models.Round.sat_out.through: "round__competition__season",
    Fixture: "competition__season",
    models.Lineup: "fixture__competition__season",
    models.Slip: "fixture__competition__season",
    models.ImportedStart: "fixture__competition__season",
    models.RemovedMatch: "league",
    Result: "fixture__competition__season",
}


class Noted(NamedTuple):
    """An added row has no `before`, and a deleted one no `after`. An altered one has only what differs."""

    table: str
    pk: int
    before: Values | None
    after: Values | None


@contextmanager
def undoable(*seasons: int, by: Actor) -> Iterator[None]:
    """For a write that stays within these seasons. The last change that it records is the one to undo."""
    logged, before = by.league.changes.first(), _rows(by.league, seasons)
    were_closed = dict(by.league.seasons.filter(pk__in=seasons).values_list("pk", "is_closed"))
    yield
    noted = list(_differences(before, _rows(by.league, seasons)))
    if noted and (change := by.league.changes.first()) and change != logged:
        keep(change, as_json(noted), were_closed)


def keep(change: Change, rows: object, were_closed: dict[int, bool]) -> None:
    Undo.objects.filter(change__league=change.league_id).exclude(pk__in=Undo.objects.in_time()).delete()
    Undo.objects.create(change=change, seasons=were_closed, rows=rows)


def as_json(noted: list[Noted]) -> list[Any]:
    return list(json.loads(json.dumps(noted, default=str)))


def within(model: type[Model], way: str, league: League, seasons: Collection[int]) -> QuerySet[Any]:
    ours = Q(**{way: league}) if way.endswith("league") else Q(**{f"{way}__in": seasons})
    return model._default_manager.filter(ours).order_by()


def _rows(league: League, seasons: Collection[int]) -> dict[type[Model], dict[int, Values]]:
    found = {}
    for model, way in TRACKED.items():
        rows: list[Any] = list(within(model, way, league, seasons).values())
        if model is Result:
            rows += Result.objects.filter(removed_match__league=league).order_by().values()
        found[model] = {row[model._meta.pk.attname]: row for row in rows}
    return found


def _differences(
    before: dict[type[Model], dict[int, Values]], after: dict[type[Model], dict[int, Values]]
) -> Iterator[Noted]:
    for model in TRACKED:
        for pk in sorted(before[model].keys() | after[model].keys()):
            was, now = before[model].get(pk), after[model].get(pk)
            if was == now or (was is None and model is Result):  # a revision, once appended, stays
                continue
            if was and now:
                was, now = _what_differs(model, was, now)
            yield Noted(model._meta.db_table, pk, was, now)


def _what_differs(model: type[Model], was: Values, now: Values) -> tuple[Values, Values]:
    """A fixture's latest revision is never put back. It is noted to tell whether a card has come since."""
    names = [name for name in now if was[name] != now[name] and name != "latest_id"]
    watched = [*names, "latest_id"] if model is Fixture else names
    return {name: was[name] for name in names}, {name: now[name] for name in watched}


def typed(model: type[Model], values: Values | None) -> Values | None:
    """A column that has been dropped since is left out, and one that has been added takes its default."""
    if values is None:
        return None
    fields = (field for field in model._meta.concrete_fields if field.attname in values)
    return {field.attname: field.to_python(values[field.attname]) for field in fields}


def reserve_ids(model: type[Model], rows: Sequence[Model]) -> None:
    """Restoring a backup winds PostgreSQL's counters back to the rows that were in it."""
    if connection.vendor == "postgresql" and model._meta.auto_field:
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT setval(counter, %(id)s) FROM pg_get_serial_sequence(%(table)s, 'id') AS counter "
                "WHERE COALESCE(pg_sequence_last_value(counter), 0) < %(id)s",
                {"table": model._meta.db_table, "id": max(row.pk for row in rows)},
            )
