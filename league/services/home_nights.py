"""Keeping published matches on their home sides' nights, when a night or a home side changes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time
from statistics import mode

from league.models import Competition, Fixture, Round, Team
from league.models.changes import Kind
from league.models.competitions import Format, in_same_week
from league.queries.match_lists import monday_of
from league.queries.nights import matches_to_come
from league.services import changes
from league.services.transaction import Actor


def follow_new_host(fixture: Fixture, was_due: date | None) -> None:
    """One that was on its usual day, `was_due`, goes to its new home side's night of that week. Not saved."""
    if fixture.starts_at and fixture.day == was_due and (due := fixture.usual_day):
        local = fixture.starts_at.astimezone(fixture.league.zone)
        if min(local.date(), due) >= fixture.league.today():
            fixture.starts_at = fixture.competition.start_on(due, local.time())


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
    before = _to_come(row, by)
    weeks_moved = _weeks_moved_by_hand(before)
    following = {fixture.pk for fixture in before if _is_on_its_night(fixture, weeks_moved)}
    old_times = _usual_times(before) if "match_time" in edited else set()
    yield moved
    if isinstance(row, Competition) and "match_night" in edited:
        _move_weeks(row, by.league.today(), but_for=weeks_moved)
    for fixture in (each for each in _to_come(row, by) if each.pk in following):
        was = _local(fixture)
        day = was.date() if edited == {"match_time"} else _new_day(fixture, was.date())
        start = fixture.competition.start_on(day, None if was.time() in old_times else was.time())
        if start != was:
            fixture.starts_at = start
            moved.append(fixture)
    Fixture.objects.bulk_update(moved, ["starts_at"], batch_size=500)
    if count := sum(not fixture.is_bye for fixture in moved):
        changes.record(Kind.SCHEDULE_NEW_NIGHT, *moved, count=count, name=row, by=by)


def _to_come(row: Competition | Team, by: Actor) -> list[Fixture]:
    found = matches_to_come(row, by.league).in_full()
    return list(found.select_related("home__team", "competition__event"))


def _local(fixture: Fixture) -> datetime:
    assert fixture.starts_at
    return fixture.starts_at.astimezone(fixture.league.zone)


def _night(fixture: Fixture) -> int:
    division, host = fixture.competition, None if fixture.is_bye else fixture.home
    return division.night_of(host.team) if host else division.usual_night


def _weeks_moved_by_hand(fixtures: Sequence[Fixture]) -> set[int]:
    """To another day of the week, as for a holiday."""
    leading = [f for f in fixtures if f.round and f.day == f.round.night and not f.is_bye]
    as_planned = {f.round_id for f in leading if not f.is_rearranged or _local(f).weekday() == _night(f)}
    return {f.round_id for f in leading if f.round_id and f.round_id not in as_planned}


def _is_on_its_night(fixture: Fixture, weeks_moved: set[int]) -> bool:
    """As its week has it, which is not the usual weekday if the season's night has been changed since."""
    is_on_its_weekday = _local(fixture).weekday() == _night(fixture)
    if fixture.round_id in weeks_moved and not is_on_its_weekday:
        return False
    if fixture.day == fixture.usual_day:
        return True
    is_with_its_week = fixture.round is not None and fixture.day == fixture.round.night
    return not fixture.is_rearranged and (is_on_its_weekday or is_with_its_week)


def _usual_times(fixtures: Sequence[Fixture]) -> set[time]:
    """The division's, and the one that was published if the season's has been changed since."""
    published = [_local(fixture).time() for fixture in fixtures if not fixture.is_rearranged]
    return {fixture.competition.usual_time for fixture in fixtures} | (
        {mode(published)} if published else set()
    )


def _new_day(fixture: Fixture, was: date) -> date:
    """A match that is left in this week, after its new night, keeps its day."""
    day = fixture.usual_day
    if day is None or monday_of(day) != monday_of(was):
        day = in_same_week(was, _night(fixture))
    return day if day >= max(fixture.league.today(), fixture.competition.season.starts_on) else was


def _move_weeks(division: Competition, today: date, *, but_for: set[int]) -> None:
    earliest = max(today, division.season.starts_on)
    weeks = division.rounds.filter(competition__format=Format.LEAGUE, competition__event=None)
    for pk, was in weeks.filter(night__gte=earliest).exclude(pk__in=but_for).values_list("pk", "night"):
        if was and (night := in_same_week(was, division.usual_night)) >= earliest:
            Round.objects.filter(pk=pk).update(night=night)
