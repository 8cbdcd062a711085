"""Bipartite matching of places to tiles, by augmenting paths."""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from games.tiles import TileSet


def can_be_filled(places: Sequence[TileSet]) -> bool:
    """Once every rack has been turned up, unlike places seldom share a tile, and counting is enough."""
    kinds = set(places)
    if sum(map(int.bit_count, kinds)) == reduce(or_, kinds, 0).bit_count():
        return all(places.count(kind) <= kind.bit_count() for kind in kinds)
    return most_filled(places) == len(places)


def most_filled(places: Sequence[TileSet]) -> int:
    """How many places can be filled at once, each with a different one of the tiles that it allows."""
    place_of: dict[TileSet, int] = {}
    taken = tried = 0

    def make_room(place: int) -> bool:
        """Fill the place, if need be with another's tile, provided that the other can be filled again."""
        nonlocal taken, tried
        while choices := places[place] & ~taken or places[place] & ~tried:
            bit = choices & -choices
            tried |= bit
            if not bit & taken or make_room(place_of[bit]):
                taken |= bit
                place_of[bit] = place
                return True
        return False

    for place, allowed in enumerate(places):
        if free := allowed & ~taken:
            bit = free & -free
            taken |= bit
            place_of[bit] = place
        else:
            tried = 0
            make_room(place)
    return len(place_of)
