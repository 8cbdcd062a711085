"""Cutting a large score group down to a few, from whom as good a draw can be made.

Among many on one score, somebody not yet met is always to hand. So how many club-mates must meet depends only
on how far the largest club outnumbers the rest, and on who leaves for another group. Seating the largest club
against the next keeps that margin, and leaves somebody of every kind to go up or down.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping

from league.competition.matching import Pair


def seat_most(clubs: Mapping[int, Hashable], have_met: Callable[[int, int], bool], spare: int) -> list[Pair]:
    """Tables for all but `4 * spare` of those whose clubs are given. The first and the last are left.

    `spare` must exceed those who may leave the group, and twice the most in it that anybody has met.
    """
    members = defaultdict(list)
    for place, club in clubs.items():
        members[club].append(place)
    queues, tables = list(members.values()), []
    for left in range(len(clubs), 4 * spare + 1, -2):
        queues.sort(key=len, reverse=True)
        largest, *others = queues
        one = largest.pop(min(spare // 2, len(largest) // 2))
        rivals = others if left - len(largest) - 1 > spare else [largest]
        queue, other = next(
            (queue, other)
            for queue in rivals
            for other in queue[spare // 2 :] + queue[: spare // 2]
            if not have_met(one, other)
        )
        queue.remove(other)
        tables.append((min(one, other), max(one, other)))
    return tables
