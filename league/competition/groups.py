"""Groups: sharing entrants among them, their fixtures, and who goes through."""

from collections.abc import Sequence
from itertools import combinations, groupby
from typing import Generic, NamedTuple

from league.competition.matches import Team
from league.competition.mixer import meet_on_circle


class Cut(NamedTuple, Generic[Team]):
    """One team, or several that are level on everything, and how many of a band's places are theirs."""

    teams: list[Team]
    places: int


def snake(seeds: Sequence[Team], groups: int) -> list[list[Team]]:
    """Dealt there and back, so that the groups are as strong as each other."""
    dealt: list[list[Team]] = [[] for _ in range(groups)]
    for index, team in enumerate(seeds):
        lap, place = divmod(index, groups)
        dealt[-1 - place if lap % 2 else place].append(team)
    return dealt


def all_play_all(teams: Sequence[Team]) -> list[list[tuple[Team, Team]]]:
    """Each round's matches, home side first."""
    size = len(teams)
    return [
        [
            (teams[low], teams[high]) if (low + high) % 2 else (teams[high], teams[low])
            for low, high in combinations(range(size), 2)
            if meet_on_circle(low, high, size, number)
        ]
        for number in range(size - 1 + size % 2)
    ]


def band(table: Sequence[tuple[int, Team]], first: int, last: int) -> list[Cut[Team]]:
    """Who is in those places. `table` is positions and teams, top first. Level teams share a position."""
    cuts, above = [], 0
    for _position, rows in groupby(table, key=lambda row: row[0]):
        teams = [team for _, team in rows]
        if (places := min(last, above + len(teams)) - max(first - 1, above)) > 0:
            cuts.append(Cut(teams, places))
        above += len(teams)
    return cuts
