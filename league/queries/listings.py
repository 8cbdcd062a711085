"""Matches for a public page's list, loaded with no more than a list shows."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model, QuerySet
from django.db.models.base import ModelState

from league.competition.matches import STORED_AS, Outcome, Side
from league.models import Competition, Entry, Fixture, Result, Round
from league.models.fixtures import FixtureQuerySet
from league.queries.played import OF_THE_RESULT

Row = TypeVar("Row", bound=Model)

SIDES = ("home", "away", "home_partner", "away_partner")
KEYS = ("competition", "round", "venue", "first_leg", *SIDES, "latest", "result")
OWN = ("id", "state", "starts_at", "tie", "number_in_series", *(f"{name}_id" for name in KEYS))


def listed(fixtures: FixtureQuerySet, **more: QuerySet[Any]) -> list[Fixture]:
    """Ready for their names, `as_it_counts` and `note_on`. Each of `more` is where to find another relation.

    Matches share their sides, so this is several times as quick as a join that loads both with each.
    """
    found = []
    for row in fixtures.values_list(*OWN, *OF_THE_RESULT):
        found.append(fixture := _partial(Fixture, zip(OWN, row, strict=False)))
        of_result = zip(("id", *STORED_AS), (fixture.result_id, *row[len(OWN) :]), strict=True)
        fixture._state.fields_cache["result"] = _partial(Result, of_result) if fixture.result_id else None
    found = _attach(found, Entry.objects.only("name", "team", "withdrawal", "has_changed_partner"), *SIDES)
    for name, rows in more.items():
        found = _attach(found, rows, name)
    found = _attach(found, Round.objects.all(), "round", where=lambda fixture: not fixture.starts_at)
    found = _attach(
        found, Result.objects.only("status"), "latest", where=lambda fixture: not fixture.result_id
    )
    return _attach(found, Competition.objects.all(), "competition", where=_rules_matter)


def _partial(model: type[Row], values: Iterable[tuple[str, Any]]) -> Row:
    """As `only` gives it, with its other fields deferred, but made as unpickling does: ten times as fast."""
    row = model.__new__(model)
    vars(row).update(values, _state=ModelState())
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def _rules_matter(fixture: Fixture) -> bool:
    result = fixture.result
    is_played_out = not result or result.outcome == Outcome.PLAYED
    is_split = result and result.home_games is not None and result.as_match(Side.HOME, Side.AWAY).is_split
    return bool(fixture.is_bye or not is_played_out or is_split or fixture.withdrawn)


def _attach(
    fixtures: list[Fixture], rows: QuerySet[Any], *relations: str, where: Callable[[Fixture], bool] = bool
) -> list[Fixture]:
    """As a prefetch does, but in one query for several relations. Leaves out any match just removed."""
    fields: list[Any] = [Fixture._meta.get_field(name) for name in relations]
    wanted = [
        (fixture, field, pk)
        for fixture in filter(where, fixtures)
        for field in fields
        if (pk := getattr(fixture, field.attname)) and not field.is_cached(fixture)
    ]
    found = rows.order_by().in_bulk({pk for _fixture, _field, pk in wanted}) if wanted else {}
    for fixture, field, pk in wanted:
        field.set_cached_value(fixture, found.get(pk))
    gone = {fixture.pk for fixture, _field, pk in wanted if pk not in found}
    return [fixture for fixture in fixtures if fixture.pk not in gone] if gone else fixtures
