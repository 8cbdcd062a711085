"""Tiles, and sets of them as bit masks, which keep a position small and quick to copy."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import TypeAlias

TileSet: TypeAlias = int
"""One bit for each tile."""

Halves: TypeAlias = tuple[int, int]
"""A tile lying a particular way round."""

Line: TypeAlias = tuple[Halves, ...]
"""The played tiles, from the left end to the right."""


@dataclass(frozen=True, slots=True, order=True)
class Tile:
    """A domino, whichever way round: `Tile(4, 6) == Tile(6, 4)`."""

    high: int
    low: int
    bit: TileSet = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        low, high = sorted((self.high, self.low))
        if low < 0:
            raise ValueError("A half cannot have fewer than no pips.")
        object.__setattr__(self, "high", high)
        object.__setattr__(self, "low", low)
        object.__setattr__(self, "bit", 1 << (high * (high + 1) // 2 + low))

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


@cache
def full_set(top: int) -> tuple[Tile, ...]:
    """Every tile up to the double of `top`, in the order of their bits."""
    return tuple(Tile(high, low) for high in range(top + 1) for low in range(high + 1))


_BY_BIT = full_set(9)
_PIPS_BY_BIT = [tile.pips for tile in _BY_BIT]


def pack(tiles: Iterable[Tile]) -> TileSet:
    packed = 0
    for tile in tiles:
        packed |= tile.bit
    return packed


def unpack(packed: TileSet) -> tuple[Tile, ...]:
    """The tiles of the set, highest first."""
    tiles = []
    while packed:
        tile = _BY_BIT[packed.bit_length() - 1]
        tiles.append(tile)
        packed ^= tile.bit
    return tuple(tiles)


def pips_in(packed: TileSet) -> int:
    pips = 0
    while packed:
        top = packed.bit_length() - 1
        pips += _PIPS_BY_BIT[top]
        packed ^= 1 << top
    return pips
