"""Choosing the columns by what they hold, for a file with no known headings."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from games.translation import gettext_noop
from league.sheets import cells
from league.sheets.columns.contents import (
    WIDEST_GUESSED,
    Sample,
    first,
    is_day,
    is_name,
    is_number,
    split_match,
)
from league.sheets.kick_offs import is_time
from league.sheets.rows import Row
from league.sheets.tables import Columns

WHICH_TEAMS = gettext_noop("Say where to find the two teams: it could be column %(columns)s.")
WHICH_SCORE = gettext_noop("Say where to find the score: it could be column %(columns)s.")
WHICH_SCORES = gettext_noop(
    "Say where to find the two scores, if there are any: it could be column %(columns)s."
)


class ColumnDoubt(NamedTuple):
    """More than one reading fits. Choosing a column for any of the `fields` settles it."""

    question: str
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
        self.doubts: list[ColumnDoubt] = []
        self.columns: Columns = {}
        self.columns |= first("date", sample.having(is_day, self._free()))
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
        recurring = [pair for pair in combinations(names, 2) if self._share_names(*pair)]
        if matches and (
            len(names) != 2 or not self._scores_in(range(names[0], names[1] + 3)) or names[0] > matches[0]
        ):
            if recurring:
                self.doubts.append(ColumnDoubt(WHICH_TEAMS, SIDES, sorted([matches[0], *names])))
            return {"match": matches[0]}
        if len(names) > 2 and not (len(recurring) == 1 and self._stand_out(recurring[0], names)):
            self.doubts.append(ColumnDoubt(WHICH_TEAMS, SIDES, names))
        elif len(names) > 2:
            names = list(recurring[0])
        return dict(zip(SIDES, names[:2], strict=False)) if len(names) > 1 else {}

    def _stand_out(self, pair: tuple[int, int], names: list[int]) -> bool:
        """Officials recur as teams do. So the teams must come first with the score, or follow one label."""
        if list(pair) == names[:2]:
            return self._scores_in(range(names[0], names[2]))
        return list(pair) == names[1:] and not self._scores_in(range(names[0], names[1]))

    def _scores_in(self, span: range) -> bool:
        near = [column for column in self._free() if column in span]
        return bool(self._sample.scores(near)) or len(self._sample.having(is_number, near)) > 1

    def _share_names(self, one: int, other: int) -> bool:
        return not set(self._sample.values(one)).isdisjoint(self._sample.values(other))

    def _scores(self, sides: Columns) -> Columns:
        sample, after = self._sample, min(sides.values())
        later = [column for column in self._free() if column > after]
        if both := sample.scores(later):
            if len(both) > 1:
                self.doubts.append(ColumnDoubt(WHICH_SCORE, SCORES, both))
            return {"score": both[0]}
        likely = [
            column for column in sample.having(is_number, later) if _could_be_scores(sample.values(column))
        ]
        pairs = [pair for pair in pairwise(likely) if self._is_a_pair(*pair, sides)]
        figures = sample.having(_has_only_figures, later)
        if (dates := self.columns.get("date", 0)) > after and all(
            map(_may_have_been_a_score, sample.values(dates))
        ):
            figures.append(dates)
        if figures and len(pairs) != 1 and not ("match" in sides and self._has_its_score(sides["match"])):
            self.doubts.append(ColumnDoubt(WHICH_SCORES, SCORES, figures))
        return dict(zip(("home_score", "away_score"), pairs[0], strict=True)) if pairs else {}

    def _has_its_score(self, match: int) -> bool:
        return any(parts[2] for parts in map(split_match, self._sample.values(match)) if parts)

    def _is_a_pair(self, one: int, other: int, sides: Columns) -> bool:
        """Next to each other, or with only the away side or a dash between them."""
        between = range(one + 1, other)
        return all(column == sides.get("away") or not self._sample.values(column) for column in between)


def _has_only_figures(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell)) and not is_time(cell)


def _may_have_been_a_score(cell: str) -> bool:
    """A workbook gives 5-4 back as the fifth of April."""
    found = re.fullmatch(r"\d{4}-\d\d-(\d\d)", cell)
    return found is not None and int(found[1]) <= 12


def _could_be_scores(column: Sequence[str]) -> bool:
    """Not odds or times, nor the weeks or tables, which count up from one."""
    numbers = [number for number in map(cells.number, column) if number is not None]
    counts_up = (
        len(numbers) > 2 and numbers == sorted(numbers) and (numbers[0] == 1 or len(set(numbers)) == 1)
    )
    return not counts_up and min(numbers) < 1000 and all(n >= 0 and 2 * n % 1 == 0 for n in numbers)
