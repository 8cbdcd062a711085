"""Moves, put into words."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games import Discard, Draw, Miss, Move, Play, Position, Tile
from games.words import end_showing
from league.views.practice.layout import Halves


class Remark(NamedTuple):
    """`brief` is short enough to stand beside a seat. `laid` is the tile that went on the line, if any."""

    seat: int
    text: str
    brief: str
    laid: Tile | None = None


def spoken(tile: Tile) -> str:
    return f"{tile.high}–{tile.low}"


def number(half: int) -> str:
    return str(half) if half else pgettext("half of a tile", "blank")


def joined_to(play: Play, line: Sequence[Halves]) -> str:
    """An end goes by its number: once the line has turned a corner, its left end may be on the right."""
    return end_showing(line[0][0] if play.end == "L" else line[-1][1])


def remark_on(move: Move, before: Position, after: Position) -> Remark:
    if isinstance(move, Play):
        points = sum(after.scores) - sum(before.scores)
        scored = " " + _("Scored %(points)s.") % {"points": points} if points else ""
        about = {"tile": spoken(move.tile), "end": move.end and joined_to(move, before.line)}
        text = _("Laid %(tile)s on %(end)s.") if move.end else _("Led %(tile)s.")
        brief = _("Laid %(tile)s.") if move.end else text
        return Remark(move.seat, text % about + scored, brief % about + scored, move.tile)
    if isinstance(move, Draw):
        text = _("Drew %(tile)s.") % {"tile": spoken(move.tile)} if move.tile else _("Drew a tile.")
    elif isinstance(move, Discard):
        text = _("Discarded %(tiles)s.") % {"tiles": spoken(move.tile)}
    else:
        text = _("Missed the turn.") if isinstance(move, Miss) else _("Passed.")
    return Remark(move.seat, text, text)


def remarks_on(moves: Sequence[Move], positions: Iterable[Position]) -> list[Remark]:
    """`positions` start from the deal. A run of draws or of discards makes one remark."""
    remarks = []
    made = zip(moves, pairwise(positions), strict=True)
    for (seat, kind), group in groupby(made, key=lambda each: (each[0].seat, type(each[0]))):
        run = list(group)
        if kind in (Draw, Discard) and len(run) > 1:
            remarks.append(_remark_on_run(seat, [move for move, _positions in run]))
        else:
            remarks += [remark_on(move, before, after) for move, (before, after) in run]
    return remarks


def _remark_on_run(seat: int, moves: Sequence[Move]) -> Remark:
    count = len(moves)
    if discards := [spoken(move.tile) for move in moves if isinstance(move, Discard)]:
        brief = ngettext("Discarded %(count)s tile.", "Discarded %(count)s tiles.", count) % {"count": count}
        return Remark(seat, _("Discarded %(tiles)s.") % {"tiles": ", ".join(discards)}, brief)
    text = ngettext("Drew %(count)s tile.", "Drew %(count)s tiles.", count) % {"count": count}
    return Remark(seat, text, text)
