"""A moment in a hand, and what each move does to it. Whether a move is allowed is in `laws`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.joins import Join
from games.outcomes import Ending, Outcome, Scores, add_points, settle
from games.rules import Rules
from games.scoring import InPlay
from games.statements import Discard, Draw, Move, Play
from games.tiles import Line, Tile, TileSet, pips_in, unpack
from games.words import SEATS, listed, shortened

# Makes a named tuple from all its fields. Its own constructor costs as much as the rest of a move.
new = tuple.__new__


@dataclass(frozen=True, slots=True)
class Table:
    """What stays the same all game: the rules, and what messages call each seat."""

    rules: Rules
    names: tuple[str, ...]
    # The rules' own, which every move needs, and which are quicker to reach here.
    join: Join
    in_play: InPlay | None

    @classmethod
    def seating(cls, rules: Rules, names: Sequence[str] = ()) -> "Table":
        """A seat with no name, or with the same one as another, is told by its letter."""
        if not any(names):
            return cls(rules, tuple(SEATS[: rules.seats]), rules.join, rules.in_play)
        given = [shortened(name) for name in names]
        called = (
            f"{name} ({letter})" if name and given.count(name) > 1 else name or letter
            for letter, name in zip(SEATS, given, strict=False)
        )
        return cls(rules, tuple(called), rules.join, rules.in_play)

    def side_name(self, side: int) -> str:
        return listed(self.names[seat] for seat in self.rules.seats_of(side))


class Position(NamedTuple):
    """Serves a hand with a deal and one without: a tile is in the line, a known rack, or unseen."""

    table: Table
    dealt: bool
    line: Line
    ends: tuple[int, int] | None
    turn: int | None
    """None until somebody leads. Once the hand has ended, the seat that moved last."""
    held: tuple[int, ...]
    """How many tiles each seat has."""
    known: tuple[TileSet, ...]
    """Those of each seat's tiles that are known: all of them, if the hand was `dealt`."""
    unseen: TileSet
    """The undealt tiles, and those in a rack that are not known."""
    drawable: int
    fitting: TileSet
    """Every tile of the set that would go on the line."""
    scores: Scores
    """The game's totals, without what the end of this hand will add."""
    end: Ending | None

    @classmethod
    def opening(cls, table: Table, scores: Scores, racks: Sequence[TileSet] | None) -> "Position":
        rules = table.rules
        known = tuple(racks or [0] * rules.seats)
        held, unseen = (rules.tiles,) * rules.seats, rules.whole_set - sum(known)
        drawable = rules.undealt - rules.reserve if rules.stuck == "draw" else 0
        dealt, line, ends, turn, fitting, end = racks is not None, (), None, None, rules.whole_set, None
        return cls(table, dealt, line, ends, turn, held, known, unseen, drawable, fitting, scores, end)

    def rack(self, seat: int) -> tuple[Tile, ...]:
        """The tiles that the seat is known to hold."""
        return unpack(self.known[seat])

    def hidden(self, seat: int) -> int:
        """How many more it holds."""
        return self.held[seat] - self.known[seat].bit_count()

    def may_hold(self, seat: int) -> TileSet:
        known = self.known[seat]
        return known | self.unseen if self.held[seat] > known.bit_count() else known

    def after(self, move: Move) -> "Position":
        if isinstance(move, Play):
            return self.after_play(move)
        if isinstance(move, Draw):
            return self._drawn(move)
        if isinstance(move, Discard):
            return self._discarded(move)
        return self.with_turn(next_seat(move.seat, self.held))

    def with_turn(self, seat: int) -> "Position":
        table, dealt, line, ends, _, held, known, unseen, drawable, fitting, scores, end = self
        fields = table, dealt, line, ends, seat, held, known, unseen, drawable, fitting, scores, end
        return new(Position, fields)

    def after_play(self, play: Play) -> "Position":
        """The commonest move, so written for speed."""
        table, dealt, line, _, _, held, known, unseen, drawable, _, scores, end = self
        rules, seat, bit, halves = table.rules, play.seat, play.tile.bit, play.halves
        line = ((halves[1], halves[0]),) + line if play.end == "L" else line + (halves,)  # noqa: RUF005
        if unseen & bit:
            unseen ^= bit
        else:
            racks = [*known]
            racks[seat] ^= bit
            known = tuple(racks)
        counts = [*held]
        counts[seat] -= 1
        held, fits, turn = tuple(counts), table.join.fits, (seat + 1) % len(counts)
        left, right = ends = line[0][0], line[-1][1]
        fitting = fits[left] | fits[right]
        if in_play := table.in_play:
            scores = add_points(rules, scores, rules.side_of(seat), in_play(line))
        if in_play and max(scores) >= rules.target:
            end = "target"
        elif not held[seat] and is_out(rules, seat, held):
            end = "out"
        elif not (drawable or (known[turn] if dealt else unseen) & fitting or sum(known) & fitting):
            # No tile that may be in a rack fits. The likeliest place for one was tried first.
            end = None if rules.blind else "blocked"
        turn = seat if end else turn if held[turn] else next_seat(seat, held)
        fields = table, dealt, line, ends, turn, held, known, unseen, drawable, fitting, scores, end
        return new(Position, fields)

    def showing(self, seat: int, rack: TileSet) -> "Position":
        table, dealt, line, ends, turn, held, known, unseen, drawable, fitting, scores, end = self
        known, unseen = _with(known, seat, rack), unseen & ~rack
        fields = table, dealt, line, ends, turn, held, known, unseen, drawable, fitting, scores, end
        return new(Position, fields)

    def outcome(self) -> Outcome:
        """How the hand scores, once it has ended and the racks that count are known."""
        rules = self.table.rules
        if self.end == "target":
            return Outcome("target", self.scores.index(max(self.scores)), self.scores)
        pips = dict(enumerate(map(pips_in, self.known)))
        return settle(rules, self.scores, self.turn if self.end == "out" else None, pips)

    def _drawn(self, draw: Draw) -> "Position":
        seat, bit = draw.seat, draw.tile.bit if draw.tile else 0
        known, unseen = _with(self.known, seat, self.known[seat] | bit), self.unseen & ~bit
        blocked = self.drawable == 1 and not _in_racks(self.dealt, known, unseen) & self.fitting
        return self._replace(
            turn=seat,
            held=_with(self.held, seat, self.held[seat] + 1),
            known=known,
            unseen=unseen,
            drawable=self.drawable - 1,
            end="blocked" if blocked else None,
        )

    def _discarded(self, discard: Discard) -> "Position":
        seat, others = discard.seat, ~discard.tile.bit
        return self._replace(
            held=_with(self.held, seat, self.held[seat] - 1),
            known=_with(self.known, seat, self.known[seat] & others),
            unseen=self.unseen & others,
            end="out" if self.held[seat] == 1 else None,
        )


def next_seat(seat: int, held: Sequence[int]) -> int:
    """The next seat clockwise that has any tiles."""
    seat = (seat + 1) % len(held)
    return seat if held[seat] else next_seat(seat, held)


def is_out(rules: Rules, seat: int, held: Sequence[int]) -> bool:
    return not any(held[each] for each in rules.out_together(seat))


def _in_racks(dealt: bool, known: Sequence[TileSet], unseen: TileSet) -> TileSet:
    """Every tile that may be in somebody's rack."""
    return sum(known) if dealt else sum(known) | unseen


def _with(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)
