"""Pairing everybody off at the least cost, and giving the pairs their tables."""

from collections.abc import Container, Iterable, Sequence
from itertools import count

import rustworkx

Pair = tuple[int, int]
Edge = tuple[int, int, int]


def cheapest_pairs(size: int, costs: Iterable[Edge]) -> list[Pair]:
    """Of the ways to make the most pairs among 0 to size − 1, the cheapest. Lower numbers come first."""
    edges = list(costs)
    ceiling = max((cost for _, _, cost in edges), default=0) + 1
    graph: rustworkx.PyGraph[int | None, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.extend_from_weighted_edge_list(edges)
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=ceiling.__sub__)
    return sorted((min(pair), max(pair)) for pair in pairs)


def table_numbers(
    wishes: Sequence[int | None], taken: Iterable[int] = (), kept: Container[int | None] = ()
) -> list[int]:
    """A table for each match: the one that it needs if that is free, or the lowest not `kept` for others."""
    used, granted = set(taken), {}
    for match, wish in enumerate(wishes):
        if wish and wish not in used:
            granted[match] = wish
            used.add(wish)
    free = (table for table in count(1) if table not in used and table not in kept)
    return [granted.get(match) or next(free) for match in range(len(wishes))]
