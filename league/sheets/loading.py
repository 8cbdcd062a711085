"""From a file's bytes to its sheets."""

from collections.abc import Callable

from games.reading.decoding import decode
from games.translation import gettext as _
from league.sheets import limits
from league.sheets.delimited import read_text
from league.sheets.problems import WHOLE_FILE, Report, SheetError, SheetProblem
from league.sheets.rows import Sheet
from league.sheets.workbooks import is_workbook, read_workbook


def load(
    data: bytes | str, is_heading: Callable[[str], bool], encoding: str | None, report: Report
) -> list[Sheet]:
    limits.check_bytes(len(data))
    if isinstance(data, bytes) and is_workbook(data):
        sheets = read_workbook(data, report)
    else:
        text = data if isinstance(data, str) else _text(data, encoding, report)
        sheets = [read_text(text, is_heading)]
    if sheets := [sheet for sheet in sheets if sheet.rows]:
        return sheets
    raise SheetError([SheetProblem(_("The file is empty.")), *report.warnings])


def _text(data: bytes, encoding: str | None, report: Report) -> str:
    try:
        text, guess = decode(data, encoding)
    except ValueError as error:
        advice = _("Matador reads CSV, xlsx, xls and ods.")
        raise SheetError([SheetProblem(f"{error} {advice}")]) from error
    if guess:
        message = _(
            "The file was read as %(encoding)s. If names look wrong, choose another encoding in "
            "the preview, or with --encoding."
        )
        report.warn(WHOLE_FILE, message % {"encoding": guess})
    return text
