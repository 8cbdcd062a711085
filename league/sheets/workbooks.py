"""xlsx, xls and ods."""

import datetime as dt
import io
import zipfile
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from league.sheets import limits
from league.sheets.grid import Row, Sheet
from league.sheets.problems import Place, Problem, Report, SheetError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def read_workbook(data: bytes, report: Report) -> list[Sheet]:
    from python_calamine import CalamineError, PasswordError

    try:
        return list(_sheets(data, report))
    except PasswordError:
        raise SheetError([Problem("The workbook has a password. Save a copy without one.")]) from None
    except (CalamineError, zipfile.BadZipFile, zlib.error) as error:
        message = "The file is damaged, or not a spreadsheet. Open it and save it again as xlsx or CSV."
        raise SheetError([Problem(message)]) from error


def _sheets(data: bytes, report: Report) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            report.warn(Place(about.name), "Left out, as it is hidden.")
        elif about.typ == SheetTypeEnum.WorkSheet:
            yield Sheet(about.name, _rows(book.get_sheet_by_name(about.name)))


def _rows(sheet: "CalamineSheet") -> list[Row]:
    grid = [list(map(_text, values)) for values in sheet.to_python(skip_empty_area=False)]
    limits.check_extent(rows=len(grid))
    return [Row(number, cells) for number, cells in enumerate(grid, 1) if any(cells)]


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, dt.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)
