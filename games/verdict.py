"""What the referee says of a record."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from games.faults import Fault
from games.outcomes import Ending, Scores
from games.position import Position, Table
from games.record import Record
from games.rules import Rules
from games.statements import Pass, Rack, Statement
from games.trail import Step, Trail

MAX_NOTES = 100
"""Of silent turns, with which a record can be padded to any length. Later ones are only counted."""


@dataclass(frozen=True, slots=True)
class Note:
    """Something that is allowed, but that a reader should know."""

    hand: int
    line: int
    message: str


class HandVerdict(NamedTuple):
    """One hand, as far as it was legal. One from a score sheet has no positions and no steps."""

    end: Ending | None
    """None while it is unfinished."""
    winner: int | None
    """The side that went out, won the block or reached the target."""
    scores: Scores
    """What each side made in this hand."""
    trail: Trail | None = None
    closing: Position | None = None
    """The position after the last step, with the racks that were turned up."""
    summary: tuple[Statement, ...] = ()
    """The `left` lines, or all the lines of a score sheet."""
    unnoted: tuple[int, ...] = ()
    """The lines of the silent turns that came too late for a note."""

    @property
    def opening(self) -> Position | None:
        return self.trail.opening if self.trail else None

    def steps(self) -> list[Step]:
        return list(self.trail.steps()) if self.trail else []

    def statements(self) -> tuple[Statement, ...]:
        """The hand in its canonical form: passes are written out, but not those of the final block."""
        if self.trail is None or self.closing is None:
            return self.summary
        racks = [(seat, self.trail.opening.rack(seat)) for seat in range(len(self.closing.held))]
        moves = list(self.trail.moves)
        while self.closing.end == "blocked" and isinstance(moves[-1], Pass):
            moves.pop()
        shown = [line.seat for line in self.summary if isinstance(line, Rack)]
        left = [Rack("left", seat, self.closing.rack(seat)) for seat in shown]
        return (*(Rack("deal", seat, rack) for seat, rack in racks if rack), *moves, *left)


@dataclass(frozen=True, slots=True)
class Verdict:
    """For an invalid record, `hands` and `scores` go as far as the fault, and nobody has won."""

    rules: Rules | None
    """None if the header is at fault."""
    names: tuple[str, ...]
    hands: tuple[HandVerdict, ...] = ()
    scores: Scores = ()
    winner: int | None = None
    notes: tuple[Note, ...] = ()
    error: Fault | None = None
    written_score: Scores | None = None
    guessed_encoding: str | None = None
    """What a file was read as, if it was not Unicode and has letters beyond ASCII."""

    @property
    def record(self) -> Record | None:
        """The record with every move spelled in full, if it is valid."""
        if self.error or self.rules is None:
            return None
        hands = tuple(hand.statements() for hand in self.hands)
        return Record(self.rules, self.names, hands, self.written_score)

    @property
    def more_notes(self) -> int:
        """How many were left out of `notes`."""
        return sum(len(hand.unnoted) for hand in self.hands)

    @property
    def valid(self) -> bool:
        return self.error is None

    @property
    def finished(self) -> bool:
        return self.winner is not None

    @property
    def side_names(self) -> tuple[str, ...]:
        """What the messages call each side, such as "Ann and Cy"."""
        if self.rules is None:
            return ()
        return tuple(map(Table.seating(self.rules, self.names).side_name, range(self.rules.sides)))

    def as_json(self) -> dict[str, Any]:
        """Plain data, ready for `json.dumps`."""
        if self.error:
            return {"valid": False, "error": asdict(self.error)}
        return {
            "valid": True,
            "finished": self.finished,
            "winner": self.winner,
            "scores": list(self.scores),
            "hands": [{"end": hand.end, "scores": list(hand.scores)} for hand in self.hands],
            "notes": [asdict(note) for note in self.notes],
            "more_notes": self.more_notes,
        }
