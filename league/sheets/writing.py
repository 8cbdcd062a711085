"""Rows out, as CSV or xlsx. Text stays text: nothing a user typed can become a formula."""

import csv
import datetime as dt
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import count

from league.competition.numbers import plain

Cell = str | int | Decimal | dt.date | dt.time | None
Rows = Iterable[Sequence[Cell]]

# Text that has apostrophes there already gets one more, since the reader takes one off.
FORMULA = re.compile(r"\s*'*[-=+@]")
NOT_IN_SHEET_NAMES = re.compile(r"[][:*?/\\\0-\x1f]")
LONGEST_SHEET_NAME = 31
FORMATS = {dt.datetime: "yyyy-mm-dd hh:mm", dt.date: "yyyy-mm-dd", dt.time: "hh:mm"}


def write_csv(rows: Rows) -> bytes:
    """UTF-8 with a mark, without which Excel garbles accents. The first row is the header."""
    text = io.StringIO()
    csv.writer(text).writerows(map(csv_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def csv_cell(cell: Cell) -> object:
    if isinstance(cell, str):
        return f"'{cell.lstrip()}" if FORMULA.match(cell) else cell
    if isinstance(cell, dt.datetime | dt.time):
        return f"{cell:%H:%M}" if isinstance(cell, dt.time) else f"{cell:%Y-%m-%d %H:%M}"
    return plain(cell) if isinstance(cell, Decimal) else cell


def write_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """A sheet for each name, with its first row as the header."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "remove_timezone": True}) as book:
        bold = book.add_format({"bold": True})
        formats = {kind: book.add_format({"num_format": code}) for kind, code in FORMATS.items()}
        for name, rows in zip(_sheet_names(sheets), sheets.values(), strict=True):
            sheet = book.add_worksheet(name)
            sheet.set_row(0, None, bold)
            sheet.freeze_panes(1, 0)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    if isinstance(cell, str):
                        sheet.write_string(row, column, cell)
                    else:
                        sheet.write(row, column, cell, formats.get(type(cell)))
            sheet.autofit()
    return file.getvalue()


def _sheet_names(wanted: Iterable[str]) -> list[str]:
    """As near as Excel allows: short, distinct whatever their case, and without some punctuation."""
    names: dict[str, str] = {}
    for name in wanted:
        stem = NOT_IN_SHEET_NAMES.sub("-", name).strip("' ") or "Sheet"
        endings = ("" if number == 1 else f" ({number})" for number in count(1))
        options = (stem[: LONGEST_SHEET_NAME - len(ending)].rstrip("' ") + ending for ending in endings)
        chosen = next(option for option in options if option.lower() not in names)
        names[chosen.lower()] = chosen
    return list(names.values())
