"""The ways of scoring, each a small function that a rule set picks."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from games.tiles import Line

InPlay: TypeAlias = Callable[[Line], int]
"""The points for the tile that has just made this line."""

Award: TypeAlias = Callable[[Sequence[int], int | None], tuple[int, ...]]
"""Each side's points for a hand, from each side's pips and the side that won it, if any did."""


def five_up(line: Line) -> int:
    total = line[0][0] + line[-1][1]
    return total if total % 5 == 0 else 0


def fives_and_threes(line: Line) -> int:
    (left, inside_left), (inside_right, right) = line[0], line[-1]
    total = left + right
    if len(line) > 1:
        total += (left if left == inside_left else 0) + (right if right == inside_right else 0)
    return sum(total // unit for unit in (3, 5) if total % unit == 0)


def opponents_pips(pips: Sequence[int], winner: int | None) -> tuple[int, ...]:
    return tuple([sum(pips) - own if side == winner else 0 for side, own in enumerate(pips)])


def opponents_pips_rounded_up(pips: Sequence[int], winner: int | None) -> tuple[int, ...]:
    return tuple(points + -points % 5 for points in opponents_pips(pips, winner))


def opponents_pips_even_if_level(pips: Sequence[int], winner: int | None) -> tuple[int, ...]:
    return tuple(sum(pips) - own if own == min(pips) else 0 for own in pips)


def all_pips(pips: Sequence[int], winner: int | None) -> tuple[int, ...]:
    return tuple(sum(pips) if side == winner else 0 for side in range(len(pips)))


def differences(pips: Sequence[int], winner: int | None) -> tuple[int, ...]:
    return tuple(sum(pips) - own * len(pips) if side == winner else 0 for side, own in enumerate(pips))


def one_chalk(pips: Sequence[int], winner: int | None) -> tuple[int, ...]:
    return tuple(int(side == winner) for side in range(len(pips)))


def sole(best: int, values: Sequence[int]) -> int | None:
    """The side with this value, unless it is shared."""
    return values.index(best) if values.count(best) == 1 else None
