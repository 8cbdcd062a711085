"""A game written down, and its canonical text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.rules import Rules
from games.statements import Statement
from games.words import SEATS, one_line

MAX_BYTES = 1_000_000
MAX_HANDS = 500


@dataclass(frozen=True, slots=True)
class Record:
    """`names` has one entry a seat, perhaps empty. `score` is the totals that the table wrote, if any."""

    rules: Rules
    names: tuple[str, ...]
    hands: tuple[tuple[Statement, ...], ...] = ()
    score: tuple[int, ...] | None = None

    def with_names(self, names: Sequence[str]) -> "Record":
        if len(names) != self.rules.seats:
            raise ValueError(f"The record has {self.rules.seats} seats, not {len(names)}.")
        return replace(self, names=tuple(map(one_line, names)))

    def without_names(self) -> "Record":
        return self.with_names([""] * self.rules.seats)

    def text(self) -> str:
        lines = [f"Rules: {self.rules.name}"]
        lines += [f"{key}: {value}" for key, value in self.rules.changed_options().items()]
        lines += [f"{SEATS[seat]}: {one_line(name)}".rstrip() for seat, name in enumerate(self.names)]
        for number, statements in enumerate(self.hands, start=1):
            lines += ["", f"Hand {number}", *map(str, statements)]
        if self.score is not None:
            lines += ["", f"Score: {' '.join(map(str, self.score))}"]
        return "\n".join(lines) + "\n"
