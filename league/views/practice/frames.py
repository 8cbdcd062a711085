"""A refereed record, one moment at a time. Hands count from 1; move 0 of a hand is its deal."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from math import inf
from operator import add
from typing import NamedTuple

from django.utils.translation import gettext as _

from games import HandVerdict, Note, Position, Rules, Verdict
from games.outcomes import add_points
from games.position import Table
from games.statements import Finish, Tally
from games.trail import Trail
from league.views.practice.board import Board, Score, Seat, board_of, lead_of, scores_of
from league.views.practice.commentary import remark_on
from league.views.practice.reckoning import Reckoning, pips_held, reckon, reckon_position, target_reached

LISTED_EITHER_SIDE = 100  # a hand can be padded with any number of silent turns
NOTES_SHOWN = 5


class Place(NamedTuple):
    hand: int
    move: int

    @property
    def query(self) -> str:
        return f"?hand={self.hand}&move={self.move}"


class Entry(NamedTuple):
    place: Place
    name: str
    text: str


class Notes(NamedTuple):
    shown: Sequence[Note] = ()
    more: int = 0


@dataclass(frozen=True)
class Frame:
    """A hand from a score sheet has no board and no entries."""

    scores: list[Score]
    seats: list[Seat]
    caption: str
    board: Board | None = None
    boneyard: int | None = None
    entries: list[Entry] = field(default_factory=list)
    reckoning: Reckoning | None = None


@dataclass
class Reel:
    """The moments of a verdict that has at least one hand. They stop at its fault."""

    verdict: Verdict
    rules: Rules

    @cached_property
    def names(self) -> Sequence[str]:
        return Table.seating(self.rules, self.verdict.names).names

    @cached_property
    def totals(self) -> list[tuple[int, ...]]:
        """Before the first hand, and after each."""
        totals = [(0,) * self.rules.sides]
        for hand in self.verdict.hands:
            totals.append(tuple(map(add, totals[-1], hand.scores)))
        return totals

    @property
    def last(self) -> Place:
        return self.end_of(len(self.verdict.hands))

    def end_of(self, hand: int) -> Place:
        return Place(hand, self._length(hand))

    def nearest(self, hand: int, move: int) -> Place:
        hand = max(1, min(hand, len(self.verdict.hands)))
        return Place(hand, max(0, min(move, self._length(hand))))

    def before(self, place: Place) -> Place:
        if place.move == 0 and place.hand > 1:
            return self.end_of(place.hand - 1)
        return self.nearest(place.hand, place.move - 1)

    def after(self, place: Place) -> Place:
        if place == self.end_of(place.hand) and place.hand < len(self.verdict.hands):
            return Place(place.hand + 1, 0)
        return self.nearest(place.hand, place.move + 1)

    def notes(self, place: Place) -> Notes:
        """The referee's latest notes on this hand, as far as it has gone, and how many others it has."""
        hand = self.verdict.hands[place.hand - 1]
        is_at_end = place.move == self._length(place.hand)
        next_line = hand.trail.lines[place.move] if hand.trail and not is_at_end else inf
        notes = [note for note in self.verdict.notes if note.hand == place.hand and note.line < next_line]
        shown = notes[-NOTES_SHOWN:]
        return Notes(shown, len(notes) - len(shown) + bisect_left(hand.unnoted, next_line))

    def lead(self, place: Place) -> int:
        trail = self.verdict.hands[place.hand - 1].trail
        return lead_of(trail.moves[: place.move]) if trail else 0

    def frame(self, place: Place) -> Frame:
        hand = self.verdict.hands[place.hand - 1]
        if hand.trail is None or hand.closing is None:
            return self._from_sheet(place.hand, hand)
        frame = self._in_play(place, hand.trail)
        if place != self.end_of(place.hand) or not self._is_settled(place.hand):
            return frame
        return replace(
            frame,
            scores=scores_of(self.rules, self.names, self.totals[place.hand]),
            seats=self._seats(hand.closing, pips_held(hand.closing)),
            board=frame.board and frame.board._replace(openings=[]),
            reckoning=reckon_position(self.rules, self.names, hand.closing),
        )

    def _is_settled(self, hand: int) -> bool:
        fault = self.verdict.error
        spoilt = fault and fault.hand == hand and fault.code not in ("hand_over", "game_over")
        return bool(self.verdict.hands[hand - 1].end) and not spoilt

    def _length(self, hand: int) -> int:
        """In moves. A renege comes to light only later, so the referee may have read on past it."""
        trail, fault = self.verdict.hands[hand - 1].trail, self.verdict.error
        if trail is None:
            return 0
        limit = fault.line if fault and fault.hand == hand else None
        return len(trail.lines) if limit is None else bisect_right(trail.lines, limit)

    def _in_play(self, place: Place, trail: Trail) -> Frame:
        first = max(0, place.move - LISTED_EITHER_SIDE)
        steps = trail.steps(first, min(place.move + LISTED_EITHER_SIDE, self._length(place.hand)))
        positions = [trail.position_after(first), *(step.position for step in steps)]
        position = positions[place.move - first]
        remarks = {
            number: remark_on(trail.moves[number - 1], before, after)
            for number, (before, after) in enumerate(pairwise(positions), start=first + 1)
        }
        remark = remarks.get(place.move)
        return Frame(
            scores=scores_of(self.rules, self.names, position.scores),
            seats=self._seats(position, {}),
            caption=f"{self.names[remark.seat]}: {remark.text}" if remark else _("The deal."),
            board=board_of(
                self.rules,
                position.line,
                lead=self.lead(place),
                beats={remark.laid: 0} if remark and remark.laid else None,
                is_open=not position.end,
            ),
            boneyard=position.drawable if self.rules.stuck == "draw" else None,
            entries=[Entry(Place(place.hand, n), self.names[r.seat], r.text) for n, r in remarks.items()],
        )

    def _seats(self, position: Position, pips: dict[int, int]) -> list[Seat]:
        turn = None if position.end else position.turn
        return [
            Seat(name, position.rack(seat), position.hidden(seat), pips.get(seat), has_turn=seat == turn)
            for seat, name in enumerate(self.names)
        ]

    def _from_sheet(self, number: int, hand: HandVerdict) -> Frame:
        tallies = [line for line in hand.summary if isinstance(line, Tally)]
        pips = {tally.seat: tally.number for tally in tallies if tally.what == "pips"}
        scored = [tally for tally in tallies if tally.what == "scored"]
        seats = [
            Seat(name, pips=pips.get(seat), said=_scored([t.number for t in scored if t.seat == seat]))
            for seat, name in enumerate(self.names)
        ]
        return Frame(
            scores=scores_of(self.rules, self.names, self.totals[number]),
            seats=seats,
            caption=_("This hand comes from a score sheet, so it has no tiles to show."),
            reckoning=self._reckon_sheet(number, scored, pips) if self._is_settled(number) else None,
        )

    def _reckon_sheet(self, number: int, scored: Sequence[Tally], pips: dict[int, int]) -> Reckoning:
        summary = self.verdict.hands[number - 1].summary
        finish = next((line for line in summary if isinstance(line, Finish)), None)
        if finish is None:
            return target_reached()
        totals = self.totals[number - 1]
        for tally in scored:
            totals = add_points(self.rules, totals, self.rules.side_of(tally.seat), tally.number)
        return reckon(self.rules, self.names, before=totals, out=finish.seat, pips=pips)


def _scored(points: Sequence[int]) -> str:
    return _("Scored %(points)s.") % {"points": ", ".join(map(str, points))} if points else ""
