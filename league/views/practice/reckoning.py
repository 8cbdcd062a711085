"""The end of a hand, with the sum behind its score. The points themselves are always the referee's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import Position, Rules, scoring
from games.outcomes import settle
from league.views.practice.board import side_names


class Reckoning(NamedTuple):
    ending: str
    sums: list[str]


def pips_held(position: Position) -> dict[int, int]:
    """By seat, for the racks that are wholly known."""
    seats = (seat for seat in range(len(position.held)) if not position.hidden(seat))
    return {seat: sum(tile.pips for tile in position.rack(seat)) for seat in seats}


def reckon_position(rules: Rules, names: Sequence[str], closing: Position) -> Reckoning:
    if closing.end == "target":
        return target_reached()
    out = closing.turn if closing.end == "out" else None
    return reckon(rules, names, before=closing.scores, out=out, pips=pips_held(closing))


def target_reached() -> Reckoning:
    return Reckoning(_("The target was reached in play, so the racks are not counted."), [])


def reckon(
    rules: Rules, names: Sequence[str], *, before: Sequence[int], out: int | None, pips: Mapping[int, int]
) -> Reckoning:
    """`out` is the seat that went out, or None for a block."""
    outcome = settle(rules, tuple(before), out, pips)
    sums = [
        ngettext("%(side)s: %(points)s point, %(why)s.", "%(side)s: %(points)s points, %(why)s.", points)
        % {"side": name, "points": points, "why": _why(rules, side, out, pips, points)}
        for side, name in enumerate(side_names(rules, names))
        if (points := outcome.totals[side] - before[side])
    ]
    ending = _("The hand is blocked.") if out is None else _("%(name)s went out.") % {"name": names[out]}
    return Reckoning(ending, sums or [_why_nothing(rules, out, outcome.winner)])


def _why(rules: Rules, side: int, out: int | None, pips: Mapping[int, int], points: int) -> str:
    award = rules.blocked_award if out is None else rules.out_award
    if award is scoring.one_chalk:
        return _("for the lightest rack") if out is None else _("for going out")
    if award is scoring.differences:
        totals = [sum(pips[seat] for seat in rules.seats_of(each)) for each in range(rules.sides)]
        gaps = [f"{total} − {totals[side]}" for each, total in enumerate(totals) if each != side]
        return _("for being lighter by %(sum)s") % {
            "sum": gaps[0] if len(gaps) == 1 else " + ".join(f"({gap})" for gap in gaps)
        }
    everybody = award is scoring.all_pips
    counted = [n for seat, n in sorted(pips.items()) if everybody or rules.side_of(seat) != side]
    words = {"sum": " + ".join(map(str, counted))}
    if everybody:
        return _("for the pips in every rack (%(sum)s)") % words
    if points != sum(counted):
        return _("for the opponents' pips (%(sum)s), rounded up") % words
    return (
        _("for the opponent's pips") if len(counted) == 1 else _("for the opponents' pips (%(sum)s)") % words
    )


def _why_nothing(rules: Rules, out: int | None, winner: int | None) -> str:
    if out is None and rules.blocked_award is None:
        return _("A block scores nothing.")
    if winner is None:
        return _("The lightest are level, so nobody scores.")
    return _("There are no pips to count, so nobody scores.")
