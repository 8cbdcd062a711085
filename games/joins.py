"""Which tiles may go on an end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from games.tiles import TileSet, full_set, pack


@dataclass(frozen=True, slots=True, eq=False)  # there is one of each, which is quick to hash
class Join:
    """`needs` and `fits` are looked up by the number that an end shows."""

    needs: tuple[int, ...]
    fits: tuple[TileSet, ...]
    matadors: TileSet

    def fitting(self, left: int, right: int) -> TileSet:
        return self.fits[left] | self.fits[right]


@cache
def halves_match(top: int) -> Join:
    return _join(top, needs=range(top + 1), matadors=0)


@cache
def halves_add_up(top: int) -> Join:
    """A blank needs a number that no tile has, which leaves it to the matadors."""
    total = top + 1
    matadors = pack(tile for tile in full_set(top) if tile.pips in (0, total))
    return _join(top, needs=[total - end for end in range(top + 1)], matadors=matadors)


def _join(top: int, *, needs: Sequence[int], matadors: TileSet) -> Join:
    showing = (pack(tile for tile in full_set(top) if half in (tile.high, tile.low)) for half in needs)
    return Join(tuple(needs), tuple(tiles | matadors for tiles in showing), matadors)
