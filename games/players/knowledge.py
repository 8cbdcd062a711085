"""What a seat can work out about the other racks, from the moves so far."""

from typing import NamedTuple

from games.game import View
from games.statements import Discard, Draw, Pass, Play
from games.tiles import TileSet, pack


class Knowledge(NamedTuple):
    view: View
    rack: TileSet
    unseen: TileSet
    places: tuple[tuple[TileSet, ...], ...]
    """For each seat, what each of its unseen tiles could be. Each place allows all that the one before does."""

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        unseen, places = pack(view.unseen), _places(view)
        del places[view.seat][: len(view.rack)]
        return cls(view, pack(view.rack), unseen, tuple(tuple(p & unseen for p in each) for each in places))

    @property
    def opponent(self) -> int:
        """The next one to move."""
        rules, seat = self.view.rules, self.view.seat
        others = ((seat + step) % rules.seats for step in range(1, rules.seats))
        return next(o for o in others if self.view.held[o] and rules.side_of(o) != rules.side_of(seat))

    @property
    def partner(self) -> int | None:
        """None without one, or once it has no tiles."""
        seat = (self.view.seat + 2) % 4
        return seat if self.view.rules.teams and self.view.held[seat] else None

    def chance_of_none(self, seat: int, tiles: TileSet) -> float:
        """That the seat holds none of these tiles."""
        return _chance_of_none(self.places[seat], tiles)

    def chance_by_counting(self, seat: int, tiles: TileSet) -> float:
        """The same, for somebody who counts the tiles but forgets who drew or passed on what."""
        return _chance_of_none((self.unseen,) * len(self.places[seat]), tiles)


def _places(view: View) -> list[list[TileSet]]:
    rules = view.rules
    places = [[rules.whole_set] * rules.tiles for _ in range(rules.seats)]
    for move, ends in view.history:
        own = places[move.seat]
        if isinstance(move, Play | Discard):
            # Giving up the narrowest place that it could have come from rules out no honest rack.
            own.remove(next(place for place in own if place & move.tile.bit))
        elif ends and (isinstance(move, Pass) or (isinstance(move, Draw) and not rules.free_draw)):
            fitting = rules.join.fits[ends[0]] | rules.join.fits[ends[1]]
            own[:] = [place & ~fitting for place in own]
        if isinstance(move, Draw):
            own.append(rules.whole_set)
    return places


def _chance_of_none(places: tuple[TileSet, ...], tiles: TileSet) -> float:
    chance = 1.0
    for taken, place in enumerate(places):
        chance *= max(0, (place & ~tiles).bit_count() - taken) / (place.bit_count() - taken)
    return chance
