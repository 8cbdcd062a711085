"""Keeping published matches on their home sides' nights, when a night or a home side changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from typing import NamedTuple

from league.models import Competition, Fixture, Round, Team
from league.models.changes import Kind
from league.models.competitions import Format, in_same_week
from league.queries.nights import matches_to_come
from league.services import changes
from league.services.transaction import Actor


def follow_new_host(fixture: Fixture, was_due: date | None) -> None:
    """One that was on its usual day, `was_due`, goes to its new home side's night of that week. Not saved."""
    if fixture.starts_at and fixture.day == was_due and (due := fixture.usual_day):
        local = fixture.starts_at.astimezone(fixture.league.zone)
        if min(local.date(), due) >= fixture.league.today():
            fixture.starts_at = fixture.competition.start_on(due, local.time())


class _Usual(NamedTuple):
    night: int
    time: time


def changes_night(row: Competition | Team) -> set[str]:
    """Which of a stored row's fields that say when it plays have been edited."""
    edited = {field.name for field in row.edited_fields()} if row.pk else set()
    return edited & {"match_night", "match_time", "home_night"}


@contextmanager
def following_nights(row: Competition | Team, *, by: Actor) -> Iterator[list[Fixture]]:
    """Around the saving of a row. If that changes its night or time, its matches to come go with it.

    Those that somebody put on another date stay. The list is filled with those that moved.
    """
    moved: list[Fixture] = []
    if not (edited := changes_night(row)):
        yield moved
        return
    before = {fixture.pk: _usual(fixture) for fixture in _to_come(row, by) if _is_on_its_night(fixture)}
    yield moved
    if isinstance(row, Competition) and "match_night" in edited:
        _move_weeks(row, by.league.today())
    for fixture in _to_come(row, by):
        if fixture.pk in before and (start := _new_start(fixture, before[fixture.pk])) != fixture.starts_at:
            fixture.starts_at = start
            moved.append(fixture)
    Fixture.objects.bulk_update(moved, ["starts_at"], batch_size=500)
    if count := sum(not fixture.is_bye for fixture in moved):
        changes.record(Kind.SCHEDULE_NEW_NIGHT, *moved, count=count, name=row, by=by)


def _to_come(row: Competition | Team, by: Actor) -> list[Fixture]:
    found = matches_to_come(row, by.league).in_full()
    return list(found.select_related("home__team", "competition__event"))


def _usual(fixture: Fixture) -> _Usual:
    division, host = fixture.competition, None if fixture.is_bye else fixture.home
    return _Usual(division.night_of(host.team) if host else division.usual_night, division.usual_time)


def _is_on_its_night(fixture: Fixture) -> bool:
    is_on_its_weekday = fixture.day is not None and fixture.day.weekday() == _usual(fixture).night
    return fixture.day == fixture.usual_day or (is_on_its_weekday and not fixture.is_rearranged)


def _new_start(fixture: Fixture, was: _Usual) -> datetime:
    """A match that is left in this week, after its new night, keeps its day."""
    assert fixture.starts_at
    local, now = fixture.starts_at.astimezone(fixture.league.zone), _usual(fixture)
    day = local.date() if now.night == was.night else in_same_week(local.date(), now.night)
    is_possible = day >= max(fixture.league.today(), fixture.competition.season.starts_on)
    at = now.time if local.time() == was.time else local.time()
    return fixture.competition.start_on(day if is_possible else local.date(), at)


def _move_weeks(division: Competition, today: date) -> None:
    earliest = max(today, division.season.starts_on)
    weeks = division.rounds.filter(competition__format=Format.LEAGUE, competition__event=None)
    for pk, was in weeks.filter(night__gte=earliest).values_list("pk", "night"):
        if was and (night := in_same_week(was, division.usual_night)) >= earliest:
            Round.objects.filter(pk=pk).update(night=night)
