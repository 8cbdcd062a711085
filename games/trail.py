"""The moves of a hand, kept lightly: the positions between them are worked out again when wanted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from games.position import Position
from games.statements import Miss, Move, Pass
from games.tiles import TileSet
from games.words import SEATS

_PASSES = [Pass(seat) for seat in range(len(SEATS))]


class Step(NamedTuple):
    """A move, its line in the record, and the position after it."""

    line: int
    move: Move
    position: Position
    omitted: bool
    """Whether it is a pass that the record left out; `line` is then that of the statement after it."""


@dataclass(slots=True)
class Trail:
    """The three lists run side by side. `fitting` is what would have gone on the line at each move."""

    opening: Position
    moves: list[Move] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    fitting: list[TileSet] = field(default_factory=list)
    omitted: set[int] = field(default_factory=set)

    def add(self, move: Move, line: int, fitting: TileSet) -> None:
        self.moves.append(move)
        self.lines.append(line)
        self.fitting.append(fitting)

    def add_omitted_pass(self, seat: int, line: int, fitting: TileSet) -> None:
        self.omitted.add(len(self.moves))
        self.add(_PASSES[seat], line, fitting)

    def first(self, count: int) -> "Trail":
        return Trail(
            self.opening, self.moves[:count], self.lines[:count], self.fitting[:count], {*self.omitted}
        )

    def without_idling(self, misses: int = 0) -> "Trail":
        """Only the moves that say something new about the racks, and the first so many `misses`."""
        kept = Trail(self.opening)
        passed: set[int] = set()
        for index, move in enumerate(self.moves):
            if isinstance(move, Miss):
                if not misses:
                    continue
                misses -= 1
            elif not isinstance(move, Pass):
                passed.clear()
            elif move.seat in passed:
                continue
            else:
                passed.add(move.seat)
            if index in self.omitted:
                kept.omitted.add(len(kept.moves))
            kept.add(move, self.lines[index], self.fitting[index])
        return kept

    def position_after(self, count: int) -> Position:
        """After so many moves. Of those that only hand the turn on, none but the last makes a difference."""
        position = self.opening
        for index, move in enumerate(self.moves[:count], start=1):
            if index == count or not isinstance(move, (Pass, Miss)):
                position = position.after(move)
        return position

    def steps(self, start: int = 0, stop: int | None = None) -> Iterator[Step]:
        position = self.position_after(start)
        for index, move in enumerate(self.moves[start:stop], start):
            position = position.after(move)
            yield Step(self.lines[index], move, position, index in self.omitted)
