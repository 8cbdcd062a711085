"""What the referee says of a record."""

from dataclasses import asdict, dataclass
from typing import Any

from games.faults import Fault
from games.outcomes import Ending, Scores
from games.position import Position, Step, Table
from games.record import Record
from games.rules import Rules


@dataclass(frozen=True, slots=True)
class Note:
    """Something that is allowed, but that a reader should know."""

    hand: int
    line: int
    message: str


@dataclass(frozen=True, slots=True)
class HandVerdict:
    """One hand, as far as it was legal. One from a score sheet has no positions and no steps."""

    end: Ending | None
    """None while it is unfinished."""
    winner: int | None
    """The side that went out, won the block or reached the target."""
    scores: Scores
    """What each side made in this hand."""
    opening: Position | None = None
    steps: tuple[Step, ...] = ()
    closing: Position | None = None
    """The position after the last step, with the racks that were turned up."""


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
    record: Record | None = None
    """The record with every move spelled in full, if it is valid."""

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
        }
