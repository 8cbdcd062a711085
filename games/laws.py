"""Whether a move is allowed, and the words for why not.

No refusal says where a hidden tile is, so each can be shown to the seat that moved.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from games.faults import Illegal
from games.joins import Join
from games.outcomes import Scores
from games.position import Position, Table, next_seat
from games.statements import ENDS, Discard, Draw, End, Move, Pass, Play
from games.tiles import Tile, TileSet, full_set, unpack
from games.words import counted, either

_OTHER_END = {"L": "right", "R": "left"}
_shared_play = cache(Play)


def judge(position: Position, move: Move) -> Move:
    """The move of the seat whose turn it is, spelled in full. Raises `Illegal`."""
    if isinstance(move, Play):
        return judge_play(position, move)
    if isinstance(move, Draw):
        _check_draw(position, move)
    elif isinstance(move, Pass):
        _check_pass(position, move.seat)
    elif isinstance(move, Discard):
        _check_discard(position, move)
    return move


def judge_play(position: Position, play: Play) -> Play:
    seat, ends, join, bit = play.seat, position.ends, position.table.join, play.tile.bit
    if not bit & (position.known[seat] if position.dealt else position.may_hold(seat)):
        raise _not_held(position, seat, play.tile)
    if not ends:
        return Play(play.seat, play.halves) if play.end else play
    left, right = ends
    end = play.end or _only_end(position, play, left, right)
    shows = left if end == "L" else right
    if not bit & join.fits[shows]:
        raise _does_not_fit(position, play, end, shows)
    if play.halves[0] == join.needs[shows] or bit & join.matadors:
        return play if play.end else Play(play.seat, play.halves, end)
    return Play(play.seat, (play.halves[1], play.halves[0]), end)


def omitted_passes(position: Position, seat: int) -> list[int]:
    """The seats whose passes bring the turn round to this seat. Raises `Illegal` if one had a choice."""
    goal = seat if position.held[seat] else next_seat(seat, position.held)
    passes, turn = [], position.turn
    while turn is not None and turn != goal:
        if choice := _choice(position, turn):
            names = position.table.names
            raise Illegal("out_of_turn", f"It is {names[turn]}'s turn, not {names[seat]}'s: {choice}.")
        passes.append(turn)
        turn = next_seat(turn, position.held)
    return passes


def placings(position: Position, seat: int, tiles: TileSet) -> tuple[Play, ...]:
    """Each way that any of the tiles can be laid, the highest tile first."""
    if not (tiles := tiles & position.fitting):
        return ()
    ways = _ways_to_lay(position.table.join, seat, position.ends)
    plays: tuple[Play, ...] = ()
    while tiles:
        highest = tiles.bit_length() - 1
        plays += ways[highest]
        tiles ^= 1 << highest
    return plays


@cache
def _ways_to_lay(join: Join, seat: int, ends: tuple[int, int] | None) -> Sequence[tuple[Play, ...]]:
    """For each tile of the set. Where the ends are alike, both are still offered."""

    def ways(tile: Tile) -> Iterator[Play]:
        turned = dict.fromkeys([(tile.high, tile.low), (tile.low, tile.high)])
        if ends is None:
            yield from (_shared_play(seat, halves) for halves in turned)
            return
        for (end, shows), halves in product(zip(ENDS, ends, strict=True), turned):
            if tile.bit & join.matadors or halves[0] == join.needs[shows]:
                yield _shared_play(seat, halves, end)

    return [tuple(ways(tile)) for tile in full_set(len(join.needs) - 1)]


def game_over(table: Table, winner: int, scores: Scores) -> Illegal:
    return Illegal("game_over", f"The game is over: {table.side_name(winner)} won it with {scores[winner]}.")


def hand_over(position: Position) -> Illegal:
    if position.end == "out" and position.turn is not None:
        return Illegal("hand_over", f"The hand is over: {position.table.names[position.turn]} is out.")
    return Illegal("hand_over", "The hand is over: it is blocked.")


def ends_in_words(position: Position) -> str:
    return "the ends {} and {}".format(*position.ends) if position.ends else "an empty table"


def _choice(position: Position, seat: int) -> str | None:
    """What a skipped seat could have done. Without a deal, what it held is left to the renege check."""
    name = position.table.names[seat]
    if position.table.rules.stuck == "discard":
        return f"{name} turns up tiles until one fits"
    if not position.line:
        return f"{name} has to lead"
    if position.dealt and (playable := position.known[seat] & position.fitting):
        return f"{name} can play {_any_of(playable)}"
    return f"{name} has to play or draw" if position.drawable else None


def _not_held(position: Position, seat: int, tile: Tile) -> Illegal:
    rules = position.table.rules
    if not tile.bit & rules.whole_set:
        why = f"the set stops at {rules.top}-{rules.top}"
    elif not tile.bit & (position.unseen | sum(position.known)):
        why = "it has already been played" + (" or discarded" if rules.stuck == "discard" else "")
    elif not position.held[seat]:
        why = "that rack is empty"
    elif position.hidden(seat):
        why = "another seat drew it"
    else:
        why = f"that rack is {' '.join(map(str, position.rack(seat)))}"
    return Illegal("not_held", f"{position.table.names[seat]} does not have {tile}: {why}.")


def _does_not_fit(position: Position, play: Play, end: End, shows: int) -> Illegal:
    needs = f"cannot go on the {_number(shows)}: that end needs {_wanted(position, shows)}."
    hint = f" It would go on the {_OTHER_END[end]}." if play.tile.bit & position.fitting else ""
    return Illegal("does_not_fit", f"{_whose(position, play)} {needs}{hint}")


def _only_end(position: Position, play: Play, left: int, right: int) -> End:
    fits, bit = position.table.rules.join.fits, play.tile.bit
    if not bit & position.fitting:
        ends = dict.fromkeys((left, right))
        needs = ", and ".join(f"the {_number(end)} needs {_wanted(position, end)}" for end in ends)
        raise Illegal("does_not_fit", f"{_whose(position, play)} fits neither end: {needs}.")
    if left != right and bit & fits[left] & fits[right]:
        ways = f"write L before it for the {_number(left)}, or R for the {_number(right)}"
        raise Illegal("ambiguous", f"{_whose(position, play)} could go on either end: {ways}.")
    return "R" if bit & fits[right] else "L"


def _check_draw(position: Position, draw: Draw) -> None:
    rules, name = position.table.rules, position.table.names[draw.seat]
    if not position.drawable:
        raise Illegal("cannot_draw", f"{name} cannot draw: {_why_nothing_to_draw(position)}.")
    if position.dealt and not draw.tile:
        raise Illegal("syntax", f"This hand has deal lines, so say which tile {name} drew.")
    if not rules.free_draw:
        _check_stuck(position, draw.seat, "draw")
    if draw.tile and not draw.tile.bit & position.unseen:
        raise Illegal("cannot_draw", f"{name} cannot draw {draw.tile}: it is not in the boneyard.")


def _why_nothing_to_draw(position: Position) -> str:
    rules = position.table.rules
    if rules.stuck != "draw":
        return "nobody draws in this game"
    if rules.reserve:
        return f"the boneyard is down to its reserve of {counted(rules.reserve, 'tile')}"
    return "the boneyard is empty"


def _check_pass(position: Position, seat: int) -> None:
    name = position.table.names[seat]
    if position.table.rules.stuck == "discard":
        raise Illegal("must_play", f"{name} cannot pass in Blind, but turns up tiles until one fits.")
    _check_stuck(position, seat, "pass")
    if position.drawable:
        left = counted(position.drawable, "tile")
        raise Illegal("must_draw", f"{name} cannot pass with {left} still to be drawn.")


def _check_stuck(position: Position, seat: int, verb: str) -> None:
    name = position.table.names[seat]
    if not position.line:
        raise Illegal("must_play", f"{name} cannot {verb} before the lead: any tile may be led.")
    if playable := position.known[seat] & position.fitting:
        could = f"{_any_of(playable)} would go on {ends_in_words(position)}"
        raise Illegal("must_play", f"{name} must play, not {verb}: {could}.")


def _check_discard(position: Position, discard: Discard) -> None:
    if not position.may_hold(discard.seat) & discard.tile.bit:
        raise _not_held(position, discard.seat, discard.tile)
    if discard.tile.bit & position.fitting:
        fits = f"would go on {ends_in_words(position)}"
        raise Illegal("must_play", f"{_whose(position, discard)} {fits}, so it is played, not discarded.")


def _whose(position: Position, move: Play | Discard) -> str:
    return f"{position.table.names[move.seat]}'s {move.tile}"


def _any_of(tiles: TileSet) -> str:
    return either(unpack(tiles))


def _number(half: int) -> str:
    return str(half) if half else "blank"


def _wanted(position: Position, end: int) -> str:
    rules = position.table.rules
    half = rules.join.needs[end]
    wanted = [f"{'an' if half == 8 else 'a'} {_number(half)}"] if half <= rules.top else []
    return " or ".join([*wanted, "a matador"] if rules.join.matadors else wanted)
