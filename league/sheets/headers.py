"""The usual layout: a header, and a list of rows under it."""

import re
from collections.abc import Iterator
from itertools import takewhile, zip_longest

from league.sheets.cells import number
from league.sheets.rows import Row, Sheet
from league.sheets.tables import NO_HEADER, Columns, Subject, Table

HEADER_DEPTH = 100
SAMPLE_ROWS = 40
FIGURES = re.compile(r"\d(?!\d?(?:st|nd|rd|th) ?(?:game|leg|set|frame))", re.IGNORECASE)
# Headings that could as well be a team's name.
NUMBERED_SIDE = re.compile(r"(?:team|player|pair|side|p|t)? ?\w", re.IGNORECASE)


def headed_tables(sheet: Sheet, subject: Subject) -> Iterator[Table]:
    rows = sheet.rows
    tops = (i for i in range(min(len(rows), HEADER_DEPTH)) if not _is_title(rows, i, subject))
    start = next((i for i in tops if _header_at(rows, i, subject)), None)
    titles = rows[:start]
    while start is not None and (found := _header_at(rows, start, subject)):
        header, columns, first = found
        start = _next_header(rows, first, header, columns, subject)
        body = [row for row in rows[first:start] if not _repeats(row, header)]
        yield Table(sheet.name, header, columns, titles, body, sheet.pane)
        titles = []


def _is_title(rows: list[Row], index: int, subject: Subject) -> bool:
    """A lone "Teams" is a header, unless a fuller one follows."""
    below = rows[index + 1 : index + 6]
    return len(rows[index].filled) == 1 and any(_is_surely_header(row, subject) for row in below)


def _header_at(rows: list[Row], index: int, subject: Subject) -> tuple[Row, Columns, int] | None:
    """The header that starts here, its columns, and the index of the row after it."""
    row = rows[index]
    if not any(map(subject.vocabulary.knows, row.filled)):
        return None
    options = [(row, index + 1)]
    below = rows[index + 1] if index + 1 < len(rows) else None
    if below and _only_names_sides(below):
        options.insert(0, (_joined(row, below, subject), index + 2))
    elif below and _is_surely_header(below, subject):
        options.insert(0, (below, index + 2))
        if _has_groups(row, below):
            options.insert(0, (_joined(row, below, subject), index + 2))
    best = None
    for header, first in options:
        columns = subject.from_header(header.cells, _sample(rows, first, subject))
        is_data = any(FIGURES.match(header.cell(c)) for c in columns.values()) or _is_data(header, subject)
        if not subject.lacks(columns) and not is_data and (not best or len(columns) > len(best[1])):
            best = header, columns, first
    return best


def _is_data(row: Row, subject: Subject) -> bool:
    """As in "Team 1, Team 2, 5, 4"."""
    known = [cell for cell in row.filled if subject.vocabulary.knows(cell)]
    return all(map(NUMBERED_SIDE.fullmatch, known)) and any(cell[0].isdigit() for cell in row.filled)


def _only_names_sides(row: Row) -> bool:
    """As in "H, A, H, A", under the names of sections."""
    return bool(re.fullmatch("h,a(,h,a)+", ",".join(row.filled).lower()))


def _has_groups(upper: Row, lower: Row) -> bool:
    return len(set(upper.filled)) < max(len(upper.cells), len(lower.cells))


def _joined(upper: Row, lower: Row, subject: Subject) -> Row:
    """One header from two rows, where "Home" is merged over "Team" and "Score"."""
    group, headings = "", []
    for own, heading in zip_longest(upper.cells, lower.cells, fillvalue=""):
        group = own or group
        both = f"{group} {heading}"
        keep_both = heading and group and (subject.vocabulary.knows(both) or re.match("(?i)half|ht", group))
        headings.append(both if keep_both else heading or own)
    return Row(lower.number, headings)


def _is_surely_header(row: Row, subject: Subject) -> bool:
    known = [c for c in row.filled if subject.vocabulary.knows(c) and not NUMBERED_SIDE.fullmatch(c)]
    return len(known) > 1 and all(number(cell) is None for cell in row.filled)


def _sample(rows: list[Row], first: int, subject: Subject) -> list[Row]:
    """From all the way down to the next header, as a season may start with nothing played."""
    step = max(1, (len(rows) - first) // SAMPLE_ROWS)
    spread = rows[first : first + SAMPLE_ROWS] + rows[first + SAMPLE_ROWS :: step]
    return list(takewhile(lambda row: not _is_surely_header(row, subject), spread))


def _next_header(rows: list[Row], first: int, header: Row, columns: Columns, subject: Subject) -> int | None:
    key, knows = next(iter(columns.values())), subject.vocabulary.knows
    for index in range(first, len(rows)):
        row = rows[index]
        if (row.cell(key) and not knows(row.cell(key))) or _repeats(row, header):
            continue
        if _is_surely_header(row, subject) and _header_at(rows, index, subject):
            return index
    return None


def _repeats(row: Row, header: Row) -> bool:
    pairs = zip_longest(row.cells, header.cells, fillvalue="")
    return all(cell.casefold() == heading.casefold() for cell, heading in pairs)


def best_guess(sheets: list[Sheet], subject: Subject) -> Table:
    """For a file with no usable header: what its headings do say, or else what its cells suggest."""
    sheet = max(sheets, key=lambda sheet: len(sheet.rows))
    rows = sheet.rows
    for index, row in enumerate(rows[:HEADER_DEPTH]):
        if _is_surely_header(row, subject):
            columns = subject.from_header(row.cells, _sample(rows, index + 1, subject))
            return Table(sheet.name, row, columns, rows[:index], rows[index + 1 :])
    columns = subject.from_cells(_sample(rows, 0, subject))
    return Table(sheet.name, NO_HEADER, columns, [], rows, is_guessed=True)


def with_unknown_header(table: Table) -> Table:
    """Words at the top of a column of figures are a header, in whatever language."""
    index = next((i for i, row in enumerate(table.rows) if len(row.filled) > 1), 0)
    top, below = table.rows[index], table.rows[index + 1 :]
    figures = [c for c in table.columns.values() if any(row.cell(c)[:1].isdigit() for row in below[:5])]
    if figures and all(re.fullmatch(r"[^\W\d][^\d/-]+", top.cell(c)) for c in figures):
        return table._replace(header=top, titles=table.rows[:index], rows=below)
    return table
