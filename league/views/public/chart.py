"""The chart of positions, as coordinates. Its template draws them, and its stylesheet colours them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from league.queries.history import Climb, Week
from league.queries.played import Named

# Across is in hundredths of the plot, so that it stretches to any screen while its type keeps its size.
ROW = 30
TALLEST = 24 * ROW
MOST_TICKS = 5
COLOURS = 7


class Tick(NamedTuple):
    at: int
    label: int


class Line(NamedTuple):
    team: Named
    points: str
    end: int  # how far down its name goes
    look: str


class Chart(NamedTuple):
    height: int
    lines: list[Line]
    weeks: list[Tick]
    places: list[Tick]


def chart_of(weeks: Sequence[Week], climbs: Sequence[Climb], followed: Named | None) -> Chart:
    reached = [position for climb in climbs for position in climb.positions if position] or [1]
    top = min(reached)
    places = max(max(reached) - top + 1, len(climbs))
    row = min(ROW, TALLEST / places)

    def across(index: int) -> int:
        return round(100 * index / (len(weeks) - 1)) if len(weeks) > 1 else 100

    def down(position: int) -> int:
        return round(ROW / 2 + row * (position - top))

    lines, end = [], -ROW // 2
    for index, climb in enumerate(climbs):
        points = [f"{across(week)},{down(place)}" for week, place in enumerate(climb.positions) if place]
        end = max(down(climb.positions[-1] or top), end + ROW)  # level teams' names must not overlap
        look = f"c{index % COLOURS}" + " dashed" * (index // COLOURS % 2)
        if followed:
            look += " followed" if climb.team == followed else " faint"
        lines.append(Line(climb.team, " ".join(points + points[-1:]), end, look))
    ticks = range(len(weeks) - 1, -1, -ceil(len(weeks) / MOST_TICKS))
    return Chart(
        height=max(end, down(top + places - 1)) + ROW // 2,
        lines=lines,
        weeks=[Tick(across(index), weeks[index].number) for index in reversed(ticks)],
        places=[Tick(down(place), place) for place in range(top, top + places, ceil(ROW / row))],
    )
