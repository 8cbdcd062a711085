"""Finds the tables in a file: their headers, their columns, and the rows that belong to them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile, zip_longest
from typing import Generic, NamedTuple, TypeVar

from games.reading.decoding import decode
from league.sheets import limits
from league.sheets.cells import number
from league.sheets.delimited import read_text
from league.sheets.grid import Row, Sheet
from league.sheets.headings import Vocabulary
from league.sheets.problems import (
    WHOLE_FILE,
    DayOrderNeeded,
    Place,
    Report,
    SheetError,
    SheetProblem,
    column_letters,
    quoted,
)
from league.sheets.workbooks import is_workbook, read_workbook

Columns = dict[str, int]
Corrections = Mapping[str, int | None]
RowType = TypeVar("RowType")

HEADER_DEPTH = 100
SAMPLE_ROWS = 40
# Headings that could as well be a team's name.
NUMBERED_SIDE = re.compile(r"(?:team|player|pair|side|p|t)? ?\w", re.IGNORECASE)


@dataclass(frozen=True)
class Reading(Generic[RowType]):
    """`columns` gives each field's index in `headings`. To correct a guess, read again with `columns=`."""

    rows: list[RowType]
    warnings: tuple[SheetProblem, ...]
    columns: Columns
    headings: tuple[str, ...]


@dataclass(frozen=True)
class Subject:
    """What a reader looks for."""

    name: str
    example: str
    fields: tuple[str, ...]
    vocabulary: Vocabulary
    from_header: Callable[[Sequence[str], Sequence[Row]], Columns]
    from_cells: Callable[[Sequence[Row]], Columns]
    lacks: Callable[[Columns], str | None]
    own_sheet: str | None = None  # Where a workbook has sheets so named, only they are read.


class Table(NamedTuple):
    sheet: str | None
    header: Row
    columns: Columns
    titles: list[Row]
    rows: list[Row]

    def place(self, row: Row, field: str | None = None) -> Place:
        column = self.columns.get(field or "")
        return Place(self.sheet, row.number, None if column is None else column_letters(column))


NO_HEADER = Row(0, [])


def find_tables(
    data: bytes | str, subject: Subject, corrections: Corrections | None, encoding: str | None, report: Report
) -> list[Table]:
    sheets = _load(data, subject, encoding, report)
    own = [s for s in sheets if subject.own_sheet and re.search(subject.own_sheet, s.name or "", re.I)]
    headed = (table for sheet in own or sheets for table in _headed_tables(sheet, subject))
    tables = list(islice(headed, limits.MAX_TABLES + 1))
    limits.check_extent(tables=len(tables))
    guessed = not tables
    tables = _corrected(tables or [_best_guess(own or sheets, subject)], corrections or {}, subject)
    first = tables[0]
    if lack := subject.lacks(first.columns):
        raise SheetError([_missing_column(first, lack, subject)], first.columns, _headings(first))
    if guessed and not corrections and len(first.columns) > 1:
        taken = ", ".join(f"{column_letters(c)} as {f.replace('_', ' ')}" for f, c in first.columns.items())
        report.warn(Place(first.sheet), f"Went by what the columns hold, and read {taken}.")
    _report_unread(sheets, tables, subject, report)
    return tables


def conclude(rows: list[RowType], tables: list[Table], subject: Subject, report: Report) -> Reading[RowType]:
    problems = report.problems
    if not rows and not problems:
        problems = [SheetProblem(f"The file has no {subject.name} under its header."), *report.warnings]
    if problems:
        error = DayOrderNeeded if report.needs_day_order else SheetError
        raise error(problems, tables[0].columns, _headings(tables[0]))
    return Reading(rows, report.warnings, tables[0].columns, _headings(tables[0]))


def _load(data: bytes | str, subject: Subject, encoding: str | None, report: Report) -> list[Sheet]:
    limits.check_bytes(len(data))
    if isinstance(data, bytes) and is_workbook(data):
        sheets = read_workbook(data, report)
    else:
        text = data if isinstance(data, str) else _text(data, encoding, report)
        sheets = [read_text(text, subject.vocabulary.knows)]
    if sheets := [sheet for sheet in sheets if sheet.rows]:
        return sheets
    raise SheetError([SheetProblem("The file is empty."), *report.warnings])


def _text(data: bytes, encoding: str | None, report: Report) -> str:
    try:
        text, guess = decode(data, encoding)
    except ValueError as error:
        raise SheetError([SheetProblem(f"{error} Matador reads CSV, xlsx, xls and ods.")]) from error
    if guess:
        advice = "If names look wrong, choose another encoding in the preview, or with --encoding."
        report.warn(WHOLE_FILE, f"The file was read as {guess}. {advice}")
    return text


def _headed_tables(sheet: Sheet, subject: Subject) -> Iterator[Table]:
    rows = sheet.rows
    tops = (i for i in range(min(len(rows), HEADER_DEPTH)) if not _is_title(rows, i, subject))
    start = next((i for i in tops if _header_at(rows, i, subject)), None)
    titles = rows[:start]
    while start is not None and (found := _header_at(rows, start, subject)):
        header, columns, first = found
        start = _next_header(rows, first, header, columns, subject)
        body = [row for row in rows[first:start] if not _repeats(row, header)]
        yield Table(sheet.name, header, columns, titles, body)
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
    if index + 1 < len(rows) and _is_surely_header(below := rows[index + 1], subject):
        options.insert(0, (below, index + 2))
        if _has_groups(row, below):
            options.insert(0, (_joined(row, below, subject), index + 2))
    best = None
    for header, first in options:
        columns = subject.from_header(header.cells, _sample(rows, first, subject))
        is_data = any(header.cell(c)[:1].isdigit() for c in columns.values()) or _is_data(header, subject)
        if not subject.lacks(columns) and not is_data and (not best or len(columns) > len(best[1])):
            best = header, columns, first
    return best


def _is_data(row: Row, subject: Subject) -> bool:
    """As in "Team 1, Team 2, 5, 4"."""
    known = [cell for cell in row.filled if subject.vocabulary.knows(cell)]
    return all(map(NUMBERED_SIDE.fullmatch, known)) and any(cell[0].isdigit() for cell in row.filled)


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


def _best_guess(sheets: list[Sheet], subject: Subject) -> Table:
    """For a file with no usable header: what its headings do say, or else what its cells suggest."""
    sheet = max(sheets, key=lambda sheet: len(sheet.rows))
    rows = sheet.rows
    for index, row in enumerate(rows[:HEADER_DEPTH]):
        if _is_surely_header(row, subject):
            columns = subject.from_header(row.cells, _sample(rows, index + 1, subject))
            return Table(sheet.name, row, columns, rows[:index], rows[index + 1 :])
    columns = subject.from_cells(_sample(rows, 0, subject))
    return Table(sheet.name, NO_HEADER, columns, [], rows)


def _corrected(tables: list[Table], corrections: Corrections, subject: Subject) -> list[Table]:
    """The corrections are to the first table's columns, and so to every table headed like it."""
    first = tables[0]
    width = len(_headings(first)) if corrections else 0
    for field, column in corrections.items():
        if field not in subject.fields or not (column is None or 0 <= column < width):
            message = f"There is no such column to read as {quoted(field)}."
            raise SheetError([SheetProblem(message)], first.columns, _headings(first))
    chosen = {field: column for field, column in corrections.items() if column is not None}
    if len(set(chosen.values())) < len(chosen):
        raise SheetError([SheetProblem("One column was chosen for two things.")], chosen, _headings(first))
    kept = {f: c for f, c in first.columns.items() if f not in corrections and c not in chosen.values()}
    tables = [
        t._replace(columns=kept | chosen) if t.header.cells == first.header.cells else t for t in tables
    ]
    return [_with_unknown_header(table) if table.header is NO_HEADER else table for table in tables]


def _with_unknown_header(table: Table) -> Table:
    """Words at the top of a column of figures are a header, in whatever language."""
    index = next((i for i, row in enumerate(table.rows) if len(row.filled) > 1), 0)
    top, below = table.rows[index], table.rows[index + 1 :]
    figures = [c for c in table.columns.values() if any(row.cell(c)[:1].isdigit() for row in below[:5])]
    if figures and all(re.fullmatch(r"[^\W\d][^\d/-]+", top.cell(c)) for c in figures):
        return table._replace(header=top, titles=table.rows[:index], rows=below)
    return table


def _headings(table: Table) -> tuple[str, ...]:
    width = max(len(row.cells) for row in [table.header, *table.rows[:SAMPLE_ROWS]])
    return tuple(map(table.header.cell, range(width)))


def _missing_column(table: Table, lack: str, subject: Subject) -> SheetProblem:
    top = table.header if table.header.cells else table.rows[0]
    return SheetProblem(
        f"Found no column for {lack} among {', '.join(map(quoted, top.filled[:12]))}. "
        f"The header should be like: {subject.example}.",
        Place(table.sheet, top.number),
    )


def _report_unread(sheets: list[Sheet], tables: list[Table], subject: Subject, report: Report) -> None:
    read = {table.sheet for table in tables}
    for sheet in sheets:
        if sheet.name not in read:
            report.warn(Place(sheet.name), f"Left out, as it does not look like a sheet of {subject.name}.")
    for table in tables:
        for row in table.titles:
            if len(row.filled) >= min(3, len(table.columns)):  # Anything less is only a title.
                report.leave_out(table.place(row), row.cells, "it is above the header")
