import datetime as dt
import io
import zipfile
from decimal import Decimal

import pytest
from python_calamine import CalamineWorkbook

from league.sheets import Status, read_results, read_teams, write_csv, write_xlsx

NAMES = ["=1+1", "+44 Club", "-Dashers-", "@Home", "'=quoted", "'Tis Us", '="x"', "{=A1}", 'A, "B"; Café']
writers = pytest.mark.parametrize("write", [write_csv, lambda rows: write_xlsx({"Sheet": rows})])


@writers
def test_any_name_reads_back_unchanged(write):
    assert [row.team for row in read_teams(write([["team"], *zip(NAMES)])).rows] == NAMES


@writers
def test_a_result_reads_back_unchanged(write):
    header = ["round", "date", "time", "home", "away", "home_score", "away_score"]
    cells = [3, dt.date(2025, 9, 2), dt.time(19, 30), "=Crown", "Plough", Decimal("4.50"), Decimal(100)]
    (row,) = read_results(write([header, cells]), need_dates=True).rows
    assert [getattr(row, field) for field in header] == cells


@writers
def test_every_status_reads_back_as_itself(write):
    statuses = [status for status in Status if status is not Status.PLAYED]
    scores = dict.fromkeys([Status.AWARDED_HOME, Status.AWARDED_AWAY, Status.ABANDONED], "3-2")
    rows = [
        ["Crown", None if status is Status.BYE else "Plough", scores.get(status), status]
        for status in statuses
    ]
    reading = read_results(write([["home", "away", "score", "status"], *rows]))
    assert [row.status for row in reading.rows] == statuses


def test_csv_guards_text_but_not_numbers():
    assert write_csv([["=A1", "-3", Decimal("-3.00"), None]]).decode("utf-8-sig") == "'=A1,'-3,-3,\r\n"


def test_a_workbook_holds_no_formula_or_link():
    data = write_xlsx({"Teams": [[*NAMES, "https://example.org"]]})
    sheet = zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")
    assert b"<f" not in sheet
    assert b"hyperlink" not in sheet


def test_sheet_names_are_made_fit_for_excel():
    data = write_xlsx({name: [["x"]] for name in ("2025/26", "2025:26", "x" * 40, "X" * 41, "''")})
    names = CalamineWorkbook.from_filelike(io.BytesIO(data)).sheet_names
    assert names == ["2025-26", "2025-26 (2)", "x" * 31, "X" * 27 + " (2)", "Sheet"]
