from league.sheets.seasons import FRONT_SHEET, is_season
from league.sheets.workbooks import COMPOUND_FILE


def test_an_xls_is_a_season_by_the_name_of_a_sheet_and_not_by_a_cell():
    name = FRONT_SHEET.encode()
    as_a_sheets_name, as_a_cell = b"\x0e\x00" + name, b"\x0e\x00\x00" + name
    assert is_season(COMPOUND_FILE + as_a_sheets_name)
    assert not is_season(COMPOUND_FILE + as_a_cell)
