"""Scores that a spreadsheet took for dates or times: 4-1 became 04-Jan, and 3-0 became Mar-00."""

import datetime as dt
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from league.sheets.cells import simplified, unaccented
from league.sheets.dates import months, read_date
from league.sheets.problems import Unreadable

DAY_MONTH = re.compile(r"(\d\d?)[-./ ]+([a-z]+)\.?")
MONTH_NUMBER = re.compile(r"([a-z]+)[-./ ]+(\d\d?)")
DURATION = re.compile(r"(\d{1,4}):(\d\d):00(?: ([ap])m)?")
FULL_DATE = re.compile(r"(?:\d{5}|\d+([-/.])\w+\1\d+|\d+ [a-z]+ \d{4})(?: 0?0:00(?::00)?)?")
# JavaScript reads 4-1 as April the first of this year, wherever it runs.
SCRIPT_YEAR = 2001


class MangledScores:
    """Undoes the damage to one column. `day_first` is the habit of the spreadsheet that did it."""

    def __init__(self, column: Iterable[str] = (), *, day_first: bool = True) -> None:
        self._column = column
        self._day_first = day_first

    def restore(self, cell: str) -> tuple[int, int] | None:
        text = unaccented(simplified(cell))
        if (found := DAY_MONTH.fullmatch(text)) and found[2] in months():
            return self._as_typed(int(found[1]), months()[found[2]])
        if (found := MONTH_NUMBER.fullmatch(text)) and found[1] in months():
            return months()[found[1]], int(found[2])
        if found := DURATION.fullmatch(text):
            hours = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
            return hours, int(found[2])
        date = self._full_date(text)
        return self._from_date(date) if date else None

    def _from_date(self, date: dt.date) -> tuple[int, int]:
        if date.year == SCRIPT_YEAR:
            return date.month, date.day
        if date.day == 1 and not self._could_be_typed_in(date.year):
            return date.month, date.year % 100
        return self._as_typed(date.day, date.month)

    def _as_typed(self, day: int, month: int) -> tuple[int, int]:
        return (day, month) if self._day_first else (month, day)

    def _could_be_typed_in(self, year: int) -> bool:
        """A day and month get the year of typing. A month and year, such as 5-13, get the first day."""
        if self._years_of_typing:
            return any(abs(year - known) <= 1 for known in self._years_of_typing)
        return SCRIPT_YEAR < year <= dt.datetime.now(dt.UTC).year

    @cached_property
    def _years_of_typing(self) -> set[int]:
        dates = (self._full_date(simplified(cell)) for cell in self._column)
        return {date.year for date in dates if date and date.day > 1}

    def _full_date(self, text: str) -> dt.date | None:
        # Without a year in full, 5-4-3 is a slip of the finger rather than a date.
        with suppress(Unreadable):
            if FULL_DATE.fullmatch(text) and re.search(r"\d{4}|[a-z/]", text) and (date := read_date(text)):
                return date.read(self._day_first) or date.read(not self._day_first)
        return None
