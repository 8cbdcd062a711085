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
    wishes: Sequence[int | None],
    taken: Iterable[int] = (),
    kept: Container[int | None] = (),
    widths: Sequence[int] = (),
) -> list[int]:
    """A table for each match: the one that it needs if that is free, or the lowest not `kept` for others.

    A match that is so many tables wide has the next ones too.
    """
    used, granted, widths = set(taken), {}, widths or [1] * len(wishes)

    def grant(match: int, first: int, kept: Container[int | None] = ()) -> bool:
        tables = range(first, first + widths[match])
        if is_free := not any(table in used or table in kept for table in tables):
            granted[match] = first
            used.update(tables)
        return is_free

    for match, wish in enumerate(wishes):
        if wish:
            grant(match, wish)
    lowest = count(1)
    for match in range(len(wishes)):
        while match not in granted:
            grant(match, next(lowest), kept)
    return [granted[match] for match in range(len(wishes))]
