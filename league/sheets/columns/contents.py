"""What a cell, or a column of them, seems to hold."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from league.competition.cards import MAX_LINES
from league.sheets import cells
from league.sheets.dates import is_date
from league.sheets.divisions import DIVISION_CAPTION, is_aside, is_the_league
from league.sheets.kick_offs import is_time
from league.sheets.mangled import MangledScores
from league.sheets.problems import Unreadable
from league.sheets.rows import Row
from league.sheets.scores import read_one_cell, read_words
from league.sheets.tables import Columns
from league.sheets.timing import named_round

BOTH_SIDES = (
    re.compile(r"(?P<home>.+?) +(?:v|vs|versus)\.? +(?P<away>.+?)(?: +(?P<score>\d+ ?[-–:] ?\d+.*))?", re.I),
    re.compile(r"(?P<home>.+?) +(?P<score>[\d½.]+ ?[-–:] ?[\d½.]+(?: \(.*\))?|P-P) +(?P<away>\D.*)"),
    re.compile(r"(?P<home>.+?) +[-–] +(?P<away>.+)(?P<score>)"),
)
# Where each side's score has a cell of its own, two of these make a game.
GAME_FIELDS = tuple(f"game_{number}" for number in range(1, 2 * MAX_LINES + 1))
WIDEST_GUESSED = 30


def split_match(cell: str) -> tuple[str, str, str] | None:
    """Home, away and score from "Crown v Plough" or "Crown 5-4 Plough"."""
    for pattern in BOTH_SIDES if len(cell) < 300 else ():
        if found := pattern.fullmatch(" ".join(cell.split())):
            return found["home"], found["away"], found["score"] or ""
    return None


def is_number(cell: str) -> bool:
    return cells.number(cell) is not None


@lru_cache(4096)
def is_score(cell: str) -> bool:
    try:
        return read_one_cell(cell, MangledScores()).home is not None
    except Unreadable:
        return False


def is_name(cell: str) -> bool:
    is_something_else = is_score(cell) or is_date(cell) or is_time(cell) or "://" in cell
    return any(map(str.isalpha, cell)) and not is_something_else


def is_day(cell: str) -> bool:
    """A date, and not a number that would only pass for a spreadsheet's."""
    return is_date(cell) and not is_number(cell)


def is_kind(cell: str) -> bool:
    return is_aside(cell) or (len(cell) > 1 and is_the_league(cell))


def first(field: str, columns: Sequence[int]) -> Columns:
    return {field: columns[0]} if columns else {}


def both(ours: Sequence[int], theirs: Sequence[int], home: str, away: str) -> Columns:
    return {home: ours[0], away: theirs[0]} if ours and theirs else {}


class Sample:
    """Some rows under a header. Cells that are empty or say "postponed" tell nothing about a column."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.values = cache(self._values)

    def _values(self, column: int) -> list[str]:
        return [cell for row in self.rows if (cell := row.cell(column)) and not read_words(cell)]

    def holds(self, column: int, test: Callable[[str], object]) -> bool:
        values = self.values(column)
        return 2 * sum(bool(test(value)) for value in values) > len(values)

    def having(self, test: Callable[[str], object], columns: Iterable[int]) -> list[int]:
        return [column for column in columns if self.holds(column, test)]

    def scores(self, columns: Iterable[int]) -> list[int]:
        """Some of a column's matches may still show their starting time, but not all."""
        return [c for c in self.having(is_score, columns) if not all(map(is_time, self.values(c)))]

    def labelled(self, found: Columns) -> Columns:
        """Also any column that says what it is in every cell, such as "Division 2" or "Week 3"."""
        width = min(max((len(row.cells) for row in self.rows), default=0), WIDEST_GUESSED)
        for field, test in (
            ("division", DIVISION_CAPTION.fullmatch),
            ("round", named_round),
            ("kind", is_kind),
        ):
            free = (column for column in range(width) if column not in found.values())
            found = first(field, [] if field in found else self.having(test, free)) | found
        return found
