"""A move is up to three taps: the tile, the end, and which way round. Only real choices are asked."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games import Discard, Draw, Move, Pass, Play, Tile, View
from league.views.practice.board import is_matador
from league.views.practice.commentary import joined_to, number, spoken
from league.views.practice.layout import Halves


class Button(NamedTuple):
    """It makes a `move`, or else narrows the choice to a `pick`: a tile, perhaps with an end, as in 6-1L."""

    id: str
    label: str
    move: str = ""
    pick: str = ""
    halves: Halves | None = None


class Held(NamedTuple):
    tile: Tile
    button: Button | None
    is_matador: bool
    is_picked: bool


class Choosing(NamedTuple):
    """`offered` are the plays to show on the board, each with the id of its button."""

    prompt: str
    rack: list[Held]
    buttons: list[Button]
    offered: dict[Play, str]
    is_picking: bool = False


def choosing(view: View, pick: str) -> Choosing:
    """A `pick` that makes no sense, as from an old page, is no pick."""
    plays = [move for move in view.moves if isinstance(move, Play)]
    picked = [play for play in plays if play.end and pick in (str(play.tile), f"{play.tile}{play.end}")]
    rack = [
        Held(
            tile,
            _for_tile(view, tile, plays),
            is_matador(view.rules, tile),
            any(p.tile == tile for p in picked),
        )
        for tile in view.rack
    ]
    if not picked:
        forced = [
            Button("forced", say(move, view), str(move)) for move in view.moves if not isinstance(move, Play)
        ]
        return Choosing(_prompt(view), rack, forced, {})
    ends = {end: ways for end in "LR" if (ways := [play for play in picked if play.end == end])}
    if len(ends) > 1:
        buttons = [_for_end(view, ways) for ways in ends.values()]
        offered = {ways[0]: button.id for ways, button in zip(ends.values(), buttons, strict=True)}
        return Choosing(_("Which end?"), rack, buttons, offered, is_picking=True)
    buttons = [_for_way_round(play) for play in picked]
    return Choosing(_("Which way round?"), rack, buttons, {picked[0]: buttons[0].id}, is_picking=True)


def say(move: Move, view: View) -> str:
    """The move as an instruction."""
    if isinstance(move, Play) and move.end:
        return _("Lay %(tile)s on %(end)s, leaving %(outward)s") % {
            "tile": spoken(move.tile),
            "end": joined_to(move, view.line),
            "outward": number(move.halves[1]),
        }
    if isinstance(move, Play):
        return _("Lead %(tile)s") % {"tile": spoken(move.tile)}
    if isinstance(move, Discard):
        return _("Discard %(tile)s") % {"tile": spoken(move.tile)}
    return _("Draw until a tile fits") if isinstance(move, Draw) else _("Pass")


def _prompt(view: View) -> str:
    first = view.moves[0]
    if isinstance(first, Discard):
        return _("This one does not fit.")
    if isinstance(first, Draw | Pass):
        return _("None of your tiles fits.")
    return _("Your turn. Tap a raised tile.") if view.line else _("Your lead. Tap any tile.")


def _for_tile(view: View, tile: Tile, plays: Sequence[Play]) -> Button | None:
    ways = [play for play in plays if play.tile == tile]
    if not ways:
        return None
    if len(ways) == 1 or ways[0].end is None:  # which way round the lead lies makes no difference
        return Button(f"tile-{tile}", say(ways[0], view), move=str(ways[0]))
    return Button(f"tile-{tile}", _("Choose where to lay %(tile)s") % {"tile": spoken(tile)}, pick=str(tile))


def _for_end(view: View, ways: Sequence[Play]) -> Button:
    play = ways[0]
    if view.line[0][0] != view.line[-1][1]:
        label = pgettext("end of the line", "On %(end)s") % {"end": joined_to(play, view.line)}
    else:
        label = _("Left or upper") if play.end == "L" else _("Right or lower")
    if len(ways) == 1:
        return Button(f"end-{play.end}", label, move=str(play))
    return Button(f"end-{play.end}", label, pick=f"{play.tile}{play.end}")


def _for_way_round(play: Play) -> Button:
    outward = play.halves[1]
    return Button(
        f"leave-{outward}",
        pgettext("end of the line", "Leave %(end)s") % {"end": number(outward)},
        str(play),
        halves=play.halves,
    )
