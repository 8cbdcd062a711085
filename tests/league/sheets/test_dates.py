import datetime as dt

import pytest

from league.sheets import DayOrderNeeded, read_results
from tests.league.sheets.helpers import lines, refusal, warnings


def under(heading, *cells):
    return lines(f"{heading};home;away", *(f"{cell};Home {n};Away {n}" for n, cell in enumerate(cells)))


def dates(*cells, **options):
    return [str(row.date) for row in read_results(under("date", *cells), **options).rows]


@pytest.mark.parametrize(
    "cell",
    [
        *("2025-09-23", "2025/9/23", "20250923", "23/09/2025", "23.9.25", "9/23/25", "45923", "23-Sep-25"),
        *("Tue Sep 23 2025", "Tuesday 23rd September 2025", "Sept. 23, 2025", "(Tue) 23 Sep 2025 (W39)"),
        *("mar, 23 de septiembre de 2025", "Di. 23.09.2025", "2025-09-23 00:00:00", "2025年9月23日"),
    ],
)
def test_a_date_in_its_usual_spellings(cell):
    (row,) = read_results(under("Date (dd/mm/yyyy)", cell), need_dates=True).rows
    assert (row.date, row.time) == (dt.date(2025, 9, 23), None)


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        *(("time", c) for c in ("19:30", "19:30:00", "7.30pm", "7:30 PM", "19.3", "19h30", "1930", "0.8125")),
        *(("date", c) for c in ("23/09/2025 19:30", "2025-09-23T19:30:00+01:00", "23.09.2025 19.30")),
        *(("date", c) for c in ("45923.8125", "Sep 23 2025 - 7:30pm")),
    ],
)
def test_a_time_in_its_usual_spellings(heading, cell):
    assert read_results(under(heading, cell), need_dates=True).rows[0].time == dt.time(19, 30)


def test_one_telling_date_settles_the_whole_column():
    assert dates("02/09/96", "23/09/96") == ["1996-09-02", "1996-09-23"]
    assert dates("02/09/25", "09/23/25") == ["2025-02-09", "2025-09-23"]


def test_an_order_that_cannot_be_told_is_asked_for_only_where_dates_matter():
    assert dates("02/09/2025", "03/03/2025") == ["None", "2025-03-03"]
    error = refusal(under("date", "02/09/2025", "09/09/2025", "07/10/2025"), need_dates=True)
    assert isinstance(error, DayOrderNeeded)
    assert [problem.place.row for problem in error.problems] == [2]
    assert dates("02/09/2025", need_dates=True, day_first=True) == ["2025-09-02"]
    assert dates("02/09/2025", need_dates=True, day_first=False) == ["2025-02-09"]


def test_a_date_in_the_other_order_is_a_problem():
    error = refusal(under("date", "23/09/2025", "30/09/2025", "10/14/2025"), need_dates=True)
    assert str(error).startswith("Row 4, column A: “10/14/2025” is not a date with the day first")


@pytest.mark.parametrize(
    ("heading", "cell", "cause"),
    [("date", "31/02/2025", "not a date"), ("time", "25:00", "not a time")],
)
def test_a_bad_date_stops_only_a_caller_who_needs_dates(heading, cell, cause):
    assert cause in warnings(under(heading, cell))
    assert cause in str(refusal(under(heading, cell), need_dates=True))


@pytest.mark.parametrize(
    "cell", ["23 Sep", "Sept 23", "Martes 23 de Septiembre", "23/9", "23.09.", "Tue 23rd Sep"]
)
def test_a_date_with_no_year_is_left_to_a_caller_who_can_supply_one(cell):
    assert "has no year" in str(refusal(under("date", cell), need_dates=True))
    (row,) = read_results(under("date", cell), need_dates=True, need_years=False).rows
    assert (row.date, row.day.month, row.day.day) == (None, 9, 23)


def test_a_date_still_to_be_fixed_is_empty():
    assert dates("TBC", "", "postponed", need_dates=True) == ["None"] * 3


def test_rounds_are_numbers_however_they_are_written():
    text = under("round", "3", "3.0", "Week 3", "R3", "3. Spieltag", "?", "Round of 16")
    assert [row.round for row in read_results(text).rows] == [3, 3, 3, 3, 3, None, None]
    assert warnings(text).startswith("Row 8, column A: “Round of 16” is not a round's number")
