"""Choosing the columns by what they hold, for a file with no known headings."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from league.sheets import cells
from league.sheets.columns.contents import WIDEST_GUESSED, Sample, first, is_name, is_number, split_match
from league.sheets.dates import is_date
from league.sheets.kick_offs import is_time
from league.sheets.rows import Row
from league.sheets.tables import Columns


class Doubt(NamedTuple):
    """More than one reading fits. Choosing a column for any of the `fields` settles it."""

    what: str
    fields: tuple[str, ...]
    columns: Sequence[int]


SIDES = ("home", "away", "match")
SCORES = ("score", "home_score", "away_score", "game_1")


def from_cells(rows: Sequence[Row]) -> Columns:
    return Guess(rows).columns


class Guess:
    """Two columns of the same names, and a score between or after them."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._sample = sample = Sample(rows)
        self._width = min(max(len(row.cells) for row in rows), WIDEST_GUESSED)
        self.doubts: list[Doubt] = []
        self.columns: Columns = {}
        self.columns |= first("date", sample.having(_is_date_and_no_number, self._free()))
        self.columns = sample.labelled(self.columns)
        if sides := self._sides():
            self.columns |= sides
            self.columns |= self._scores(sides)
            self.columns |= first("time", sample.having(is_time, self._free()))

    def _free(self) -> list[int]:
        return [column for column in range(self._width) if column not in self.columns.values()]

    def _sides(self) -> Columns:
        sample = self._sample
        matches = sample.having(split_match, self._free())
        names = [column for column in sample.having(is_name, self._free()) if column not in matches]
        if matches and len(names) != 2:
            return {"match": matches[0]}
        names = sample.having(is_name, self._free()) if len(names) < 2 else names
        if len(names) > 2 and not self._are_plainly_first(names):
            self.doubts.append(Doubt("the two teams", SIDES, names))
        return dict(zip(SIDES, names[:2], strict=False)) if len(names) > 1 else {}

    def _are_plainly_first(self, names: list[int]) -> bool:
        """Officials come round again as teams do, so the teams must also have the score beside them."""
        recurring = [pair for pair in combinations(names, 2) if self._share_names(*pair)]
        near = [column for column in self._free() if names[0] < column < names[2]]
        has_score = self._sample.scores(near) or len(self._sample.having(is_number, near)) > 1
        return recurring == [tuple(names[:2])] and bool(has_score)

    def _share_names(self, one: int, other: int) -> bool:
        return not set(self._sample.values(one)).isdisjoint(self._sample.values(other))

    def _scores(self, sides: Columns) -> Columns:
        later = [column for column in self._free() if column > min(sides.values())]
        if both := self._sample.scores(later):
            if len(both) > 1:
                self.doubts.append(Doubt("the score", SCORES, both))
            return {"score": both[0]}
        numbers = self._sample.having(is_number, later)
        likely = [column for column in numbers if all(map(_is_whole_or_half, self._sample.values(column)))]
        pairs = [pair for pair in pairwise(likely) if self._is_a_pair(*pair, sides)]
        if numbers and len(pairs) != 1:
            self.doubts.append(Doubt("the two scores, if there are any", SCORES, numbers))
        return dict(zip(("home_score", "away_score"), pairs[0], strict=True)) if pairs else {}

    def _is_a_pair(self, one: int, other: int, sides: Columns) -> bool:
        """Next to each other, or with only the away side or a dash between them."""
        between = range(one + 1, other)
        return all(column == sides.get("away") or not self._sample.values(column) for column in between)


def _is_date_and_no_number(cell: str) -> bool:
    return is_date(cell) and not is_number(cell)


def _is_whole_or_half(cell: str) -> bool:
    number = cells.number(cell)
    return number is None or (number >= 0 and 2 * number % 1 == 0)
