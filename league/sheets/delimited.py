"""CSV, TSV and pasted cells."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from games.translation import gettext as _
from league.sheets import limits
from league.sheets.names import storable
from league.sheets.problems import Place, SheetError, SheetProblem
from league.sheets.rows import Row, Sheet

SEPARATORS = "\t;|,"  # The least likely to be part of a cell comes first.
NO_SEPARATOR = "\x1f"
SAMPLE_LINES = 60
SPREADSHEET_HEIGHT = 2**20
DECLARED = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
MARKUP = re.compile(r'\s*(?:<(?:\?xml|!doctype|html|table)|\{\s*"|\[\s*\{)', re.IGNORECASE)
RULE = re.compile(r"(?:```|~~~)\w*|:?[-=]{2,}:?")
KEPT_AS_TEXT = re.compile(r"""'('*[-=+@].*)|="([^"]*)\"""", re.DOTALL)


def read_text(text: str, is_heading: Callable[[str], bool]) -> Sheet:
    text = storable(text).replace("\ufeff", "").rstrip("\x1a")
    if text.startswith("%PDF"):
        raise SheetError(
            [SheetProblem(_("The file is a PDF, not a spreadsheet. Use CSV, xlsx, xls or ods."))]
        )
    if MARKUP.match(text):
        message = _(
            "The file is a web page, XML or JSON. Open it in a spreadsheet and save it as CSV or xlsx."
        )
        raise SheetError([SheetProblem(message)])
    if (lines := max(text.count("\n"), text.count("\r"))) > SPREADSHEET_HEIGHT:
        limits.check_extent(rows=lines)
    if declared := DECLARED.match(text):
        text = text[declared.end() :]  # A spreadsheet hides this line, so it has no row number.
    separator = declared[1] if declared else _separator(text, is_heading)
    if lines > limits.MAX_ROWS:
        limits.check_extent(rows=_count_rows(text, separator))
    return Sheet(None, list(_rows(text, separator)))


def _count_rows(text: str, separator: str) -> int:
    """Up to just past the limit, and with no Python run for each row."""
    records = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error, ValueError):  # Reading it in earnest will say where.
        filled = filter(str.strip, map("".join, records))
        return len(list(islice(filled, limits.MAX_ROWS + 2)))
    return 0


def _separator(text: str, is_heading: Callable[[str], bool]) -> str:
    """The one that makes a header, or else one that most lines have."""
    lines = list(islice(filter(str.strip, text[:100_000].splitlines()), SAMPLE_LINES))
    split = {mark: [next(csv.reader([line], delimiter=mark)) for line in lines] for mark in SEPARATORS}
    headings = {
        mark: max((sum(map(is_heading, cells)) for cells in rows if len(cells) > 1), default=0)
        for mark, rows in split.items()
    }
    if headings[best := max(SEPARATORS, key=headings.__getitem__)] > 1:
        return best
    one_column = bool(lines) and is_heading(lines[0]) and all(len(rows[0]) == 1 for rows in split.values())
    for mark, rows in split.items():
        if sum(len(cells) > 1 for cells in rows) > len(lines) / 2 and not (one_column and mark == ","):
            return mark
    if headings[best] and not one_column:
        return best
    return "\t" if "\t" in text else NO_SEPARATOR


def _rows(text: str, separator: str) -> Iterator[Row]:
    guarded = "'" in text or '="' in text
    rows = size = 0
    for number, record in enumerate(_records(text, separator), 1):
        cells = list(map(str.strip, record))
        first = next(filter(None, cells), None)
        if first is None or (RULE.fullmatch(first) and all(map(RULE.fullmatch, filter(None, cells)))):
            continue
        rows, size = rows + 1, size + len(cells)
        limits.check_extent(rows=rows, cells=size)
        yield Row(number, [_unguarded(c) if c[:1] in "'=" else c for c in cells] if guarded else cells)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
    start, number = 0, 1
    with suppress(csv.Error):
        for record in reader:
            if reader.line_num > start + 1:
                # Only a strict reading notices a stray quote swallowing the rows below it.
                list(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            yield record
            start, number = reader.line_num, number + 1
        return
    message = _('A quotation mark (") opens a cell and is never closed, or the cell is far too long.')
    raise SheetError([SheetProblem(message, Place(row=number))])


def _unguarded(cell: str) -> str:
    """Without the apostrophe or ="…" that stops a spreadsheet from taking it for a formula or a date."""
    guard = KEPT_AS_TEXT.fullmatch(cell)
    return (guard[1] or guard[2]) if guard else cell
