"""Bipartite matching of places to tiles, by augmenting paths."""

from collections.abc import Sequence

from games.tiles import TileSet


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
