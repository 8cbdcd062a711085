"""When each match is played: its round, date and time."""

import datetime as dt
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from games.translation import gettext as _
from league.sheets.cells import NOTHING, simplified, whole_number
from league.sheets.dates import WrittenDate, read_date, read_time, settle_order
from league.sheets.problems import Report, Unreadable, quoted
from league.sheets.records import Record
from league.sheets.scores import read_words

Value = TypeVar("Value")

ROUND_WORD = (
    "round|rd|r|(?:match ?|game ?)?week|wk|w|gw|match ?day|md"
    "|jornada|semana|ronda|spieltag|runde|journée|giornata"
)
NAMED_ROUND = re.compile(
    rf"(?:{ROUND_WORD}|regular season)[-. #]*(\d+)|(\d+)(?:\.a?|st|nd|rd|th|ª|a|e)? ?(?:{ROUND_WORD})"
)
MAX_ROUND = 9999


def named_round(cell: str) -> int | None:
    found = NAMED_ROUND.fullmatch(simplified(cell))
    return int(found[1] or found[2]) if found else None


def _read_round(cell: str) -> int | None:
    if simplified(cell) in NOTHING:
        return None
    value = whole_number(cell)
    if value is None:
        value = named_round(cell)
    if value is None or not 1 <= value <= MAX_ROUND:
        raise Unreadable(_("%(cell)s is not a round's number.") % {"cell": quoted(cell)})
    return value


def _remembered(reader: Callable[[str], Value]) -> Callable[[str], Value | Unreadable | None]:
    """A column repeats a few values thousands of times."""

    @cache
    def read(cell: str) -> Value | Unreadable | None:
        try:
            return reader(cell)
        except Unreadable as fault:
            return None if read_words(cell) else fault

    return read


class Start(NamedTuple):
    date: dt.date | None = None
    time: dt.time | None = None
    day: dt.date | None = None  # in place of a date that has no year


class Calendar:
    """Reads dates in the order that the whole column shows. Unless `strict`, bad ones are only left out."""

    def __init__(
        self,
        records: Sequence[Record],
        report: Report,
        *,
        day_first: bool | None,
        strict: bool,
        need_years: bool,
    ):
        self._report, self._strict, self._need_years = report, strict, need_years
        self._date = _remembered(read_date)
        self._time = _remembered(read_time)
        self._round = _remembered(_read_round)
        dates = map(self._date, {record.values["date"] for record in records})
        shown = settle_order(date for date in dates if isinstance(date, WrittenDate))
        self.day_first = shown if day_first is None else day_first

    def round(self, record: Record) -> int | None:
        value = self._round(record.values["round"])
        if isinstance(value, Unreadable):
            so = _("The match has no round.")
            self._report.warn(record.place("round"), f"{value} {so}", topic="no round")
            return None
        return value

    def start(self, record: Record) -> Start:
        written = self._checked(self._date(record.values["date"]), record, "date")
        time = self._checked(self._time(record.values["time"]), record, "time")
        if written is None:
            return Start(time=time)
        if self._need_years and not written.has_year:
            message = _("The date %(cell)s has no year.") % {"cell": quoted(record.values["date"])}
            self._report.refuse(record.place("date"), message)
        date = written.read(self.day_first)
        if date is None and self._strict:
            self._refuse_order(record)
        if written.has_zone and self._strict:
            message = _("The time was taken as written, and its time zone ignored.")
            self._report.warn(record.place("date"), message, topic="zone")
        time = time or written.time
        return Start(date, time) if written.has_year else Start(None, time, date)

    def _checked(self, value: Value | Unreadable | None, record: Record, field: str) -> Value | None:
        if not isinstance(value, Unreadable):
            return value
        if self._strict:
            self._report.refuse(record.place(field), str(value))
        else:
            self._report.warn(record.place(field), str(value), topic=f"bad {field}")
        return None

    def _refuse_order(self, record: Record) -> None:
        cell, place = quoted(record.values["date"]), record.place("date")
        if self.day_first:
            message = _("%(cell)s is not a date with the day first, as the others are read.")
        elif self.day_first is not None:
            message = _("%(cell)s is not a date with the month first, as the others are read.")
        elif self._report.needs_day_order:
            return
        else:
            self._report.needs_day_order = True
            message = _("Dates such as %(cell)s do not show whether the day or month is first.")
        self._report.refuse(place, message % {"cell": cell})
