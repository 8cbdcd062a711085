"""Finding a renege without seeing the racks.

Every tile came from one place: a seat's deal, one of its draws, or the part of the set that nobody took.
Each pass, and each forced draw, rules out the tiles that fitted then for all of that seat's earlier places.
The hand could have been honest if the places can still be matched with the tiles, one for one.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence

from games.faults import Illegal
from games.laws import ends_in_words
from games.matching import most_filled
from games.position import Position, Step
from games.statements import Discard, Draw, Pass, Play
from games.tiles import TileSet, pack, unpack
from games.words import listed


def find_renege(steps: Sequence[Step], last: Position, last_line: int) -> Illegal | None:
    """`last` is the position after the steps, with whatever racks were turned up by `last_line`."""
    everyone = range(len(last.held))
    if _possible(steps, last, everyone):
        return None
    if proof := _one_tile_to_blame(steps, last):
        return proof

    def impossible_by(index: int) -> bool:
        return not _possible(steps[: index + 1], steps[index].position, everyone)

    first = bisect_left(range(len(steps)), True, key=impossible_by)
    if first < len(steps):
        steps, last, last_line = steps[: first + 1], steps[first].position, steps[first].line
    return Illegal("must_play", _some_tile_to_blame(steps, last), last_line)


def surely_held(steps: Sequence[Step], last: Position) -> Iterator[tuple[Step, TileSet]]:
    """Latest first, each step with the tiles that its seat must have had just before it."""
    named, sure = _named_draws(steps), list(last.known)
    for step in reversed(steps):
        move = step.move
        if isinstance(move, Play | Discard):
            sure[move.seat] |= move.tile.bit
        elif isinstance(move, Draw):
            sure[move.seat] &= ~move.tile.bit if move.tile else named
        yield step, sure[move.seat]


def _named_draws(steps: Sequence[Step]) -> TileSet:
    return pack(step.move.tile for step in steps if isinstance(step.move, Draw) and step.move.tile)


def _claims_nothing_fits(step: Step) -> bool:
    forced_draw = isinstance(step.move, Draw) and not step.position.table.rules.free_draw
    return forced_draw or isinstance(step.move, Pass)


def _places(steps: Sequence[Step], last: Position, honest: Collection[int]) -> list[TileSet]:
    """The tiles that each place may have held, taking the `honest` seats at their word."""
    rules, unnamed = last.table.rules, ~_named_draws(steps)
    may_hold = [rack | (last.unseen if last.hidden(seat) else 0) for seat, rack in enumerate(last.known)]
    places = []
    for step in reversed(steps):
        move = step.move
        if isinstance(move, Play | Discard):
            may_hold[move.seat] |= move.tile.bit
        elif isinstance(move, Draw):
            places.append(may_hold[move.seat] & (move.tile.bit if move.tile else unnamed))
        if move.seat in honest and _claims_nothing_fits(step):
            may_hold[move.seat] &= ~step.position.fitting
    never_taken = [last.unseen] * (rules.undealt - len(places))
    return places + [tiles & unnamed for tiles in may_hold for _ in range(rules.tiles)] + never_taken


def _possible(steps: Sequence[Step], last: Position, honest: Collection[int]) -> bool:
    places = _places(steps, last, honest)
    return most_filled(places) == len(places)


def _one_tile_to_blame(steps: Sequence[Step], last: Position) -> Illegal | None:
    proofs = [
        (step, playable)
        for step, sure in surely_held(steps, last)
        if _claims_nothing_fits(step) and (playable := sure & step.position.fitting)
    ]
    if not proofs:
        return None
    step, playable = proofs[-1]
    tile, name = unpack(playable)[0], last.table.names[step.move.seat]
    played = (each.line for each in steps if isinstance(each.move, Play) and each.move.tile == tile)
    shown = next((f"played it at line {line}" for line in played), "still had it afterwards")
    did = "drew" if isinstance(step.move, Draw) else "let a turn go by" if step.omitted else "passed"
    fits = f"{tile}, which would have gone on {ends_in_words(step.position)}"
    return Illegal("must_play", f"A renege: {name} {did} while holding {fits}, and {shown}.", step.line)


def _some_tile_to_blame(steps: Sequence[Step], last: Position) -> str:
    everyone = range(len(last.held))
    guilty = next((seat for seat in everyone if not _possible(steps, last, [seat])), None)
    places = _places(steps, last, everyone if guilty is None else [guilty])
    most = most_filled(places)
    # A tile is in doubt if the places are filled just as well without it.
    whole_set = unpack(last.table.rules.whole_set)
    doubtful = [tile for tile in whole_set if most_filled([each & ~tile.bit for each in places]) == most]
    held = f"drew or passed while holding {listed(doubtful, 'or')}, which fitted"
    if guilty is None:
        return f"A renege, though the record does not show whose: however the tiles fell, a seat {held}."
    name = last.table.names[guilty]
    return f"A renege: however the tiles fell, {name} {held}."
