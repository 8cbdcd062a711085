"""Several lists of matches, next to each other under one row of headings."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from league.sheets.columns.contents import Sample, is_number, is_score
from league.sheets.dates import is_date
from league.sheets.headers import HEADER_DEPTH, SAMPLE_ROWS
from league.sheets.headings import MATCHES, squashed
from league.sheets.rows import Row, Sheet
from league.sheets.timing import named_round

# Given once, to the left of the first list, these hold for the others too.
SHARED = ("date", "round", "time", "season")
REPEAT = re.compile(r"[._]\d$")  # which some programs add to a second heading of the same name


def panes(sheet: Sheet) -> list[Sheet]:
    """Each has the other lists' cells emptied, so that every column keeps its letter."""
    for index, header in enumerate(sheet.rows[:HEADER_DEPTH]):
        if len(sides := _sides(header, Sample(sheet.rows[index + 1 : index + SAMPLE_ROWS]))) > 1:
            starts = [0, *(_start(header, sides[0][0], *pair) for pair in pairwise(sides))]
            spans = [range(*ends) for ends in pairwise([*starts, max(len(r.cells) for r in sheet.rows)])]
            cut = [_pane(sheet.rows, span, _shared(header, span, sides[0][0])) for span in spans]
            return _named(sheet, cut, header)
    return [sheet]


def _sides(header: Row, sample: Sample) -> list[tuple[int, int]]:
    """The first and last column of each list's teams."""
    for fields in (
        ("home", "away"),
        ("home_player", "away_player"),
        ("first_player", "second_player"),
        ("match",),
    ):
        found = [_of_teams(field, header, sample) for field in fields]
        if len(found[0]) > 1 and len(found[0]) == len(found[-1]):
            sides = [(min(columns), max(columns)) for columns in zip(*found, strict=True)]
            if all(
                left[1] < right[0] and _is_another(header, left, right) for left, right in pairwise(sides)
            ):
                return sides
        if found[0]:
            return []
    either = _of_teams("either_side", header, sample)
    is_repeated = len(either) > 3 and len({_plain(header.cell(column)) for column in either}) == 1
    return list(zip(either[::2], either[1::2], strict=False)) if is_repeated else []


def _of_teams(field: str, header: Row, sample: Sample) -> list[int]:
    columns = MATCHES.columns(field, [REPEAT.sub("", heading) for heading in header.cells])
    return sorted(c for c in columns if not sample.holds(c, lambda cell: is_number(cell) or is_score(cell)))


def _is_another(header: Row, left: tuple[int, int], right: tuple[int, int]) -> bool:
    """Unlike "Home, Away, Home team, Away team", which may be short names and long."""
    has_gap = not all(map(header.cell, range(left[1], right[0])))
    return has_gap or _plain(header.cell(left[0])) == _plain(header.cell(right[0]))


def _plain(heading: str) -> str:
    return squashed(REPEAT.sub("", heading))


def _start(header: Row, first_side: int, left: tuple[int, int], right: tuple[int, int]) -> int:
    """A list begins with those of the first list's leading headings that it repeats."""
    leading = {_plain(header.cell(column)) for column in range(first_side)} - {""}
    start = right[0]
    while start - 1 > left[1] and (heading := _plain(header.cell(start - 1))) in leading:
        leading.remove(heading)
        start -= 1
    gaps = [column for column in range(left[1], start) if not header.cell(column)]
    return (
        gaps[-1] + 1
        if gaps and not any(_is_a_score(header.cell(c)) for c in range(gaps[-1], start))
        else start
    )


def _is_a_score(heading: str) -> bool:
    return any(
        MATCHES.rank(field, _plain(heading)) is not None for field in ("score", "away_score", "home_score")
    )


def _shared(header: Row, span: range, first_side: int) -> list[int]:
    own = [_plain(header.cell(column)) for column in span]
    lacking = [field for field in SHARED if not MATCHES.columns(field, own)]
    return [column for field in lacking for column in MATCHES.columns(field, header.cells[:first_side])]


def _pane(rows: Sequence[Row], span: range, shared: list[int]) -> list[Row]:
    """A week or a date on a row of its own heads every list, unless this one has such rows itself."""
    kept, own, captions = {*span, *shared}, [], []
    for row in rows:
        if any(row.cells[span.start : span.stop]):
            cells = [cell if column in kept else "" for column, cell in enumerate(row.cells[: span.stop])]
            own.append(Row(row.number, cells))
        elif _is_caption(row):
            captions.append(row)
        elif when := [row.cell(column) for column in shared if row.cell(column)]:
            captions += filter(_is_caption, [Row(row.number, when)])
    return own if any(map(_is_caption, own)) else sorted(own + captions)


def _is_caption(row: Row) -> bool:
    return len(filled := row.filled) == 1 and bool(named_round(filled[0]) or is_date(filled[0]))


def _named(sheet: Sheet, cut: list[list[Row]], header: Row) -> list[Sheet]:
    """By the title above each, if they all have one. The headings lose any number that marks a repeat."""
    titles: dict[int, str] = defaultdict(str)
    for index, rows in enumerate(cut):
        for at, row in enumerate(rows):
            if row.number < header.number and len(row.filled) == 1:
                titles[index] = row.filled[0]
            elif row.number == header.number and index:
                rows[at] = Row(row.number, [REPEAT.sub("", heading) for heading in row.cells])
    are_titled = len(set(titles.values())) == len(cut)
    return [
        Sheet(sheet.name, rows, titles[index] if are_titled else f"Division {index + 1}")
        for index, rows in enumerate(cut)
    ]
