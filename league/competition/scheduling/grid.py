"""Circle-method grids: which numbered place meets which in each round, before any team has a place.

A leg is one meeting of every pair. Each leg is the one before it with its rounds rotated and its venues
reversed. An odd division uses the grid of the next even size, and the hub of the circle is its bye.
"""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import product

HOME, AWAY, BYE = "H", "A", "-"
_REVERSED = str.maketrans(HOME + AWAY, AWAY + HOME)


def leg_length(size: int) -> int:
    return size - 1 + size % 2


def least_gap(size: int) -> int:
    """The fewest weeks from a meeting to its return."""
    return max(1, (size - 1) // 2)


def count_breaks(venues: str) -> int:
    """How often a team is at home twice running, or away. A bye does not interrupt a run."""
    played = venues.replace(BYE, "")
    return max(0, len(played) - 1) - played.count(HOME + AWAY) - played.count(AWAY + HOME)


def three_running(venues: str) -> bool:
    played = venues.replace(BYE, "")
    return HOME * 3 in played or AWAY * 3 in played


@dataclass(frozen=True)
class Grid:
    size: int
    meetings: int
    start: int
    """The turn of the circle that is played first."""
    rotation: int
    """How many turns further on each leg starts. With 0, the legs mirror each other."""
    flipped: bool = False
    """Every venue is the other way round."""

    @cached_property
    def rounds(self) -> list[list[tuple[int, int]]]:
        """The home and away places of each round's matches."""
        circle = _circle(self.size)
        return [
            [(b, a) if (leg + self.flipped) % 2 else (a, b) for a, b in circle[turn % len(circle)]]
            for leg, first in enumerate(self._first_turns)
            for turn in range(first, first + len(circle))
        ]

    @cached_property
    def venues(self) -> list[str]:
        """For each place, a letter a round."""
        return [
            "".join(
                (turns[first:] + turns[:first]).translate(_REVERSED if (leg + self.flipped) % 2 else {})
                for leg, first in enumerate(self._first_turns)
            )
            for turns in _circle_venues(self.size)
        ]

    @cached_property
    def breaks(self) -> int:
        return sum(map(count_breaks, self.venues))

    @property
    def _first_turns(self) -> list[int]:
        return [(self.start + leg * self.rotation) % leg_length(self.size) for leg in range(self.meetings)]


@lru_cache(maxsize=32)
def grids(size: int, meetings: int) -> list[Grid]:
    """The grids that keep every rule, those with the fewest breaks first.

    Among equals, the first suits every size, so that the teams of a club can alternate across divisions.
    """
    length = leg_length(size)
    rotations = [by for by in (1, 2, 3) if meetings > 1 and length - by >= least_gap(size)]
    starts = [*range(1, length), 0]
    distinct: dict[frozenset[str], Grid] = {}
    for rotation, start, flipped in product((*rotations, 0), starts, (False, True)):
        grid = Grid(size, meetings, start, rotation, flipped)
        distinct.setdefault(frozenset(grid.venues), grid)
    fair = (grid for grid in distinct.values() if not any(map(three_running, grid.venues)))
    return sorted(fair, key=lambda grid: grid.breaks)


@cache
def _circle(size: int) -> list[list[tuple[int, int]]]:
    hub = leg_length(size)
    turns = []
    for turn in range(hub):
        pairs = [] if size % 2 else [(turn, hub) if turn % 2 else (hub, turn)]
        for step in range(1, hub // 2 + 1):
            ahead, behind = (turn + step) % hub, (turn - step) % hub
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        turns.append(pairs)
    return turns


@cache
def _circle_venues(size: int) -> list[str]:
    letters = [[BYE] * leg_length(size) for _ in range(size)]
    for turn, pairs in enumerate(_circle(size)):
        for home, away in pairs:
            letters[home][turn], letters[away][turn] = HOME, AWAY
    return ["".join(row) for row in letters]
