"""The moves of a hand, kept lightly: the positions between them are worked out again when wanted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from games.position import Position
from games.statements import Miss, Move, Pass
from games.tiles import TileSet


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
        self.add(Pass(seat), line, fitting)

    def first(self, count: int) -> "Trail":
        return Trail(
            self.opening, self.moves[:count], self.lines[:count], self.fitting[:count], {*self.omitted}
        )

    def without_idling(self) -> "Trail":
        """Only the moves that say something new about the racks: a few hundred at most."""
        kept = Trail(self.opening)
        passed: set[int] = set()
        for index, move in enumerate(self.moves):
            if isinstance(move, Miss) or (isinstance(move, Pass) and move.seat in passed):
                continue
            passed = passed | {move.seat} if isinstance(move, Pass) else set()
            if index in self.omitted:
                kept.omitted.add(len(kept.moves))
            kept.add(move, self.lines[index], self.fitting[index])
        return kept

    def steps(self) -> Iterator[Step]:
        position = self.opening
        for index, (line, move) in enumerate(zip(self.lines, self.moves, strict=True)):
            position = position.after(move)
            yield Step(line, move, position, index in self.omitted)
