"""xlsx, xls and ods."""

import datetime as dt
import io
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from games.translation import gettext as _
from games.translation import gettext_noop
from league.sheets import limits
from league.sheets.names import storable
from league.sheets.problems import Place, Report, SheetError, SheetProblem
from league.sheets.rows import Row, Sheet

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

    from league.sheets.preflight import Range

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
DAMAGED = gettext_noop("The file is damaged, or not a spreadsheet. Open it and save it again as xlsx or CSV.")


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def read_workbook(data: bytes, report: Report) -> list[Sheet]:
    from python_calamine import PasswordError

    from league.sheets.preflight import checked_xls, checked_zip

    try:
        checked, merged = checked_zip(data) if data.startswith(ZIP) else (checked_xls(data), {})
        return list(_sheets(checked, merged, report))
    except (SheetError, KeyboardInterrupt, SystemExit):
        raise
    except PasswordError:
        raise SheetError([SheetProblem(_("The workbook has a password. Save a copy without one."))]) from None
    except BaseException as error:
        # Damage raises a dozen kinds of error, and a panic in calamine's Rust is not even an Exception.
        raise SheetError([SheetProblem(_(DAMAGED))]) from error


def _sheets(data: bytes, merged: "dict[int, list[Range]]", report: Report) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    rows = cells = 0
    for index, about in enumerate(book.sheets_metadata):
        if about.visible != SheetVisibleEnum.Visible:
            report.warn(Place(storable(about.name)), _("Left out, as it is hidden."))
        elif about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            bottom, right = sheet.end or (0, 0)
            rows, cells = rows + sheet.height, cells + (bottom + 1) * (right + 1)
            limits.check_extent(rows=rows, cells=cells)
            yield Sheet(
                storable(about.name), _rows(sheet, merged.get(index) or sheet.merged_cell_ranges or ())
            )


def _rows(sheet: "CalamineSheet", merged: "Iterable[Range]") -> list[Row]:
    grid = [list(map(_text, values)) for values in sheet.to_python(skip_empty_area=False)]
    # A date merged down the side of a night's matches belongs to each of them.
    for (top, left), (bottom, _right) in merged:
        for cells in grid[top + 1 : bottom + 1]:
            if any(cells) and left < len(cells):
                cells[left] = grid[top][left]
    return [Row(number, cells) for number, cells in enumerate(grid, 1) if any(cells)]


def _text(value: object) -> str:
    if isinstance(value, str):
        return storable(value).strip()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, dt.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)
