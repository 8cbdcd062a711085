"""Who may lead a hand."""

from collections.abc import Sequence
from typing import NamedTuple

from games.position import Position
from games.rules import Rules
from games.tiles import Tile, unpack
from games.translation import gettext_noop

_ROTATES = gettext_noop("%(rightful)s should lead, not %(name)s: the lead moves on one seat each hand.")
_WINNER = gettext_noop("%(rightful)s should lead, not %(name)s: the winner of the last hand leads.")
_DOUBLE = gettext_noop("%(rightful)s should lead, not %(name)s: %(tile)s is the highest double.")
_HEAVIEST = gettext_noop(
    "%(rightful)s should lead, not %(name)s: %(tile)s is the heaviest tile, and nobody has a double."
)


class Precedent(NamedTuple):
    """What the hands so far mean for the next lead. None where they settle nothing."""

    due: int | None = None
    """The seat that is next in rotation."""
    winner: int | None = None
    """The side that won the last hand."""

    def after(self, rules: Rules, leader: int | None, winner: int | None) -> "Precedent":
        """A hand from a score sheet shows no leader, but takes its place in the rotation."""
        led = self.due if leader is None else leader
        return Precedent(None if led is None else (led + 1) % rules.seats, winner)


class Leaders(NamedTuple):
    seats: Sequence[int]
    refusal: str = ""
    """For any other seat that leads. It is translated only then."""
    best: Tile | None = None


def lead_rank(tile: Tile) -> tuple[bool, int, int]:
    """Under `Lead: highest`, the seat whose tile ranks highest leads."""
    return tile.is_double, tile.pips, tile.high


def leaders(opening: Position, precedent: Precedent) -> Leaders:
    rules = opening.table.rules
    if rules.lead == "rotate" and precedent.due is not None:
        return Leaders([precedent.due], _ROTATES)
    if rules.lead == "winner" and precedent.winner is not None:
        return Leaders(rules.seats_of(precedent.winner), _WINNER)
    if rules.lead == "highest" and opening.dealt:
        best = max(unpack(sum(opening.known)), key=lead_rank)
        holder = [seat for seat, rack in enumerate(opening.known) if rack & best.bit]
        return Leaders(holder, _DOUBLE if best.is_double else _HEAVIEST, best)
    return Leaders(range(rules.seats))
