"""Bipartite matching of places to tiles, by augmenting paths."""

from collections.abc import Sequence

from games.tiles import TileSet


def most_filled(places: Sequence[TileSet]) -> int:
    """How many places can be filled at once, each with a different one of the tiles that it allows."""
    place_of: dict[TileSet, int] = {}
    taken = tried = 0

    def fill(place: int) -> bool:
        nonlocal taken, tried
        while choices := places[place] & ~taken or places[place] & ~tried:
            bit = choices & -choices
            tried |= bit
            if not bit & taken or fill(place_of[bit]):
                taken |= bit
                place_of[bit] = place
                return True
        return False

    for place in range(len(places)):
        tried = 0
        fill(place)
    return len(place_of)
