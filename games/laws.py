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
from games.translation import gettext as _
from games.translation import ngettext, pgettext
from games.words import either, end_showing

_shared_play = cache(Play)


def judge(position: Position, move: Move) -> Move:
    """The move of the seat whose turn it is, spelled in full. Raises `Illegal`."""
    if isinstance(move, Play):
        return judge_play(position, move)
    if isinstance(move, Draw):
        _check_draw(position, move)
    elif isinstance(move, Pass):
        _check_pass(position, move)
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
        if refusal := _cannot_be_skipped(position, turn):
            names, playable = position.table.names, position.known[turn] & position.fitting
            about = {"name": names[turn], "other": names[seat], "tiles": _any_of(playable)}
            raise Illegal("out_of_turn", refusal % about)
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
    about = {"side": table.side_name(winner), "score": scores[winner]}
    return Illegal("game_over", _("The game is over: %(side)s won it with %(score)s.") % about)


def hand_over(position: Position) -> Illegal:
    if position.end == "out" and position.turn is not None:
        name = position.table.names[position.turn]
        return Illegal("hand_over", _("The hand is over: %(name)s is out.") % {"name": name})
    return Illegal("hand_over", _("The hand is over: it is blocked."))


def ends_in_words(position: Position) -> str:
    if not position.ends:
        return _("an empty table")
    left, right = position.ends
    return _("the ends %(left)s and %(right)s") % {"left": left, "right": right}


def _cannot_be_skipped(position: Position, seat: int) -> str | None:
    """The message, if a skipped seat had a move. Without a deal, what it held is left to the renege check."""
    if position.table.rules.stuck == "discard":
        return _("It is %(name)s's turn, not %(other)s's: %(name)s turns up tiles until one fits.")
    if not position.line:
        return _("It is %(name)s's turn, not %(other)s's: %(name)s has to lead.")
    if position.dealt and position.known[seat] & position.fitting:
        return _("It is %(name)s's turn, not %(other)s's: %(name)s can play %(tiles)s.")
    if position.drawable:
        return _("It is %(name)s's turn, not %(other)s's: %(name)s has to play or draw.")
    return None


def _not_held(position: Position, seat: int, tile: Tile) -> Illegal:
    rules = position.table.rules
    is_gone = not tile.bit & (position.unseen | sum(position.known))
    if not tile.bit & rules.whole_set:
        message = _("%(name)s does not have %(tile)s: the set stops at %(top)s-%(top)s.")
    elif is_gone and rules.stuck == "discard":
        message = _("%(name)s does not have %(tile)s: it has already been played or discarded.")
    elif is_gone:
        message = _("%(name)s does not have %(tile)s: it has already been played.")
    elif not position.held[seat]:
        message = _("%(name)s does not have %(tile)s: that rack is empty.")
    elif position.hidden(seat):
        message = _("%(name)s does not have %(tile)s: another seat drew it.")
    else:
        message = _("%(name)s does not have %(tile)s: that rack is %(rack)s.")
    name, rack = position.table.names[seat], " ".join(map(str, position.rack(seat)))
    return Illegal("not_held", message % {"name": name, "tile": tile, "top": rules.top, "rack": rack})


def _does_not_fit(position: Position, play: Play, end: End, shows: int) -> Illegal:
    message = _("%(name)s's %(tile)s cannot go on %(end)s: that end needs %(wanted)s.")
    if play.tile.bit & position.fitting:
        message += " " + (_("It would go on the right.") if end == "L" else _("It would go on the left."))
    about = _about(position, play, end=end_showing(shows), wanted=_wanted(position, shows))
    return Illegal("does_not_fit", message % about)


def _only_end(position: Position, play: Play, left: int, right: int) -> End:
    fits, bit = position.table.rules.join.fits, play.tile.bit
    if not bit & position.fitting:
        raise _fits_neither(position, play, left, right)
    if left != right and bit & fits[left] & fits[right]:
        message = _(
            "%(name)s's %(tile)s could go on either end: write L before it for %(left)s, or R for %(right)s."
        )
        about = _about(position, play, left=end_showing(left), right=end_showing(right))
        raise Illegal("ambiguous", message % about)
    return "R" if bit & fits[right] else "L"


def _fits_neither(position: Position, play: Play, left: int, right: int) -> Illegal:
    about = _about(position, play, end=end_showing(left), wanted=_wanted(position, left))
    if left == right:
        message = _("%(name)s's %(tile)s fits neither end: %(end)s needs %(wanted)s.")
    else:
        message = _(
            "%(name)s's %(tile)s fits neither end: %(end)s needs %(wanted)s, "
            "and %(other_end)s needs %(other_wanted)s."
        )
        about |= {"other_end": end_showing(right), "other_wanted": _wanted(position, right)}
    return Illegal("does_not_fit", message % about)


def _check_draw(position: Position, draw: Draw) -> None:
    rules, name = position.table.rules, position.table.names[draw.seat]
    if not position.drawable:
        raise Illegal("cannot_draw", _nothing_to_draw(position) % {"name": name, "count": rules.reserve})
    if position.dealt and not draw.tile:
        message = _("This hand has deal lines, so say which tile %(name)s drew.")
        raise Illegal("syntax", message % {"name": name})
    if not rules.free_draw:
        _check_stuck(position, draw)
    if draw.tile and not draw.tile.bit & position.unseen:
        message = _("%(name)s cannot draw %(tile)s: it is not in the boneyard.")
        raise Illegal("cannot_draw", message % {"name": name, "tile": draw.tile})


def _nothing_to_draw(position: Position) -> str:
    rules = position.table.rules
    if rules.stuck != "draw":
        return _("%(name)s cannot draw: nobody draws in this game.")
    if rules.reserve:
        return ngettext(
            "%(name)s cannot draw: the boneyard is down to its reserve of %(count)s tile.",
            "%(name)s cannot draw: the boneyard is down to its reserve of %(count)s tiles.",
            rules.reserve,
        )
    return _("%(name)s cannot draw: the boneyard is empty.")


def _check_pass(position: Position, move: Pass) -> None:
    name = position.table.names[move.seat]
    if position.table.rules.stuck == "discard":
        message = _("%(name)s cannot pass in Blind, but turns up tiles until one fits.")
        raise Illegal("must_play", message % {"name": name})
    _check_stuck(position, move)
    if position.drawable:
        message = ngettext(
            "%(name)s cannot pass with %(count)s tile still to be drawn.",
            "%(name)s cannot pass with %(count)s tiles still to be drawn.",
            position.drawable,
        )
        raise Illegal("must_draw", message % {"name": name, "count": position.drawable})


def _check_stuck(position: Position, move: Draw | Pass) -> None:
    playable = position.known[move.seat] & position.fitting
    if position.line and not playable:
        return
    if not position.line and isinstance(move, Draw):
        message = _("%(name)s cannot draw before the lead: any tile may be led.")
    elif not position.line:
        message = _("%(name)s cannot pass before the lead: any tile may be led.")
    elif isinstance(move, Draw):
        message = _("%(name)s must play, not draw: %(tiles)s would go on %(ends)s.")
    else:
        message = _("%(name)s must play, not pass: %(tiles)s would go on %(ends)s.")
    about = {
        "name": position.table.names[move.seat],
        "tiles": _any_of(playable),
        "ends": ends_in_words(position),
    }
    raise Illegal("must_play", message % about)


def _check_discard(position: Position, discard: Discard) -> None:
    if not position.may_hold(discard.seat) & discard.tile.bit:
        raise _not_held(position, discard.seat, discard.tile)
    if discard.tile.bit & position.fitting:
        message = _("%(name)s's %(tile)s would go on %(ends)s, so it is played, not discarded.")
        raise Illegal("must_play", message % _about(position, discard, ends=ends_in_words(position)))


def _about(position: Position, move: Play | Discard, **more: str) -> dict[str, str]:
    return {"name": position.table.names[move.seat], "tile": str(move.tile), **more}


def _any_of(tiles: TileSet) -> str:
    return either(unpack(tiles))


def _wanted(position: Position, end: int) -> str:
    rules = position.table.rules
    half = rules.join.needs[end]
    wanted = [_a_half(half)] if half <= rules.top else []
    return either([*wanted, _("a matador")] if rules.join.matadors else wanted)


def _a_half(half: int) -> str:
    if not half:
        return pgettext("half of a tile", "a blank")
    if half == 8:
        return pgettext("half of a tile", "an 8")
    return pgettext("half of a tile", "a %(number)s") % {"number": half}
