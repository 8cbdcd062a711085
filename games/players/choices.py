"""The different things that a seat can do with its turn, and what each would leave."""

from typing import NamedTuple

from games.game import View
from games.outcomes import Scores, add_points
from games.rules import Rules
from games.statements import Play
from games.tiles import Halves, Line, TileSet, pack


class Choice(NamedTuple):
    """A play, and how things would stand after it."""

    play: Play
    line: Line
    rack: TileSet
    fitting: TileSet
    scores: Scores

    @property
    def ends(self) -> Halves:
        return self.line[0][0], self.line[-1][1]


def choices(view: View) -> list[Choice]:
    """The legal plays, less any that only mirrors another."""
    rules, rack = view.rules, pack(view.rack)
    distinct: dict[object, Choice] = {}
    for play in view.moves:
        if isinstance(play, Play):
            line = laid(view.line, play)
            fitting = rules.join.fits[line[0][0]] | rules.join.fits[line[-1][1]]
            points = rules.in_play(line) if rules.in_play else 0
            scores = add_points(rules, view.scores, rules.side_of(view.seat), points)
            choice = Choice(play, line, rack & ~play.tile.bit, fitting, scores)
            distinct.setdefault((play.tile.bit, *sorted(tips(rules, line))), choice)
    return list(distinct.values())


def laid(line: Line, play: Play) -> Line:
    return (play.halves[::-1], *line) if play.end == "L" else (*line, play.halves)


def tips(rules: Rules, line: Line) -> list[tuple[int, bool]]:
    """The number at each end, and whether it is on a double in a game where that may change a score."""
    return [(out, out == inner and bool(rules.in_play)) for out, inner in (line[0], line[-1][::-1])]
