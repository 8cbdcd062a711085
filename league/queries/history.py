"""A table, week by week.

A match belongs to the week in which it was played, so a rearranged one does not rewrite the weeks that it
missed. The last week played is the table as it stands.
"""

from datetime import date, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models.functions import TruncDate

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


class History:
    def __init__(self, competition: Competition) -> None:
        self.competition = competition
        day = TruncDate("starts_at", tzinfo=competition.season.league.zone)
        fixtures: list[Any] = list(
            competition.fixtures.annotate(on=day)
            .order_by()
            .values_list("pk", "round__number", "round__night", "on", "result", named=True)
        )
        self._planned = _planned_weeks(fixtures)
        self._week_of = {fixture.pk: self._when(fixture) for fixture in fixtures} if self._planned else {}
        played = {self._week_of.get(fixture.pk) for fixture in fixtures if fixture.result}
        has_table = competition.format != Format.KNOCKOUT
        self.weeks = [week for week in self._planned if has_table and week.number in played]

    def week(self, number: int) -> Week | None:
        """Any week up to the last that has a result."""
        last = self.weeks[-1].number if self.weeks else -1
        return next((week for week in self._planned if week.number == number <= last), None)

    def fixtures_in(self, week: Week) -> list[int]:
        return [pk for pk, number in self._week_of.items() if number == week.number]

    def last_day(self, week: Week) -> date:
        """The last day whose adjustments are in that week's table."""
        if week == self.weeks[-1]:
            return date.max
        return week.night + GRACE if week.night else date.min

    def table_after(self, week: Week) -> list[dict[str, Any]]:
        if week == self.weeks[-1]:
            return self._inputs.table()
        so_far = {pk for pk, number in self._week_of.items() if number <= week.number}
        return self._inputs.table_after(so_far, self.last_day(week))

    def positions(self) -> Positions:
        weeks = self.weeks[-MOST_WEEKS:]
        tables = [{Named(**row["team"]): row for row in self.table_after(week)} for week in weeks]
        teams = [
            Climb(team, [table[team]["position"] if table[team]["played"] else None for table in tables])
            for team in (tables[-1] if tables else ())
        ]
        return Positions(weeks, teams)

    @cached_property
    def _inputs(self) -> TableInputs:
        return TableInputs(self.competition)

    def _when(self, fixture: Any) -> int:
        moved = fixture.on and fixture.round__night and fixture.on != fixture.round__night
        if fixture.round__number is not None and not moved:
            return int(fixture.round__number)
        after = (w for w in self._planned if fixture.on and w.night and fixture.on <= w.night + GRACE)
        return next(after, self._planned[-1]).number


def _planned_weeks(fixtures: list[Any]) -> list[Week]:
    """Its rounds; or, for results that came with dates only, the weeks of the calendar that have any."""
    rounds = {Week(f.round__number, f.round__night) for f in fixtures if f.round__number is not None}
    if rounds:
        return sorted(rounds)
    last_nights = {monday_of(day): day for day in sorted(f.on for f in fixtures if f.on)}
    return [Week(number, night) for number, night in enumerate(last_nights.values(), 1)]
