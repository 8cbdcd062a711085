import pytest

from tests.league.sheets.helpers import lines, matches, refusal, warnings


def one_cell(*cells):
    return lines("home;away;score", *(f"Crown;Plough;{cell}" for cell in cells))


def two_cells(cells):
    return lines("home;away;home score;away score;status", f"Crown;Plough;{cells}")


def outcomes(text, **options):
    return [match.removeprefix("Crown ").removesuffix(" Plough") for match in matches(text, **options)]


def cases(table):
    return [(cell, outcome) for outcome, cells in table.items() for cell in cells]


@pytest.mark.parametrize(
    ("cell", "outcome"),
    cases(
        {
            "5-4": [
                *("5-4", "5 – 4", "5—4", "5:4", "5 v 4", "5x4", "５-４", "5.0-4.0", "'5-4", "5-4*"),
                *("5-4 (1-0)", "5:4 (2:2)", "5-4 aet", "5-4 a.e.t. (4-4, 1-0)", "5:4 n.V.", "FT 5-4"),
            ],
            "1-1": ["4-3 pen. 1-1 a.e.t. (1-1, 0-0)", "1-1 (4-3 pens)", "(4) 1–1 (3)", "1-1, 4-3 on pens"],
            "4.5-4.5": ["4½-4½", "4 ½ - 4 ½", "4,5-4,5", "4 1/2 - 4 1/2"],
            "0.5-0.5": ["½-½", "1/2-1/2"],
            "0-0": ["0-0"],
            "1200-9999": ["1,200-9999"],
            "unplayed": ["", "-", "v", "?", "-:-", "TBC", "not played"],
            "postponed": ["P-P", "p - p", "Postponed", "postponed (snow)", "PPD"],
            "void": ["void", "VOID.", "Cancelled", "abandoned", "3-2 (abandoned)"],
            "home walkover": ["home walkover", "HWO", "w/o (H)", "away forfeit", "Plough conceded", "+/-"],
            "away walkover": ["away w/o", "walkover to Plough", "0-9 (w/o)", "-:+"],
            "both forfeit": ["both forfeit", "double forfeit"],
        }
    ),
)
def test_a_score_in_one_cell(cell, outcome):
    assert outcomes(one_cell(cell)) == [outcome]
    assert not warnings(one_cell(cell))


@pytest.mark.parametrize(
    ("cells", "outcome"),
    cases(
        {
            "5-4": ["5;4", "5.0;4,00", "5e0;4", "5 (2);4 (1)", "5;4;played", "5;4;P", "5;4;a close match"],
            "100-0.5": ["1E+02;½"],
            "unplayed": [";", "-;-", "NA;NA", "0;0;scheduled"],
            "postponed": ["P;P", "postponed;", ";;Postponed", "0;0;postponed"],
            "void": ["void;", "5;4;void"],
            "home walkover": ["w/o;scr", ";forfeit", "+;-", "9;0;walkover", ";;home walkover"],
            "away walkover": ["conceded;", "0;9;away walkover"],
            "both forfeit": ["ff;ff", ";;both forfeit"],
        }
    ),
)
def test_a_score_in_two_cells_with_a_status(cells, outcome):
    assert outcomes(two_cells(cells)) == [outcome]
    assert not warnings(two_cells(cells))


@pytest.mark.parametrize(
    ("text", "outcome", "warning"),
    [
        (one_cell("w/o"), "unplayed", "does not say who gets the match"),
        (two_cells("w/o;w/o"), "unplayed", "does not say who gets the match"),
        (two_cells(";w/o"), "away walkover", "the side whose column it is in"),
        (one_cell("3-0 awd."), "3-0", "awarded"),
        (one_cell("20:00"), "unplayed", "starting time"),
        (two_cells("5;4;postponed"), "5-4", "marked as not played"),
        (lines("home,away,FT,hgoal,vgoal", "Crown,Plough,4-5,5,4"), "5-4", "two different scores"),
    ],
)
def test_a_doubtful_reading_is_said_aloud(text, outcome, warning):
    assert outcomes(text) == [outcome]
    assert warning in warnings(text)


@pytest.mark.parametrize(
    ("cell", "score"),
    cases(
        {
            "4-1": [
                "04-Jan",
                "4 Jan 2025",
                "4-jan",
                "04. Jan",
                "4-ene",
                "Apr-01",
                "2025-01-04",
                "04/01/2025",
                "45661",
            ],
            "1-0": ["Jan-00", "2000-01-01", "01/01/2000", "36526"],
            "4-2": ["2001-04-02"],
            "5-45": ["May-45", "1945-05-01"],
            "5-4": ["05:04:00", "5:04:00 AM"],
        }
    ),
)
def test_a_score_turned_into_a_date_is_restored_with_a_warning(cell, score):
    assert outcomes(one_cell(cell)) == [score]
    assert f"“{cell}” was read as {score}" in warnings(one_cell(cell))


def test_the_year_of_typing_tells_a_day_and_month_from_a_month_and_year():
    assert outcomes(one_cell("2025-01-04", "2025-05-01", "2013-05-01")) == ["4-1", "1-5", "5-13"]


def test_a_spreadsheet_that_puts_the_month_first_did_so_to_the_scores_too():
    assert outcomes(lines("date,home,away,score", "9/23/2025,Crown,Plough,1-Apr")) == ["4-1"]
    assert outcomes(one_cell("1-Apr"), day_first=False) == ["4-1"]


def test_many_such_scores_make_one_warning():
    assert warnings(one_cell(*["04-Jan"] * 12)).endswith("Likewise rows 3, 4, 5, 6, 7, 8, 9, 10 and 3 more.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (one_cell("-1-4"), "negative"),
        (one_cell("5--4"), "negative"),
        (one_cell("10000-4"), "above 9,999"),
        (one_cell("5-4-3"), "not a score"),
        (one_cell("5"), "not a score"),
        (one_cell("5-4 or so"), "not a score"),
        (two_cells("−1;4"), "negative"),
        (two_cells("1e99;4"), "above 9,999"),
        (two_cells("4.1234;4"), "decimal places"),
        (two_cells("0.125;4"), "decimal places"),
        (two_cells("inf;4"), "not a score"),
        (two_cells("5;"), "away score is missing"),
        (two_cells("NaN;4"), "home score is missing"),
        (two_cells("9" * 5000 + ";4"), "not a score"),
    ],
)
def test_a_bad_score_is_refused_with_its_cause(text, cause):
    assert cause in str(refusal(text))
