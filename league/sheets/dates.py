"""Dates and times in their usual spellings."""

import datetime as dt
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from league.sheets.cells import NOTHING, simplified, unaccented
from league.sheets.problems import Unreadable, quoted

# English, Spanish, Portuguese, French, Italian, German and Dutch.
MONTH_NAMES = (
    "january enero janeiro janvier gennaio januar januari janner",
    "february febrero fevereiro fevrier febbraio februar februari",
    "march marzo marco mars marz mrz maart mrt",
    "april abril avril aprile",
    "may mayo maio mai maggio mei",
    "june junio junho juin giugno juni",
    "july julio julho juillet luglio juli",
    "august agosto aout augustus",
    "september septiembre setembro septembre settembre",
    "october octubre outubro octobre ottobre oktober",
    "november noviembre novembro novembre",
    "december diciembre dezembro decembre dicembre dezember",
)
MONTHS = {
    name[:length]: month
    for month, names in enumerate(MONTH_NAMES, 1)
    for name in names.split()
    for length in (3, 4, None)
    if name[:length] != "jui"
}
CLOCK = re.compile(
    r"(?<![\d:])(?P<hour>\d\d?)(?:[:h](?P<minute>\d\d)(?::\d\d(?:\.\d+)?)?"
    r"|(?:\.(?P<dotted>\d\d))?(?= ?[ap]\.?m\b))(?: ?(?P<half>[ap])\.?m\b\.?)?"
    r"(?P<zone> ?(?:z|utc|gmt)\b| ?[-+]\d\d:?\d\d$)?"
)
DOTTED_CLOCK = re.compile(r"(?<=\d )(\d\d?)\.(\d\d)$")
BARE_CLOCK = re.compile(r"(\d\d?)(?:[.,]?(\d\d)|[.,](\d))? ?(?:h|hrs|uhr)?")
SERIAL = re.compile(r"(\d{5})([.,]\d+)?")
COMPACT = re.compile(r"((?:18|19|20)\d\d)(\d\d)(\d\d)")
ASIDE = re.compile(r"\([^()]*\)")
SERIAL_ZERO = dt.date(1899, 12, 30)
YEARS = range(1850, 2200)
MINUTES_A_DAY = 24 * 60


class WrittenDate(NamedTuple):
    """What a cell may mean. Either reading is None where there is no such day."""

    day_first: dt.date | None
    month_first: dt.date | None
    time: dt.time | None = None
    has_zone: bool = False

    def read(self, day_first: bool | None) -> dt.date | None:
        if day_first is None:
            return self.day_first if self.day_first == self.month_first else None
        return self.day_first if day_first else self.month_first


def settle_order(dates: Iterable[WrittenDate]) -> bool | None:
    """True if a column has the day first, False if the month, and None if it does not show which."""
    votes = sum((date.month_first is None) - (date.day_first is None) for date in dates)
    return votes > 0 if votes else None


def read_date(cell: str) -> WrittenDate | None:
    text = unaccented(simplified(cell))
    if text in NOTHING:
        return None
    if serial := SERIAL.fullmatch(text):
        day = SERIAL_ZERO + dt.timedelta(int(serial[1]))
        return WrittenDate(day, day, _part_of_day(serial[2] or "0"))
    text = DOTTED_CLOCK.sub(r"\1:\2", text)
    clock = CLOCK.search(text)
    text = COMPACT.sub(r"\1-\2-\3", ASIDE.sub(" ", CLOCK.sub(" ", text)))
    numbers = re.findall(r"\d+", text)
    # The last, because "mar" before a date is Tuesday in several languages.
    month = next((MONTHS[word] for word in re.findall("[a-z]+", text)[::-1] if word in MONTHS), None)
    if len(numbers) + bool(month) == 2 and all(len(part) <= 2 for part in numbers):
        raise Unreadable(f"The date {quoted(cell)} has no year.")
    readings = _readings(numbers, month)
    if not any(readings):
        raise Unreadable(f"{quoted(cell)} is not a date. Write it like 2025-09-23 or 23 Sep 2025.")
    time = _time_on(clock, cell) if clock else None
    return WrittenDate(*readings, None if time == dt.time() else time, bool(clock and clock["zone"]))


def _readings(numbers: list[str], month: int | None) -> tuple[dt.date | None, dt.date | None]:
    match numbers:
        case [first, second, third] if len(first) == 4:
            date = _date(first, second, third)
        case [first, second, year]:
            return _date(year, second, first), _date(year, first, second)
        case [first, second] if month:
            date = _date(first, month, second) if len(first) == 4 else _date(second, month, first)
        case _:
            date = None
    return date, date


def _date(year: str, month: str | int, day: str) -> dt.date | None:
    century = 0 if len(year) != 2 else 2000 if int(year) < 50 else 1900
    with suppress(ValueError, OverflowError):
        if century + int(year) in YEARS:
            return dt.date(century + int(year), int(month), int(day))
    return None


def read_time(cell: str) -> dt.time | None:
    text = simplified(cell)
    if text in NOTHING:
        return None
    if clock := CLOCK.search(text):
        return _time_on(clock, cell)
    if re.fullmatch(r"0[.,]\d+", text):
        return _part_of_day(text)
    if bare := BARE_CLOCK.fullmatch(text):
        # A spreadsheet drops the last nought of 19.30.
        return _time(int(bare[1]), int(bare[2] or f"{bare[3] or 0}0"), cell)
    raise _not_a_time(cell)


def _time_on(clock: re.Match[str], cell: str) -> dt.time:
    hour = int(clock["hour"])
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    return _time(hour, int(clock["minute"] or clock["dotted"] or 0), cell)


def _time(hour: int, minute: int, cell: str) -> dt.time:
    if hour > 23 or minute > 59:
        raise _not_a_time(cell)
    return dt.time(hour, minute)


def _part_of_day(fraction: str) -> dt.time | None:
    minutes = round(float(fraction.replace(",", ".")) * MINUTES_A_DAY) % MINUTES_A_DAY
    return dt.time(*divmod(minutes, 60)) if minutes else None


def _not_a_time(cell: str) -> Unreadable:
    return Unreadable(f"{quoted(cell)} is not a time. Write it like 20:00 or 8pm.")


def is_date(cell: str) -> bool:
    try:
        return read_date(cell) is not None
    except Unreadable:
        return False
