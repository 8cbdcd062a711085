"""From a problem to a schedule."""

from collections.abc import Callable
from random import Random

from league.competition.scheduling.grid import BYE, grids
from league.competition.scheduling.outcome import Bye, Quality, Schedule
from league.competition.scheduling.problem import Match, Problem, check


def schedule(problem: Problem, *, seed: int, progress: Callable[[float], None] | None = None) -> Schedule:
    """Each division on its own grid. Shared clubs, wishes and fixed matches are not yet heeded."""
    check(problem)
    random = Random(seed)
    matches, byes, breaks = [], [], 0
    for division in problem.divisions:
        grid = grids(len(division.teams), division.meetings)[0]
        keys = [team.key for team in random.sample(division.teams, grid.size)]
        breaks += grid.breaks
        for index, pairs in enumerate(grid.rounds):
            week = problem.first_week + index
            matches += [Match(week, division.name, keys[home], keys[away]) for home, away in pairs]
            byes += [
                Bye(week, division.name, k) for k, v in zip(keys, grid.venues, strict=True) if v[index] == BYE
            ]
    if progress:
        progress(1)
    return Schedule(
        tuple(sorted(matches, key=lambda match: match.week)), tuple(byes), Quality(breaks, breaks)
    )
