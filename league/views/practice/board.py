"""What is drawn on the table: the line, its open ends, and the seats round it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from games import Move, Play, Rules, Tile
from league.views.practice.layout import EAST, Box, Halves, Spot, bounds, lay_out

WIDTHS = {6: 12, 9: 14}  # in halves, by the size of the set


class Laid(NamedTuple):
    halves: Halves
    spot: Spot
    beat: int | None
    """When it lands, among the tiles that are new since the last look. None for an old one."""


class Opening(NamedTuple):
    """Where the next tile goes. It shows what the end needs, or the `halves` that may be tapped into it."""

    spot: Spot
    needs: str
    halves: Halves | None = None
    button: str = ""


class Board(NamedTuple):
    tiles: list[Laid]
    openings: list[Opening]
    box: Box
    description: str


@dataclass(frozen=True)
class Seat:
    name: str
    tiles: Sequence[Tile] = ()
    hidden: int = 0
    pips: int | None = None
    """Counted once the hand is over."""
    said: str = ""
    beat: int = 0
    has_turn: bool = False

    @property
    def held(self) -> int:
        return len(self.tiles) + self.hidden


class Score(NamedTuple):
    side: str
    points: int


def is_matador(rules: Rules, tile: Tile) -> bool:
    return bool(tile.bit & rules.join.matadors)


def side_names(rules: Rules, names: Sequence[str]) -> list[str]:
    return [" & ".join(names[seat] for seat in rules.seats_of(side)) for side in range(rules.sides)]


def scores_of(rules: Rules, names: Sequence[str], totals: Sequence[int]) -> list[Score]:
    return list(map(Score, side_names(rules, names), totals))


def lead_of(moves: Iterable[Move]) -> int:
    """How far along the line the first tile now lies."""
    return sum(isinstance(move, Play) and move.end == "L" for move in moves)


def board_of(
    rules: Rules,
    line: Sequence[Halves],
    *,
    lead: int,
    beats: Mapping[Tile, int] | None = None,
    is_open: bool = False,
    offered: Mapping[Play, str] | None = None,
) -> Board:
    """`offered` has at most one play for each end, with the id of the button that chooses it."""
    width = WIDTHS[rules.top]
    spots = _spots(rules, line, lead)
    tiles = [
        Laid(halves, spot, (beats or {}).get(Tile(*halves))) for halves, spot in zip(line, spots, strict=True)
    ]
    openings = [_opening(rules, line, lead, end, offered or {}) for end in "LR"] if line and is_open else []
    used = bounds([Spot(0, 0, EAST), *spots, *(opening.spot for opening in openings)])
    box = Box(min(used.left, -width / 2), used.top, max(used.right, width / 2), used.bottom)
    return Board(tiles, openings, box, _described(line))


def _spots(rules: Rules, line: Sequence[Halves], lead: int) -> list[Spot]:
    return lay_out(line, lead=lead, width=WIDTHS[rules.top], crosswise=not rules.join.matadors)


def _opening(
    rules: Rules, line: Sequence[Halves], lead: int, end: str, offered: Mapping[Play, str]
) -> Opening:
    play = next((play for play in offered if play.end == end), None)
    touching, outward = play.halves if play else (0, 1)
    if end == "L":
        halves, shows = (outward, touching), line[0][0]
        spot = _spots(rules, [halves, *line], lead + 1)[0]
    else:
        halves, shows = (touching, outward), line[-1][1]
        spot = _spots(rules, [*line, halves], lead)[-1]
    needs = rules.join.needs[shows]
    mark = str(needs) if needs <= rules.top else "★"
    return Opening(spot, mark, halves, offered[play]) if play else Opening(spot, mark)


def ends_in_words(line: Sequence[Halves]) -> str:
    if not line:
        return _("No tile has been laid.")
    return _("The left end shows %(left)s and the right end %(right)s.") % {
        "left": line[0][0],
        "right": line[-1][1],
    }


def _described(line: Sequence[Halves]) -> str:
    tiles = ", ".join(f"{first}–{second}" for first, second in line)
    return ends_in_words(line) + (" " + _("The line: %(tiles)s.") % {"tiles": tiles} if line else "")
