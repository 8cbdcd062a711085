"""A season, as its checks need to know it. Rows point to one another by id."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from games.translation import gettext as _
from league.competition.matches import Outcome
from league.competition.meaning import Treatment
from league.competition.scheduling.words import versus

CALLED_OFF = frozenset({Outcome.WALKOVER, Outcome.BOTH_FORFEIT, Outcome.VOID})


class Competition(NamedTuple):
    name: str
    treatment: Treatment
    is_ours: bool  # or another season's, which may share its pubs and its nights
    is_division: bool  # a tier of the league
    is_cup: bool
    on_nights: bool  # at pubs, and not round after round in one room
    meetings: int | None  # None unless all play all
    is_imported: bool = False  # some of its fixtures are, and so it may never have had a full list


class Entry(NamedTuple):
    competition: int
    team: int
    name: str
    withdrawal: str
    took_over_from_id: int | None
    came_from: int | None
    came_in: int | None
    stands_in_for: int | None = None


class Fixture(NamedTuple):
    id: int
    competition: int
    home: int | None
    away: int | None
    venue: int | None
    day: date | None  # None while it is postponed
    is_bye: bool
    outcome: str  # of the result that counts


class Club(NamedTuple):
    name: str
    capacity: int


class CupDate(NamedTuple):
    """One that a cup or its round has been given, with matches on it yet or not."""

    competition: int
    day: date


@dataclass
class Season:
    starts_on: date = date.min
    ends_on: date | None = None
    competitions: dict[int, Competition] = field(default_factory=dict)
    entries: dict[int, Entry] = field(default_factory=dict)
    fixtures: dict[int, Fixture] = field(default_factory=dict)
    clubs: dict[int, Club] = field(default_factory=dict)
    cup_dates: list[CupDate] = field(default_factory=list)
    # For each table that anybody qualified from: each team's position, of those who are still in.
    positions: dict[int, dict[int, int]] = field(default_factory=dict)

    def is_ours(self, row: Entry | Fixture) -> bool:
        return self.competitions[row.competition].is_ours

    def sides(self, fixture: Fixture) -> list[Entry]:
        return [self.entries[side] for side in (fixture.home, fixture.away) if side]

    def takes_place(self, fixture: Fixture) -> bool:
        """It needs, or needed, its teams and its table on the night."""
        home, away = fixture.home, fixture.away
        has_withdrawn = (home and self.entries[home].withdrawal) or (away and self.entries[away].withdrawal)
        return not has_withdrawn and fixture.outcome not in CALLED_OFF

    def title(self, fixture: Fixture) -> str:
        home = self.entries[fixture.home].name if fixture.home else "?"
        away = self.entries[fixture.away].name if fixture.away else "?"
        title = _("%(team)s’s bye") % {"team": home} if fixture.is_bye else versus(home, away)
        competition = self.competitions[fixture.competition]
        return f"{title} ({competition.name})" if competition.is_cup or not competition.is_ours else title
