"""What a marker may write next, who sees every tile that is laid and none that is held."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from games.laws import placings
from games.leads import Precedent, leaders
from games.position import Position, Table
from games.referee.racks import unshown
from games.rules import Rules
from games.statements import Discard, Draw, Miss, Move, Pass, Rack
from games.tiles import unpack
from games.verdict import HandVerdict, Verdict


@dataclass
class Marking:
    """For a record that is legal so far. A tile that would show up a renege is offered like any other."""

    verdict: Verdict
    rules: Rules

    @cached_property
    def hand(self) -> HandVerdict | None:
        """The one that is under way."""
        last = self.verdict.hands[-1] if self.verdict.hands else None
        return last if last and not last.end else None

    @cached_property
    def position(self) -> Position:
        """Between hands, the opening of the next."""
        if self.hand and self.hand.closing:
            return self.hand.closing
        return Position.opening(Table.seating(self.rules, self.verdict.names), self.verdict.scores, None)

    @property
    def is_on_a_sheet(self) -> bool:
        """The hand under way is being written without its tiles."""
        return bool(self.hand and not self.hand.trail)

    def leaders(self) -> Sequence[int]:
        """Who may lead, if it is time for a lead."""
        if self.verdict.finished or self.is_on_a_sheet or self.position.line:
            return ()
        precedent = Precedent()
        for hand in (each for each in self.verdict.hands if each.end):
            leader = hand.trail.moves[0].seat if hand.trail else None
            precedent = precedent.after(self.rules, leader, hand.winner)
        return leaders(self.position, precedent).seats

    def moves(self, seat: int) -> list[Move]:
        """What that seat, whose turn it is, may be seen to do."""
        position = self.position
        may_hold = position.may_hold(seat)
        plays = placings(position, seat, may_hold)
        if self.rules.blind:
            return [*plays, *(Discard(seat, tile) for tile in unpack(may_hold & ~position.fitting))]
        if not position.line:
            return [*plays]
        return [*plays, Draw(seat) if position.drawable else Pass(seat), Miss(seat)]

    @property
    def may_be_blocked(self) -> bool:
        return bool(self.position.line) and not self.position.drawable and not self.rules.blind

    def to_turn_up(self, *, said_blocked: bool) -> int | None:
        """The next seat whose tiles are wanted, once play has stopped."""
        position = self.position
        has_stopped = position.end or self._all_knocked() or (said_blocked and self.may_be_blocked)
        if not self.hand or not has_stopped:
            return None
        shown = {rack.seat for rack in self.hand.summary if isinstance(rack, Rack)}
        return next(iter(unshown(position, shown)), None)

    def _all_knocked(self) -> bool:
        playing = sum(map(bool, self.position.held))
        moves = self.hand.trail.moves[-playing:] if self.hand and self.hand.trail else []
        return len(moves) == playing and all(isinstance(move, Pass) for move in moves)
