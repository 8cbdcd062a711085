"""A Swiss round, beside networkx's matching alone on the same costs.

Ours starts from the results so far and ends with the pairings. networkx is handed its graph ready made: the
usual one of every possible table, and also the thinned one that ours uses. Then whole jobs at the most
entrants, from a few large clubs.
"""

import resource
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import combinations
from pathlib import Path
from random import Random

import networkx

from league.competition.matching import Edge
from league.competition.swiss import Draw, Entrant, History, pair_round
from tests.processes import ROOT, Install

ROUNDS_PLAYED = 6
CLUB_SIZE = 8
TRIALS = 3

Meetings = list[tuple[int, int | None]]


def main() -> None:
    print(f"Round {ROUNDS_PLAYED + 1}, with clubs of {CLUB_SIZE} apart: median CPU time of {TRIALS}")
    for size in (128, 1000, 1001):
        _compare(size)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        install = Install(Path(folder), PYTHONPATH=str(ROOT))
        install.output_of("migrate")
        print(
            install.output_of(
                "shell", "-v0", "-c", "from benchmarks._timed_pairing import measure; measure()"
            )
        )


def _compare(size: int) -> None:
    entrants, meetings = _event(size)
    ours = _seconds(lambda: pair_round(entrants, History(meetings)))
    print(f"{size:>5,} entrants: Matador {ours:.3f} s")
    if size == 128:
        draw = Draw(entrants, History(meetings))
        for name, tables in (("every table", combinations(range(size), 2)), ("thinned", draw.neighbours())):
            theirs = _with_networkx(draw.costs(tables))
            print(f"{'':16}networkx, {name}: {theirs:.3f} s, {theirs / ours:.0f} times as long")


def _event(size: int) -> tuple[list[Entrant[int]], Meetings]:
    rng, wins = Random(size), Counter[int]()
    meetings: Meetings = []

    def entrants() -> list[Entrant[int]]:
        field = (Entrant(team, Decimal(wins[team]), team // CLUB_SIZE) for team in range(size))
        return sorted(field, key=lambda entrant: -entrant.score)

    for _ in range(ROUNDS_PLAYED):
        for pairing in pair_round(entrants(), History(meetings)):
            meetings.append((pairing.home.team, pairing.away.team if pairing.away else None))
            wins[rng.choice([pairing.home, pairing.away or pairing.home]).team] += 1
    return entrants(), meetings


def _with_networkx(costs: Iterable[Edge]) -> float:
    graph = networkx.Graph()
    graph.add_weighted_edges_from(costs)
    return _seconds(lambda: networkx.min_weight_matching(graph))


def _seconds(trial: Callable[[], object]) -> float:
    taken = []
    for _ in range(TRIALS):
        start = time.process_time()
        trial()
        taken.append(time.process_time() - start)
    return sorted(taken)[TRIALS // 2]


if __name__ == "__main__":
    main()
