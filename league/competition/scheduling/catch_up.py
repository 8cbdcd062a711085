"""What it would cost to take one match off the grid and play it in a spare week."""

from collections.abc import Sequence

from league.competition.scheduling.grid import BYE, count_breaks, least_gap, leg_length, three_running
from league.competition.scheduling.seating import Seating

NO_FAIR_WEEK = 8


def catch_up_cost(seating: Seating, nights_by_leg: Sequence[Sequence[int]], place: int, index: int) -> int:
    """For the match of this place and round: about the breaks that the best spare week would add."""
    grid, weeks = seating.grid, seating.weeks
    if grid.venues[place][index] == BYE:
        return 0
    pair = next(pair for pair in grid.rounds[index] if place in pair)
    other_meetings = [
        week
        for week, pairs in zip(weeks, grid.rounds, strict=True)
        if week != weeks[index] and (pair in pairs or pair[::-1] in pairs)
    ]
    before = [grid.venues[either] for either in pair]
    costs = [NO_FAIR_WEEK]
    for spare in nights_by_leg[index // leg_length(grid.size)]:
        if spare in weeks or any(abs(spare - week) < least_gap(grid.size) for week in other_meetings):
            continue
        moved = [*weeks[:index], spare, *weeks[index + 1 :]]
        after = ["".join(venue for _, venue in sorted(zip(moved, venues, strict=True))) for venues in before]
        if not any(map(three_running, after)):
            costs.append(max(0, sum(map(count_breaks, after)) - sum(map(count_breaks, before))) // 2)
    return min(costs)
