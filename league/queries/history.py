"""A table, week by week.

A match belongs to the week in which it was played, so a rearranged one does not rewrite the weeks that it
missed. The last week played is the table as it stands, but no week has a team that joined after it.
"""

from datetime import date, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from league.models import Competition
from league.models.competitions import Format
from league.queries.match_lists import monday_of
from league.queries.played import Named
from league.queries.tables import TableInputs

# A match played up to this long after a week's night belongs to that week.
GRACE = timedelta(days=3)
MOST_WEEKS = 52


class Week(NamedTuple):
    number: int
    night: date | None


class Climb(NamedTuple):
    team: Named
    positions: list[int | None]  # None until it has played


class Positions(NamedTuple):
    weeks: list[Week]
    teams: list[Climb]  # in the order of the last week


class _Fixture(NamedTuple):
    on: date | None
    pk: int
    week: int | None
    night: date | None
    result: int | None
    home: int | None
    away: int | None
    is_rearranged: bool
    home_night: int | None

    @property
    def is_moved(self) -> bool:
        """Out of its week. A home side may have a night of its own in it, or have had one."""
        if not self.on or not self.night or self.on == self.night:
            return False
        is_usual = not self.is_rearranged or self.on.weekday() == self.home_night
        return not (is_usual and monday_of(self.on) == monday_of(self.night))


class History:
    def __init__(self, competition: Competition) -> None:
        self.competition = competition
        zone = competition.season.league.zone
        rows: Any = competition.fixtures.order_by().values_list(
            *("starts_at", "pk", "round__number", "round__night", "result", "home", "away"),
            *("is_rearranged", "home__team__home_night"),
        )
        fixtures = [_Fixture(start and start.astimezone(zone).date(), *rest) for start, *rest in rows]
        self._planned = _planned_weeks(fixtures)
        self._order = {week.number: place for place, week in enumerate(self._planned)}
        latecomers = competition.entries.filter(joined_after__in=self._order)
        self._joins = {
            pk: self._order[week or 0] + 1 for pk, week in latecomers.values_list("pk", "joined_after")
        }
        self._week_of = {fixture.pk: self._when(fixture) for fixture in fixtures} if self._planned else {}
        played = {self._week_of.get(fixture.pk) for fixture in fixtures if fixture.result}
        has_table = competition.format != Format.KNOCKOUT
        self.weeks = [week for week in self._planned if has_table and week.number in played]

    def week(self, number: int) -> Week | None:
        """Any week up to the last that has a result."""
        so_far = self._planned[: self._order[self.weeks[-1].number] + 1] if self.weeks else []
        return next((week for week in so_far if week.number == number), None)

    def around(self, week: Week) -> tuple[Week | None, Week | None]:
        """The nearest before it and after it that have results."""
        place = self._order[week.number]
        earlier = (each for each in reversed(self.weeks) if self._order[each.number] < place)
        later = (each for each in self.weeks if self._order[each.number] > place)
        return next(earlier, None), next(later, None)

    def fixtures_in(self, week: Week) -> list[int]:
        return [pk for pk, number in self._week_of.items() if number == week.number]

    def last_day(self, week: Week) -> date:
        """The last day whose adjustments are in that week's table."""
        if week == self.weeks[-1]:
            return date.max
        return week.night + GRACE if week.night else date.min

    def table_after(self, week: Week) -> list[dict[str, Any]]:
        return self._inputs.table_after(*self._as_of(week))

    def positions(self) -> Positions:
        weeks = self.weeks[-MOST_WEEKS:]
        tables = [self._inputs.positions_after(*self._as_of(week)) for week in weeks]
        teams = [
            Climb(team, [table.get(team) for table in tables]) for team in (tables[-1] if tables else ())
        ]
        return Positions(weeks, teams)

    def _as_of(self, week: Week) -> tuple[set[int], date, list[int]]:
        """The fixtures, the last day of adjustments and the entries that are in that week's table."""
        place = self._order[week.number]
        weeks = self._planned if week == self.weeks[-1] else self._planned[: place + 1]
        numbers = {each.number for each in weeks}
        so_far = {pk for pk, number in self._week_of.items() if number in numbers}
        entries = [pk for pk in self._inputs.entries if self._joins.get(pk, 0) <= place]
        return so_far, self.last_day(week), entries

    @cached_property
    def _inputs(self) -> TableInputs:
        return TableInputs(self.competition)

    def _when(self, fixture: _Fixture) -> int:
        if fixture.week is not None and not fixture.is_moved:
            # A latecomer may be given a match of a week gone by, but did not play it then.
            joined = (
                0
                if fixture.on
                else max(self._joins.get(side or 0, 0) for side in (fixture.home, fixture.away))
            )
            place = max(self._order[fixture.week], joined)
            return self._planned[min(place, len(self._planned) - 1)].number
        after = (w for w in self._planned if fixture.on and w.night and fixture.on <= w.night + GRACE)
        return next(after, self._planned[-1]).number


def last_week_played(competition: Competition) -> int | None:
    """Its number."""
    weeks = History(competition).weeks if competition.fixtures.exclude(result=None).exists() else []
    return weeks[-1].number if weeks else None


def _planned_weeks(fixtures: list[_Fixture]) -> list[Week]:
    """Its rounds; or, for results that came with dates only, the weeks of the calendar that have any."""
    rounds = {Week(f.week, f.night) for f in fixtures if f.week is not None}
    if rounds:
        is_dated = all(week.night for week in rounds)  # and so a week that was moved is where it was played
        return sorted(rounds, key=lambda week: (week.night if is_dated else None, week.number))
    last_nights = {monday_of(day): day for day in sorted(f.on for f in fixtures if f.on)}
    return [Week(number, night) for number, night in enumerate(last_nights.values(), 1)]
