"""Groups: sharing entrants among them, their fixtures, and who goes through."""

from collections.abc import Sequence
from itertools import combinations
from typing import Generic, NamedTuple

from league.competition.matches import Team
from league.competition.mixer import meet_on_circle


class Cut(NamedTuple, Generic[Team]):
    """The teams that are `level` have only `places` left between them."""

    through: list[Team]
    level: list[Team]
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


def cut(table: Sequence[tuple[int, Team]], places: int) -> Cut[Team]:
    """`table` is positions and teams, top first. Teams that are level share a position."""
    if len(table) <= places or table[places - 1][0] != table[places][0]:
        return Cut([team for _, team in table[:places]], [], 0)
    shared = table[places][0]
    through = [team for position, team in table if position < shared]
    return Cut(through, [team for position, team in table if position == shared], places - len(through))
