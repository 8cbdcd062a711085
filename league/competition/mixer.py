"""A mixer's next round: first who sits out and who partners whom, then which pairs meet."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import Generic, NamedTuple

from league.competition import reasons
from league.competition.matches import Team
from league.competition.matching import Edge, cheapest_pairs

MAX_PLAYERS = 400
SEATS = 4

Table = tuple[tuple[Team, Team], tuple[Team, Team]]


class Mix(NamedTuple, Generic[Team]):
    tables: list[Table[Team]]
    sitting_out: list[Team]


class History(Generic[Team]):
    def __init__(self, tables: Sequence[Table[Team]] = ()) -> None:
        self.games = Counter(player for table in tables for pair in table for player in pair)
        self._partnered = Counter(frozenset(pair) for table in tables for pair in table)
        self._opposed = Counter(frozenset(two) for table in tables for two in product(*table))

    def partnered(self, one: Team, other: Team) -> int:
        return self._partnered[frozenset((one, other))]

    def opposed(self, one: Team, other: Team) -> int:
        return self._opposed[frozenset((one, other))]

    def reason(self, table: Table[Team]) -> str:
        again = any(self.partnered(*pair) for pair in table)
        partners = reasons.SAME_PARTNERS if again else reasons.NEW_PARTNERS
        met = sum(bool(self.opposed(*two)) for two in product(*table))
        opponents = reasons.SAME_OPPONENTS % {"count": met} if met else reasons.NEW_OPPONENTS
        return f"{partners} {opponents}"


def mix(players: Sequence[Team], history: History[Team], round_number: int) -> Mix[Team]:
    """Those who have played most sit out. Give the players in the same order each round."""
    size = len(players)
    matched = cheapest_pairs(size + size % SEATS, _partner_costs(players, history, round_number))
    pairs = [(players[i], players[j]) for i, j in matched if j < size]
    meetings = (
        (i, j, sum(history.opposed(*two) ** 2 for two in product(pairs[i], pairs[j])))
        for i, j in combinations(range(len(pairs)), 2)
    )
    return Mix(
        [(pairs[i], pairs[j]) for i, j in cheapest_pairs(len(pairs), meetings)],
        [players[i] for i, j in matched if j >= size],
    )


def _partner_costs(players: Sequence[Team], history: History[Team], round_number: int) -> Iterator[Edge]:
    """Numbers past the last player are the chairs of those who sit out."""
    size = len(players)
    per_game = size * size * (round_number + 1) ** 2
    for i, j in combinations(range(size), 2):
        # Rounds that each look fine can leave no way to finish. Following a round robin always leaves one.
        off_plan = not meet_on_circle(i, j, size, round_number)
        yield i, j, size * history.partnered(players[i], players[j]) ** 2 + off_plan
    for i, chair in product(range(size), range(size, size + size % SEATS)):
        yield i, chair, -per_game * history.games[players[i]]


def meet_on_circle(low: int, high: int, size: int, round_number: int) -> bool:
    """Whether a round robin of `size` brings these two together in this round."""
    rounds = size - 1 + size % 2
    return (low + (low if high == rounds else high) - round_number) % rounds == 0
