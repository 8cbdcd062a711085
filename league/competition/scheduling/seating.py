"""A division on a grid: a place for each team, and a week for each round."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from league.competition.scheduling.diary import Diary
from league.competition.scheduling.grid import Grid, grids, leg_length
from league.competition.scheduling.legs import fixed_by_leg
from league.competition.scheduling.problem import Club, Division, Match, Team

# Roughly the breaks that it costs to mend each fault afterwards, match by match.
CLASH = 6
WRONG_WEEK = 4
WRONG_VENUE = 8


@dataclass(frozen=True)
class Seating:
    division: Division
    grid: Grid
    teams: Sequence[Team]
    """By place."""
    weeks: Sequence[int]
    """By round."""

    @cached_property
    def matches(self) -> list[Match]:
        return [
            Match(week, self.division.name, self.teams[home].key, self.teams[away].key)
            for week, pairs in zip(self.weeks, self.grid.rounds, strict=True)
            for home, away in pairs
        ]

    @property
    def legs(self) -> list[list[Match]]:
        each = leg_length(self.grid.size) * (self.grid.size // 2)
        return [self.matches[start : start + each] for start in range(0, len(self.matches), each)]


def grids_for(division: Division) -> list[Grid]:
    return grids(len(division.teams), division.meetings)


def usual_grids(divisions: Sequence[Division]) -> list[Grid]:
    """A best grid for each division, with every second odd one flipped.

    An odd grid lacks the partner of one of its places, and the same grid flipped lacks the other of the two.
    Mixing them lets all the teams of many divisions pair off in shared clubs.
    """
    odd = sorted((len(division.teams), division.name) for division in divisions if len(division.teams) % 2)
    flipped = {name for _, name in odd[1::2]}
    return [replace(grids_for(division)[0], flipped=division.name in flipped) for division in divisions]


def drawn_by_lot(division: Division, grid: Grid, weeks: Sequence[int], random: Random) -> Seating:
    return Seating(division, grid, random.sample(division.teams, len(division.teams)), weeks)


def hosted(diary: Diary, seatings: Iterable[Seating]) -> Counter[tuple[Club, int]]:
    """By club and week."""
    matches = (match for seating in seatings for match in seating.matches)
    return Counter((club, match.week) for match in matches if (club := diary.teams[match.home].club))


def misfits(diary: Diary, seatings: Sequence[Seating]) -> Iterator[tuple[Division, int]]:
    """Each way in which the seatings go against the diary: where, and at what cost."""
    for (club, week), matches in hosted(diary, seatings).items():
        if (excess := matches - diary.room(club, week)) > 0:
            members = diary.members[club]
            yield members[week % len(members)][0], CLASH * excess
    for seating in seatings:
        yield from ((seating.division, cost) for cost in _own_misfits(diary, seating))


def _own_misfits(diary: Diary, seating: Seating) -> Iterator[int]:
    off = {(team.key, week) for team in seating.teams for week in diary.weeks_off(team)}
    yield from (CLASH for m in seating.matches for key in (m.home, m.away) if (key, m.week) in off)
    if avoided := {(team.key, *night) for team in seating.teams for night in diary.nights_off(team)}:
        for match in seating.matches:
            night = diary.teams[match.home].night
            yield from (CLASH for key in (match.home, match.away) if (key, match.week, night) in avoided)
    for fixed, matches in zip(fixed_by_leg(diary, seating.division), seating.legs, strict=True):
        week_of = {(match.home, match.away): match.week for match in matches}
        for match in fixed:
            if (match.home, match.away) not in week_of:
                yield WRONG_VENUE + WRONG_WEEK
            elif week_of[match.home, match.away] != match.week:
                yield WRONG_WEEK
