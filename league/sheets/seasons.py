"""A season's workbook. Matador wrote its sheets and headings, so nothing about them is guessed."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from games.translation import gettext as _
from league.sheets import limits
from league.sheets.problems import Place, Report, SheetError, SheetProblem, column_letters
from league.sheets.rows import Row, Sheet
from league.sheets.workbooks import COMPOUND_FILE, is_workbook, read_workbook

FRONT_SHEET = "Matador season"
SHEETS = (
    FRONT_SHEET,
    "Competitions",
    "Events",
    "Rounds",
    "Teams",
    "Players",
    "Results",
    "Games",
    "Adjustments",
)
LONGEST_CELL = 32_767


class Line(NamedTuple):
    """A row whose cells are known by their headings, written as `home_score`."""

    sheet: str
    row: Row
    columns: dict[str, int]

    def cell(self, field: str) -> str:
        return self.row.cell(self.columns.get(field))

    def place(self, field: str = "") -> Place:
        column = self.columns.get(field)
        return Place(self.sheet, self.row.number, None if column is None else column_letters(column))


class SeasonBook(NamedTuple):
    sheets: dict[str, list[Line]]
    warnings: tuple[SheetProblem, ...]
    records: Mapping[str, str] = {}  # by a game's cell, its record once that has been refereed


def heading(field: str) -> str:
    return field.replace("_", " ").capitalize()


def is_season(data: bytes) -> bool:
    """By the name of its front sheet, without reading the rest."""
    if data.startswith(COMPOUND_FILE):
        return bytes([len(FRONT_SHEET), 0]) + FRONT_SHEET.encode() in data  # a cell's length takes two bytes
    damage = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OSError)
    with suppress(*damage), zipfile.ZipFile(io.BytesIO(data)) as package:
        for name in {"xl/workbook.xml", "content.xml"}.intersection(package.namelist()):
            with package.open(name) as part:
                return f'name="{FRONT_SHEET}"'.encode() in part.read(limits.MEGABYTE)
    return False


def read_season(data: bytes) -> SeasonBook:
    limits.check_bytes(len(data))
    report = Report()
    sheets: dict[str, list[Line]] = {name: [] for name in SHEETS}
    for sheet in read_workbook(data, report) if is_workbook(data) else ():
        if sheet.name not in sheets:
            report.warn(Place(sheet.name), _("Left out, as a season's workbook has no such sheet."))
        elif sheet.rows:
            sheets[sheet.name] = list(_lines(sheet))
    if len(sheets[FRONT_SHEET]) != 1:
        raise SheetError([SheetProblem(_("It should have a header and one row."), Place(FRONT_SHEET))])
    return SeasonBook(sheets, report.warnings)


def _lines(sheet: Sheet) -> Iterator[Line]:
    header, *rows = sheet.rows
    columns = {"_".join(cell.lower().split()): column for column, cell in enumerate(header.cells) if cell}
    return (Line(sheet.name or "", row, columns) for row in rows)
