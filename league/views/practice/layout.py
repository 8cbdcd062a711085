"""Where each tile of a line lies, so that it turns corners and keeps within a width. No Django here.

Lengths are in halves of a tile, from the middle of the lead, with y downwards. The right arm winds down the
table and the left arm up it, so they never meet, and a tile once laid never moves.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Halves = tuple[int, int]

EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Spot(NamedTuple):
    """The middle of a tile, and the way that it points from its first half to its second."""

    x: float
    y: float
    angle: int

    @property
    def box(self) -> Box:
        across, down = (1, 0.5) if self.angle in (EAST, WEST) else (0.5, 1)
        return Box(self.x - across, self.y - down, self.x + across, self.y + down)


def lay_out(line: Sequence[Halves], *, lead: int, width: int, crosswise: bool) -> list[Spot]:
    """A spot for each tile, from the left end to the right. `lead` is the index of the first one laid."""
    if not line:
        return []
    across = [crosswise and first == second for first, second in line]
    middle = Spot(0, 0, SOUTH if across[lead] else EAST)
    left = _arm(middle, reversed(across[:lead]), width, crosswise)
    right = _arm(middle, across[lead + 1 :], width, crosswise)
    # Half a turn of the table makes a right arm a left one. Its tiles still point towards the right end.
    return [*reversed([Spot(-x, -y, angle) for x, y, angle in left]), middle, *right]


def bounds(spots: Iterable[Spot]) -> Box:
    lefts, tops, rights, bottoms = zip(*(spot.box for spot in spots), strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def _arm(lead: Spot, across: Iterable[bool], width: int, roomy: bool) -> Iterator[Spot]:
    """`roomy` leaves space between the rows for doubles that stick out of them."""
    last, heading, turning = lead, 1, False
    for is_across in across:
        if turning:
            last, turning = _after_corner(last, heading, is_across, roomy), False
        else:
            edge = last.box.right if heading > 0 else last.box.left
            length = 1 if is_across else 2
            # A double may overhang the width, so that it is never the tile that turns the corner.
            if is_across or edge * heading + length <= width / 2:
                last = Spot(edge + heading * length / 2, last.y, SOUTH if is_across else _facing(heading))
            else:
                last = Spot(edge - heading / 2, last.box.bottom + 1, SOUTH)
                heading, turning = -heading, True
        yield last


def _after_corner(corner: Spot, heading: int, is_across: bool, roomy: bool) -> Spot:
    if roomy:
        return Spot(corner.x + (0 if is_across else heading / 2), corner.y + 1.5, _facing(heading))
    return Spot(corner.x + 1.5 * heading, corner.y + 0.5, _facing(heading))


def _facing(heading: int) -> int:
    return EAST if heading > 0 else WEST
