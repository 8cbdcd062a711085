import datetime as dt
from pathlib import Path

import pytest

from league.sheets import read_results, read_teams, write_xlsx
from league.sheets.limits import MAX_UNPACKED_BYTES
from tests.league.sheets.helpers import matches, refusal, warnings, xlsx, zipped

HEADER = ["Home", "Away", "Score"]
XLS = (Path(__file__).parent / "files/results.xls").read_bytes()


def ods(*rows):
    table = f'<table:table table:name="Results">{"".join(rows)}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


def ods_row(*texts, times=1, attributes=""):
    cell = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'
    cells = "".join(cell.format(attributes if text == texts[-1] else "", text) for text in texts)
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def one_match(write_score):
    def fill(book):
        sheet = book.add_worksheet("Results")
        sheet.write_row("A1", HEADER)
        sheet.write_row("A2", ["Crown", "Plough"])
        write_score(book, sheet)

    return xlsx(fill)


def test_an_xls_is_read_from_wherever_its_table_starts():
    assert matches(XLS) == ["Crown 5-4 Plough", "Plough 4-1 King’s Café"]
    assert read_results(XLS).rows[0].date == dt.date(2025, 9, 23)
    assert warnings(XLS).startswith("Sheet “Results”, row 5, column E: A spreadsheet turned")


def test_an_ods_is_read_despite_its_million_empty_rows():
    padding = (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    assert matches(ods(ods_row(*HEADER), ods_row("Crown", "Plough", "5-4"), padding)) == ["Crown 5-4 Plough"]


def test_a_date_and_a_time_merged_downwards_in_an_ods_belong_to_each_row():
    merged = '<table:table-cell office:value-type="string" table:number-rows-spanned="2">'
    merged += "<text:p>{}</text:p></table:table-cell>"
    start = 'number-rows-repeated="1">'
    first = ods_row("Crown", "Plough").replace(
        start, start + merged.format("2026-10-01") + merged.format("20:00")
    )
    second = ods_row("Bell", "Fox").replace(
        start, start + '<table:covered-table-cell table:number-columns-repeated="2"/>'
    )
    data = ods(ods_row("Date", "Time", "Home", "Away"), first, second, ods_row("", "", "Ship", "Swan"))
    starts = [(row.date, row.time) for row in read_results(data).rows]
    assert starts == [(dt.date(2026, 10, 1), dt.time(20))] * 2 + [(None, None)]


@pytest.mark.parametrize(("code", "minutes", "score"), [("h:mm", 304, "5-4"), ("[h]:mm:ss", 1510, "25-10")])
def test_a_score_that_became_a_time_is_restored(code, minutes, score):
    data = one_match(lambda book, s: s.write("C2", minutes / 1440, book.add_format({"num_format": code})))
    assert matches(data) == [f"Crown {score} Plough"]


def test_a_formula_gives_its_value_and_its_error_is_not_taken_for_an_unplayed_match():
    assert matches(one_match(lambda _, s: s.write_formula("C2", "=D9", None, "5-4"))) == ["Crown 5-4 Plough"]
    broken = [
        one_match(lambda _, sheet: sheet.write_formula("C2", "=D9", None, "#REF!")),
        ods(
            ods_row(*HEADER),
            ods_row(
                "Crown", "Plough", "#REF!", attributes=' office:string-value="" calcext:value-type="error"'
            ),
        ),
    ]
    for data in broken:
        assert str(refusal(data)).startswith("Sheet “Results”, row 2, column C: “#REF!” is not a score")


def test_a_date_merged_down_the_side_belongs_to_each_match():
    def fill(book):
        sheet = book.add_worksheet()
        for row, cells in enumerate([["Date", *HEADER], ["", "Crown", "Plough"], ["", "Swan", "Bell"]]):
            sheet.write_row(row, 0, cells)
        sheet.merge_range("A2:A3", "23 Sep 2025")

    assert [row.date for row in read_results(xlsx(fill)).rows] == [dt.date(2025, 9, 23)] * 2


def test_every_sheet_of_results_is_read_and_the_others_are_mentioned():
    data = write_xlsx(
        {
            "Notes": [["Subs are due"]],
            "September": [HEADER, ["Crown", "Plough", "5-4"]],
            "October": [["Score", "Home", "Away"], ["3-6", "Plough", "Crown"]],
        }
    )
    assert matches(data) == ["Crown 5-4 Plough", "Plough 3-6 Crown"]
    assert {row.division for row in read_results(data).rows} == {None}
    assert warnings(data) == "Sheet “Notes”: Left out, as it does not look like a sheet of results."


def test_sheets_that_share_no_team_are_divisions():
    data = write_xlsx(
        {"Town": [HEADER, ["Crown", "Plough", "5-4"]], "Vale": [HEADER, ["Swan", "Bell", "3-6"]]}
    )
    assert [row.division for row in read_results(data).rows] == ["Town", "Vale"]
    assert "Each sheet was read as a division" in warnings(data)


def test_a_hidden_sheet_is_left_out_aloud():
    def fill(book):
        for name in ("Now", "Old"):
            sheet = book.add_worksheet(name)
            sheet.write_row("A1", HEADER)
            sheet.write_row("A2", [name, "Plough", "5-4"])
        sheet.hide()

    assert matches(xlsx(fill)) == ["Now 5-4 Plough"]
    assert warnings(xlsx(fill)) == "Sheet “Old”: Left out, as it is hidden."


def test_teams_come_from_the_sheet_named_for_them():
    data = write_xlsx({"Players": [["Name", "Team"], ["Ann", "Swan"]], "Teams": [["Team"], ["Crown"]]})
    assert [row.team for row in read_teams(data).rows] == ["Crown"]


def test_a_small_file_that_would_fill_the_memory_is_refused():
    assert "5,000,000 cells" in str(refusal(one_match(lambda _, sheet: sheet.write("XFD5000", "x"))))
    assert "200,000 rows" in str(refusal(one_match(lambda _, sheet: sheet.write("A1048576", "x"))))
    wide = ods_row("x", times=90_000, attributes=' table:number-columns-repeated="1000"')
    assert "5,000,000 cells" in str(refusal(ods(wide)))
    assert "unpacks to more than 100 MB" in str(refusal(zipped({"a.xml": bytes(MAX_UNPACKED_BYTES + 1)})))


@pytest.mark.parametrize(
    "data", [write_xlsx({"A": [HEADER]})[:-200], XLS[:1000], zipped({"word/document.xml": "<a/>"})]
)
def test_a_damaged_workbook_is_refused(data):
    assert "damaged, or not a spreadsheet" in str(refusal(data))
