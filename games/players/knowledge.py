"""What a seat can work out about the other racks, from the moves so far."""

from collections.abc import Iterable
from typing import NamedTuple

from games.game import View
from games.leads import lead_rank
from games.reneges import claims_nothing_fits
from games.statements import Discard, Draw, Play
from games.tiles import Tile, TileSet, full_set, pack


class Place(NamedTuple):
    """An unseen tile in a rack: what it could be, and how many moves had been made when it got there."""

    tiles: TileSet
    since: int = 0


class Knowledge(NamedTuple):
    view: View
    rack: TileSet
    unseen: TileSet
    places: tuple[tuple[Place, ...], ...]
    """For each seat, oldest first. Each place allows all that the one before it does."""

    @classmethod
    def of(cls, view: View) -> "Knowledge":
        unseen, places = pack(view.unseen), _places(view)
        del places[view.seat][: len(view.rack)]
        narrowed = tuple(tuple(Place(tiles & unseen, since) for tiles, since in own) for own in places)
        return cls(view, pack(view.rack), unseen, narrowed)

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
        return _chance_of_none((place.tiles for place in self.places[seat]), tiles)

    def chance_by_counting(self, seat: int, tiles: TileSet) -> float:
        """The same, for somebody who counts the tiles but forgets who drew or passed on what."""
        return _chance_of_none((self.unseen for _ in self.places[seat]), tiles)

    def holds_one_of(self, seat: int) -> TileSet:
        """A seat that won the lead from this one has a higher tile, unless it has played it."""
        view = self.view
        if not _lead_was_won(view) or seat != _leader(view) or seat == view.seat:
            return self.unseen
        # Any of this seat's best tiles may have been drawn since.
        draws = sum(isinstance(move, Draw) and move.seat == view.seat for move, _ in view.history)
        beaten = lead_rank(_own_best_first(view)[draws])
        if any(lead_rank(tile) > beaten for tile in _played_by(view, seat)):
            return self.unseen
        return pack(tile for tile in view.unseen if lead_rank(tile) > beaten)


def _places(view: View) -> list[list[Place]]:
    rules = view.rules
    places = [[Place(_could_be_dealt(view))] * rules.tiles for _ in range(rules.seats)]
    places[view.seat] = [Place(rules.whole_set)] * rules.tiles
    for made, (move, ends) in enumerate(view.history, start=1):
        own = places[move.seat]
        if isinstance(move, Play | Discard):
            # Giving up the narrowest place that it could have come from rules out no honest rack.
            own.remove(next(place for place in own if place.tiles & move.tile.bit))
        elif ends and claims_nothing_fits(move, rules):
            fitting = rules.join.fitting(*ends)
            own[:] = [Place(tiles & ~fitting, since) for tiles, since in own]
        if isinstance(move, Draw):
            own.append(Place(rules.whole_set, made))
    return places


def _could_be_dealt(view: View) -> TileSet:
    """To another seat: nothing that would have taken the lead from this one."""
    if not _lead_was_won(view) or _leader(view) != view.seat:
        return view.rules.whole_set
    best = lead_rank(_own_best_first(view)[0])
    return pack(tile for tile in full_set(view.rules.top) if lead_rank(tile) < best)


def _lead_was_won(view: View) -> bool:
    """In Blind it tells a seat nothing, for it has not seen its own rack."""
    return view.rules.lead == "highest" and not view.rules.blind


def _leader(view: View) -> int:
    return view.history[0].move.seat if view.history else view.seat


def _own_best_first(view: View) -> list[Tile]:
    return sorted([*view.rack, *_played_by(view, view.seat)], key=lead_rank, reverse=True)


def _played_by(view: View, seat: int) -> list[Tile]:
    return [move.tile for move, _ in view.history if isinstance(move, Play) and move.seat == seat]


def _chance_of_none(places: Iterable[TileSet], tiles: TileSet) -> float:
    chance = 1.0
    for taken, place in enumerate(places):
        chance *= max(0, (place & ~tiles).bit_count() - taken) / (place.bit_count() - taken)
    return chance
