"""A game written down, and its canonical text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from games.rules import Rules
from games.statements import Statement
from games.words import SEATS, one_line

MAX_BYTES = 1_000_000
MAX_HANDS = 500

_EMPTY_SEAT = re.compile(rf"^([{SEATS}]):$", re.MULTILINE)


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
        lines += [_seat_line(seat, name) for seat, name in enumerate(self.names)]
        for number, statements in enumerate(self.hands, start=1):
            lines += ["", f"Hand {number}", *map(str, statements)]
        if self.score is not None:
            lines += ["", f"Score: {' '.join(map(str, self.score))}"]
        return "\n".join(lines) + "\n"


def with_names_put_in(text: str, names: Mapping[int, str]) -> str:
    """For a canonical text that names nobody, given names by seat. Its hands are not read."""

    def named(empty: re.Match[str]) -> str:
        seat = SEATS.index(empty[1])
        return _seat_line(seat, names.get(seat, ""))

    header, gap, hands = text.partition("\n\n")
    return _EMPTY_SEAT.sub(named, header) + gap + hands


def _seat_line(seat: int, name: str) -> str:
    return f"{SEATS[seat]}: {one_line(name)}".rstrip()
