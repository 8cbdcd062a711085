"""Dealing the unseen tiles in ways that agree with all that a seat has seen."""

from math import ceil, floor
from typing import NamedTuple

from games.game import View
from games.matching import most_filled
from games.players.knowledge import Knowledge, Place
from games.players.playout import Chance
from games.statements import Play
from games.tiles import TileSet, unpack

_HASTY_TRIES = 5
_MOST_LOTS = 20
_IF_HEAVIER, _IF_LIGHTER = 0.35, 0.7
"""What is left of a tile's lots each time that its seat played another, by how the two compare."""


class Guess(NamedTuple):
    racks: list[TileSet]
    boneyard: list[TileSet]
    """Only the tiles that may be drawn, shuffled."""


class Guesser:
    def __init__(self, known: Knowledge, chance: Chance) -> None:
        view = known.view
        self.chance, self.drawable, self.unseen = chance, view.drawable, _bits(known.unseen)
        self.seen = [known.rack if seat == view.seat else 0 for seat in range(view.rules.seats)]
        places = [
            (seat, place.tiles, _lots(view, seat, place))
            for seat in range(view.rules.seats)
            for place in _places_to_fill(known, seat)
        ]
        # The narrowest go first, while their tiles are still to be had.
        self.places = sorted(places, key=lambda place: place[1].bit_count())

    def guess(self) -> Guess:
        for _ in range(_HASTY_TRIES):
            if racks := self._deal_hastily():
                break
        else:
            racks = self._deal_carefully()
        dealt = sum(racks)
        boneyard = self._shuffled([tile for tile in self.unseen if not tile & dealt]) if self.drawable else []
        return Guess(racks, boneyard[: self.drawable])

    def _deal_hastily(self) -> list[TileSet] | None:
        """None if it comes to a place whose tiles have all gone."""
        racks, dealt, chance = self.seen.copy(), 0, self.chance
        for seat, place, tiles in self.places:
            if not place & ~dealt:
                return None
            while (tile := tiles[floor(chance() * len(tiles))]) & dealt:
                pass
            dealt |= tile
            racks[seat] |= tile
        return racks

    def _deal_carefully(self) -> list[TileSet]:
        """Never fails: it gives a place a tile only if all the later places can still be filled."""
        racks = self.seen.copy()
        for index, (seat, allowed, _) in enumerate(self.places):
            dealt, later = sum(racks), [place for _, place, _ in self.places[index + 1 :]]
            racks[seat] |= next(
                tile
                for tile in self._shuffled(_bits(allowed))
                if not tile & dealt and most_filled([p & ~dealt & ~tile for p in later]) == len(later)
            )
        return racks

    def _shuffled(self, tiles: list[TileSet]) -> list[TileSet]:
        """Several times quicker than `Random.shuffle`."""
        chance = self.chance
        return sorted(tiles, key=lambda _: chance())


def _places_to_fill(known: Knowledge, seat: int) -> list[Place]:
    oldest = [Place(tiles & known.holds_one_of(seat), since) for tiles, since in known.places[seat][:1]]
    return [*oldest, *known.places[seat][1:]]


def _lots(view: View, seat: int, place: Place) -> list[TileSet]:
    """The place's tiles, the likelier ones more times. One that the seat could have played is less likely."""
    join, lots = view.rules.join, dict.fromkeys(unpack(place.tiles), float(_MOST_LOTS))
    for move, ends in () if view.rules.blind else view.history[place.since :]:
        if ends and isinstance(move, Play) and move.seat == seat:
            for tile in unpack(place.tiles & join.fitting(*ends) & ~join.matadors):
                lots[tile] *= _IF_HEAVIER if tile.pips > move.tile.pips else _IF_LIGHTER
    return [tile.bit for tile, number in lots.items() for _ in range(ceil(number))]


def _bits(tiles: TileSet) -> list[TileSet]:
    return [tile.bit for tile in unpack(tiles)]
