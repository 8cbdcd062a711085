"""A knockout's shape, and the draw for one of its rounds.

A draw is made from numbered balls, 0 upwards, each an entrant or somebody still to come from an earlier tie.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from league.competition.matching import cheapest_pairs

Draw = list[tuple[int, int | None]]


class Origin(NamedTuple):
    """Where a qualifier came from."""

    group: Hashable
    place: int


def round_sizes(entrants: int) -> list[int]:
    """The ties in each round, byes included: 4, 2, 1 for five to eight entrants."""
    return [2**power for power in reversed(range((entrants - 1).bit_length()))] if entrants > 1 else []


def byes_for(entrants: int) -> int:
    return 2 * round_sizes(entrants)[0] - entrants


def plate_rounds(entrants: int) -> int:
    """How many rounds' losers enter the plate. A first round of mostly byes leaves too few by itself."""
    if entrants <= 4:
        return 0
    ties = (entrants - byes_for(entrants)) // 2
    return 2 if ties < byes_for(entrants) and entrants > 8 else int(ties > 1)


def plate_entrants(entrants: int) -> int:
    staying = round_sizes(entrants)[plate_rounds(entrants) - 1] if plate_rounds(entrants) else entrants
    return entrants - staying


def seeded(balls: int, origins: Sequence[Origin | None] = ()) -> Draw:
    """The best seeds get the byes and meet last. So do group-mates, as far as their places allow."""
    slots = [0]
    while len(slots) < balls:
        slots = [seed for high in slots for seed in (high, 2 * len(slots) - 1 - high)]
    _part_group_mates(slots, {ball: origin for ball, origin in enumerate(origins) if origin})
    return [
        (home, away if away < balls else None) for home, away in zip(slots[::2], slots[1::2], strict=True)
    ]


def in_order(balls: int) -> Draw:
    return [(ball, ball + 1) for ball in range(0, balls, 2)]


def at_random(balls: int, seed: int, origins: Sequence[Origin | None] = ()) -> Draw:
    """The same seed gives the same draw. Group-mates meet only if they must."""
    hat = list(range(balls))
    Random(seed).shuffle(hat)
    groups = {ball: origin.group for ball, origin in enumerate(origins) if origin}
    playing = balls - byes_for(balls)
    if len(set(groups.values())) < 2:
        return with_byes([(hat[i], hat[i + 1]) for i in range(0, playing, 2)], balls)
    costs = [
        (i, j, balls * balls * (hat[i] in groups and groups[hat[i]] == groups.get(hat[j])) + j - i)
        for i, j in combinations(range(balls), 2)
    ]
    costs += [(i, bye, balls - i) for i in range(balls) for bye in range(balls, 2 * balls - playing)]
    pairs = cheapest_pairs(2 * balls - playing, costs)
    return with_byes([(hat[i], hat[j]) for i, j in pairs if j < balls], balls)


def with_byes(ties: Sequence[tuple[int, int]], balls: int) -> Draw:
    """Whoever is in no tie has a bye."""
    drawn = {ball for tie in ties for ball in tie}
    return [*ties, *((ball, None) for ball in range(balls) if ball not in drawn)]


def _part_group_mates(slots: list[int], origins: dict[int, Origin]) -> None:
    """Exchange entrants who finished in the same place, for as long as that makes group-mates meet later."""
    slot_of = {ball: slot for slot, ball in enumerate(slots)}
    mates, peers = defaultdict(list), defaultdict(list)
    for ball, origin in origins.items():
        mates[origin.group].append(ball)
        peers[origin.place].append(ball)

    def closeness(ball: int, slot: int) -> int:
        """Two slots meet in the round given by the highest bit in which they differ."""
        others = (slot_of[mate] for mate in mates[origins[ball].group] if mate != ball)
        return sum(int(len(slots) ** (len(slots).bit_length() - (slot ^ at).bit_length())) for at in others)

    # The lowest seeds are moved first.
    swaps = [swap for level in reversed(peers.values()) for swap in combinations(reversed(level), 2)]
    improved = True
    while improved:
        improved = False
        for one, other in swaps:
            here, there = slot_of[one], slot_of[other]
            if closeness(one, there) + closeness(other, here) < closeness(one, here) + closeness(
                other, there
            ):
                slots[here], slots[there] = other, one
                slot_of[one], slot_of[other] = there, here
                improved = True
