"""What the marker is asked next, and the buttons that answer it.

A button writes a `move`, which is a line of the record, or narrows the choice to a `pick`: who leads, a tile
that needs an end, or "left" and the tiles that have been turned up so far.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games import Discard, Draw, Miss, Move, Pass, Play, Tile, View
from games.marking import Marking
from games.statements import Rack
from games.tiles import unpack
from games.words import SEATS
from league.views.practice.choosing import Button, choosing
from league.views.practice.commentary import spoken

LEFT = "left"


class Question(NamedTuple):
    prompt: str
    tiles: Sequence[Button] = ()
    buttons: Sequence[Button] = ()
    offered: Mapping[Play, str] | None = None  # to show on the board
    turned_up: Sequence[Tile] = ()


def question(marking: Marking, pick: str) -> Question:
    """A `pick` that makes no sense is no pick."""
    position, names = marking.position, marking.position.table.names
    if marking.verdict.winner is not None:
        return Question(
            _("%(side)s won the game.") % {"side": position.table.side_name(marking.verdict.winner)}
        )
    if marking.is_on_a_sheet:
        return Question(_("This hand is being scored without its tiles. Finish it that way, or undo it."))
    if (seat := marking.to_turn_up(said_blocked=pick.startswith(LEFT))) is not None:
        return _tiles_left(marking, seat, pick.split())
    if position.line and position.turn is not None:
        return _turn(marking, position.turn, pick)
    may_lead = {SEATS[seat]: seat for seat in marking.leaders()}
    if pick in may_lead:
        return _turn(marking, may_lead[pick], "")
    buttons = [Button(f"leads-{letter}", names[seat], pick=letter) for letter, seat in may_lead.items()]
    return Question(_("Who leads?"), buttons=buttons)


def _turn(marking: Marking, seat: int, pick: str) -> Question:
    position, moves = marking.position, marking.moves(seat)
    tiles = tuple(sorted({move.tile for move in moves if isinstance(move, Play | Discard)}, reverse=True))
    view = View(
        marking.rules, seat, tiles, tuple(moves), position.line, position.held, 0, position.scores, ()
    )
    choice = choosing(view, pick)
    if choice.is_picking:
        return Question(choice.prompt, buttons=choice.buttons, offered=choice.offered)
    for_tiles = [_showing(held.tile, held.button or _for(Discard(seat, held.tile))) for held in choice.rack]
    others = [_for(move) for move in moves if not isinstance(move, Play | Discard)]
    others += [Button("blocked", _("Blocked"), pick=LEFT)] if marking.may_be_blocked else []
    prompt = (
        _("Which tile does %(name)s turn up?") if marking.rules.blind else _("Which tile does %(name)s lay?")
    )
    return Question(prompt % {"name": position.table.names[seat]}, for_tiles, others)


def _for(move: Move) -> Button:
    if isinstance(move, Discard):
        return Button(f"tile-{move.tile}", _("Discard %(tile)s") % {"tile": spoken(move.tile)}, str(move))
    name, label = {
        Draw: ("draws", pgettext("what a player does", "Draws")),
        Pass: ("knocks", pgettext("what a player does", "Knocks")),
        Miss: ("misses", pgettext("what a player does", "Misses")),
    }[type(move)]
    return Button(name, label, str(move))


def _tiles_left(marking: Marking, seat: int, picked: Sequence[str]) -> Question:
    position = marking.position
    unseen = unpack(position.unseen)
    shown = [tile for word in dict.fromkeys(picked) for tile in unseen if str(tile) == word]
    shown = shown[: max(position.hidden(seat) - 1, 0)]
    wanted, others = position.hidden(seat) - len(shown), [tile for tile in unseen if tile not in shown]

    def with_more(name: str, label: str, more: Sequence[Tile]) -> Button:
        if len(more) < wanted:
            return Button(name, label, pick=" ".join([LEFT, *map(str, [*shown, *more])]))
        return Button(name, label, str(Rack("left", seat, (*position.rack(seat), *shown, *more))))

    prompt = ngettext(
        "Tap the %(count)d tile that %(name)s has left.",
        "Tap the %(count)d tiles that %(name)s has left.",
        position.held[seat],
    )
    return Question(
        prompt % {"count": position.held[seat], "name": position.table.names[seat]},
        [_showing(tile, with_more(f"tile-{tile}", spoken(tile), [tile])) for tile in others if wanted],
        [with_more("the-rest", _("All of these"), others[:wanted])] if wanted in (0, len(others)) else [],
        turned_up=[*position.rack(seat), *shown],
    )


def _showing(tile: Tile, button: Button) -> Button:
    return button._replace(halves=(tile.high, tile.low))
