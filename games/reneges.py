"""Finding a renege without seeing the racks.

Every tile came from one place: a seat's deal, one of its draws, or the part of the set that nobody took.
Each pass, and each forced draw, rules out the tiles that fitted then for all of that seat's earlier places.
The hand could have been honest if the places can still be matched with the tiles, one for one.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from games.faults import Illegal
from games.laws import ends_in_words
from games.matching import can_be_filled, most_filled
from games.position import Position
from games.rules import Rules
from games.statements import Discard, Draw, Move, Pass, Play
from games.tiles import TileSet, pack, unpack
from games.trail import Step, Trail
from games.translation import gettext as _
from games.words import either

_LAID = (Play, Discard)


class Evidence(NamedTuple):
    """The moves of a hand, and the position after them with whatever racks were turned up by `line`."""

    trail: Trail
    last: Position
    line: int
    count_unseen: bool
    """Whether to ask that the unseen tiles, too, could have filled the racks honestly."""


def find_renege(evidence: Evidence) -> Illegal | None:
    if _possible(evidence):
        return None
    evidence = evidence._replace(trail=evidence.trail.without_idling())
    steps = list(evidence.trail.steps())
    if proof := _one_tile_to_blame(steps, evidence.last):
        return proof

    def up_to(index: int) -> Evidence:
        step = steps[index]
        return Evidence(evidence.trail.first(index + 1), step.position, step.line, evidence.count_unseen)

    first = bisect_left(range(len(steps)), True, key=lambda index: not _possible(up_to(index)))
    earliest = up_to(first) if first < len(steps) else evidence
    return Illegal("must_play", _some_tile_to_blame(earliest), earliest.line)


def surely_held(steps: Sequence[Step], last: Position) -> Iterator[tuple[Step, TileSet]]:
    """Latest first, each step with the tiles that its seat must have had just before it."""
    named, sure = _named_draws(step.move for step in steps), list(last.known)
    for step in reversed(steps):
        move = step.move
        if isinstance(move, _LAID):
            sure[move.seat] |= move.tile.bit
        elif isinstance(move, Draw):
            sure[move.seat] &= ~move.tile.bit if move.tile else named
        yield step, sure[move.seat]


def _named_draws(moves: Iterable[Move]) -> TileSet:
    return pack(move.tile for move in moves if isinstance(move, Draw) and move.tile)


def claims_nothing_fits(move: Move, rules: Rules) -> bool:
    return isinstance(move, Pass) or (isinstance(move, Draw) and not rules.free_draw)


def _places(evidence: Evidence, only: int | None) -> list[TileSet]:
    """The tiles that each place may have held, taking every seat at its word, or `only` one."""
    trail, last, _line, count_unseen = evidence
    rules, exempt = last.table.rules, 0 if count_unseen else last.unseen
    unnamed = ~_named_draws(trail.moves) if rules.stuck == "draw" else rules.whole_set
    may_hold = [last.may_hold(seat) for seat in range(rules.seats)]
    places = []
    for move, fitting in zip(reversed(trail.moves), reversed(trail.fitting), strict=True):
        if isinstance(move, _LAID):
            may_hold[move.seat] |= move.tile.bit
            continue
        if isinstance(move, Draw):
            places.append(may_hold[move.seat] & (move.tile.bit if move.tile else unnamed))
        if only in (None, move.seat) and claims_nothing_fits(move, rules):
            may_hold[move.seat] &= ~fitting | exempt
    places += [last.unseen] * (rules.undealt - len(places))
    for tiles in may_hold:
        places += [tiles & unnamed] * rules.tiles
    return places


def _possible(evidence: Evidence, only: int | None = None) -> bool:
    return can_be_filled(_places(evidence, only))


def _one_tile_to_blame(steps: Sequence[Step], last: Position) -> Illegal | None:
    proofs = [
        (step, playable)
        for step, sure in surely_held(steps, last)
        if claims_nothing_fits(step.move, last.table.rules) and (playable := sure & step.position.fitting)
    ]
    if not proofs:
        return None
    step, playable = proofs[-1]
    tile, name = unpack(playable)[0], last.table.names[step.move.seat]
    played = (each.line for each in steps if isinstance(each.move, Play) and each.move.tile == tile)
    line = next(played, None)
    about = {"name": name, "tile": tile, "ends": ends_in_words(step.position), "line": line}
    message = _still_held(step) if line is None else _played_later(step)
    return Illegal("must_play", message % about, step.line)


def _played_later(step: Step) -> str:
    if isinstance(step.move, Draw):
        return _(
            "A renege: %(name)s drew while holding %(tile)s, which would have gone on %(ends)s, "
            "and played it at line %(line)s."
        )
    if step.omitted:
        return _(
            "A renege: %(name)s let a turn go by while holding %(tile)s, which would have gone on %(ends)s, "
            "and played it at line %(line)s."
        )
    return _(
        "A renege: %(name)s passed while holding %(tile)s, which would have gone on %(ends)s, "
        "and played it at line %(line)s."
    )


def _still_held(step: Step) -> str:
    if isinstance(step.move, Draw):
        return _(
            "A renege: %(name)s drew while holding %(tile)s, which would have gone on %(ends)s, "
            "and still had it afterwards."
        )
    if step.omitted:
        return _(
            "A renege: %(name)s let a turn go by while holding %(tile)s, which would have gone on %(ends)s, "
            "and still had it afterwards."
        )
    return _(
        "A renege: %(name)s passed while holding %(tile)s, which would have gone on %(ends)s, "
        "and still had it afterwards."
    )


def _some_tile_to_blame(evidence: Evidence) -> str:
    last = evidence.last
    guilty = next((seat for seat in range(len(last.held)) if not _possible(evidence, seat)), None)
    places = _places(evidence, guilty)
    most = most_filled(places)
    # A tile is in doubt if the places are filled just as well without it.
    whole_set = unpack(last.table.rules.whole_set)
    doubtful = [tile for tile in whole_set if most_filled([each & ~tile.bit for each in places]) == most]
    if guilty is None:
        return _(
            "A renege, though the record does not show whose: "
            "however the tiles fell, a seat drew or passed while holding %(tiles)s, which fitted."
        ) % {"tiles": either(doubtful)}
    message = _(
        "A renege: however the tiles fell, %(name)s drew or passed while holding %(tiles)s, which fitted."
    )
    return message % {"name": last.table.names[guilty], "tiles": either(doubtful)}
