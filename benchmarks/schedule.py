"""Time, memory and breaks for invented leagues, beside the usual mirrored grid.

The mirrored grid is counted with no clubs or dates to fit, which flatters it.
"""

import resource
import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from importlib import import_module
from random import Random

from league.competition.scheduling import Calendar, Club, Division, Entrant, Problem, Team, Venue, schedule
from league.competition.scheduling.grid import Grid, leg_length


def main() -> None:
    start = time.process_time()
    import_module("league.competition.scheduling.fitting")
    print(f"In CPU time, after {time.process_time() - start:.1f} s to load the solver; MB is the peak so far")
    print(f"{'':<44}{'seconds':>8}{'MB':>6}{'breaks':>8}{'mirrored':>10}{'rules bent':>12}")
    for name, problem in {
        "4 divisions of 12, two teams a pub": _league([12] * 4),
        "14, 12, 10 and 9, two teams a pub": _league([14, 12, 10, 9]),
        "4 of 12, 8 dates to avoid, 2 spare weeks": _league([12] * 4, dates=8, weeks=24),
        "320 teams in 20 divisions, two a pub": _league([16] * 20),
        "320 teams in divisions of 14 to 18": _league([14, 15, 16, 17, 18] * 4),
        "4 of 12 on two nights, four teams a pub": _on_nights([12] * 4, by_division=True),
        "14, 12, 10 and 9, each on both nights": _on_nights([14, 12, 10, 9]),
        "4 of 12 on both nights, 8 dates to avoid": _on_nights([12] * 4, dates=8),
        "320 teams on both nights, four a pub": _on_nights([16] * 20),
    }.items():
        start = time.process_time()
        quality = schedule(problem, seed=1).quality
        seconds = time.process_time() - start
        mirrored = sum(_mirrored_breaks(len(division.teams)) for division in problem.divisions)
        print(
            f"{name:<44}{seconds:>8.1f}{_peak_megabytes():>6.0f}"
            f"{quality.breaks:>8}{mirrored:>10}{len(quality.loosened):>12}"
        )


def _league(sizes: Sequence[int], *, dates: int = 0, weeks: int | None = None) -> Problem:
    """Every pub has one table. So many teams each have a week in which they cannot play."""
    random = Random(1)
    teams = [Team(number, f"Team {number}", Club(f"Pub {number // 2}")) for number in range(sum(sizes))]
    for number in random.sample(range(len(teams)), dates):
        teams[number] = replace(teams[number], unavailable={random.randint(1, 2 * leg_length(max(sizes)))})
    random.shuffle(teams)
    divisions = [
        Division(f"Division {n}", [teams.pop() for _ in range(size)]) for n, size in enumerate(sizes, 1)
    ]
    return Problem(divisions, weeks=weeks)


def _on_nights(sizes: Sequence[int], *, by_division: bool = False, dates: int = 0) -> Problem:
    """Every pub has one table, and two teams on each of Monday and Thursday."""
    random, monday = Random(1), date(2027, 9, 6)
    teams = [Entrant(n, f"Team {n}", 3 * (n % 2), Venue(f"Pub {n // 4}")) for n in range(sum(sizes))]
    for number in random.sample(range(len(teams)), dates):
        day = monday + timedelta(
            weeks=random.randrange(2 * leg_length(max(sizes))), days=random.choice((0, 3))
        )
        teams[number] = replace(teams[number], avoids={day})
    random.shuffle(teams)
    if by_division:
        teams.sort(key=lambda team: team.night)
    divisions = {f"Division {n}": [teams.pop() for _ in range(size)] for n, size in enumerate(sizes, 1)}
    calendar = Calendar(monday, dict.fromkeys(divisions, frozenset()), set(), names_nights=True)
    return Problem([calendar.division(name, its, 2) for name, its in divisions.items()])


def _mirrored_breaks(size: int) -> int:
    """3n − 6 for an even division of n."""
    return min(Grid(size, 2, start, rotation=0).breaks for start in range(leg_length(size)))


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    main()
