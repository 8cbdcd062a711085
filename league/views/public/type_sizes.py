"""The biggest type in which a printed sheet fits one side of A4."""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap
from typing import NamedTuple

# The room under a sheet's heading, and the sizes of type that print.css has, all in points.
HEIGHT, WIDTH = 630, 530
SMALLEST, LARGEST = 7, 15
LETTER = 0.54  # of the size of its type, in a wide typeface


class Night(NamedTuple):
    heading: str
    matches: list[tuple[str, str, str]]  # home, the score or "v", and away


def for_table(names: Sequence[str], notes: Sequence[str]) -> int:
    def fits(size: int) -> bool:
        letters = WIDTH / (LETTER * size)
        rows = sum(0.8 + 1.2 * ceil(len(name) / (0.36 * letters)) for name in names)
        return size * (5 + rows + sum(ceil(len(note) / letters) for note in notes)) <= HEIGHT

    return max(filter(fits, range(SMALLEST, LARGEST + 1)), default=SMALLEST)


def for_nights(columns: int, nights: Sequence[Night]) -> float:
    """The biggest type in which the nights fit that many columns, with none split between two."""
    lines = [1 + len(night.matches) for night in nights] or [1]
    deepest = sum(lines) / columns + max(lines) * (columns - 1) / columns
    widest = max((len(" ".join(match)) for night in nights for match in night.matches), default=1)
    return min(LARGEST, HEIGHT / (1.2 * deepest), WIDTH / columns / (LETTER * (widest + 1)))


def for_numbered_nights(nights: Sequence[Night], teams: int) -> float:
    """Sides go by their numbers in a key, seven matches to a line."""
    depth = sum(0.5 + 1.2 * ceil(len(night.matches) / 7) for night in nights) + 0.8 * teams
    return min(12, HEIGHT / depth)


def for_team(opponents: Sequence[str]) -> int:
    """A long name takes more lines of its column."""

    def fits(size: int) -> bool:
        letters = int(0.3 * WIDTH / (LETTER * size))
        return size * (1.7 + sum(0.5 + 1.2 * len(wrap(name, letters)) for name in opponents)) <= HEIGHT

    return max(filter(fits, range(SMALLEST, 14)), default=SMALLEST)


def for_card(games: int) -> float:
    return HEIGHT / (3 * games)


def nearest(size: float) -> int:
    return max(SMALLEST, min(LARGEST, int(size)))
