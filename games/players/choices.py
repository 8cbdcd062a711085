"""The different things that a seat can do with its turn, and what each would leave."""

from typing import NamedTuple

from games.game import View
from games.outcomes import Scores, add_points
from games.players.playout import tips
from games.position import is_out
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
    """The legal plays, less any that only mirrors another. Of the ways to go out, only the best counts."""
    distinct: dict[tuple[int, ...], Choice] = {}
    for play in view.moves:
        if isinstance(play, Play):
            choice = _choice(view, play)
            # Which end is on a double matters only where the ends score.
            ends = tips(choice.line) if view.rules.in_play else choice.ends
            distinct.setdefault((play.tile.bit, *sorted(ends)), choice)
    offered = list(distinct.values())
    return [max(offered, key=lambda choice: choice.scores)] if offered and _on_last_tile(view) else offered


def _on_last_tile(view: View) -> bool:
    return is_out(view.rules, view.seat, [held - (seat == view.seat) for seat, held in enumerate(view.held)])


def _choice(view: View, play: Play) -> Choice:
    rules = view.rules
    line = (play.halves[::-1], *view.line) if play.end == "L" else (*view.line, play.halves)
    points = rules.in_play(line) if rules.in_play else 0
    return Choice(
        play,
        line,
        rack=pack(view.rack) & ~play.tile.bit,
        fitting=rules.join.fitting(line[0][0], line[-1][1]),
        scores=add_points(rules, view.scores, rules.side_of(view.seat), points),
    )
