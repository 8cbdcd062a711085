"""Dates and times in their usual spellings."""

import datetime as dt
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from games.translation import gettext as _
from league.sheets.cells import NOTHING, simplified, unaccented
from league.sheets.problems import Unreadable, quoted

LANGUAGES = ["en", "es", "pt", "fr", "it", "de", "nl"]
CLOCK = re.compile(
    r"(?<![\d:])(?P<hour>\d\d?)(?:[:h](?P<minute>\d\d)(?::\d\d(?:\.\d+)?)?"
    r"|(?:\.(?P<dotted>\d\d))?(?= ?[ap]\.?m\b))(?: ?(?P<half>[ap])\.?m\b\.?)?"
    r"(?P<zone> ?(?:z|utc|gmt)\b| ?[-+]\d\d:?\d\d$)?"
)
DOTTED_CLOCK = re.compile(r"(?<=\d )(\d\d?)\.(\d\d)$")
BARE_CLOCK = re.compile(r"(\d\d?)(?:[.,]?(\d\d)|[.,](\d))? ?(?:h|hrs|uhr)?")
SERIAL = re.compile(r"(\d{5})([.,]\d+)?")
COMPACT = re.compile(r"((?:18|19|20)\d\d)(\d\d)(\d\d)")
PLAINLY_A_DAY = re.compile(
    r"\D*[^\W\d]\.?,? \d\d?\D*|\D*\d\d?(?:\.|st|nd|rd|th|er)? [^\W\d]\D*|\d\d?\.\d\d?\."
)
ASIDE = re.compile(r"\([^()]*\)")
SERIAL_ZERO = dt.date(1899, 12, 30)
YEARS = range(1850, 2200)
ANY_YEAR = "2000"  # which has a 29 February
MINUTES_A_DAY = 24 * 60
MONTHS = "january february march april may june july august september october november december"


@cache
def months() -> dict[str, int]:
    """By name, without accents. They are dateparser's, whose parser would take 5-4 for a date."""
    from dateparser.languages.loader import default_loader  # slow to import, and most dates have no words

    return {
        unaccented(name).lower()[:length]: number
        for locale in default_loader.get_locales(languages=LANGUAGES)
        for number, month in enumerate(MONTHS.split(), 1)
        for name in locale.info[month]
        for length in (4, None)
    }


class WrittenDate(NamedTuple):
    """What a cell may mean. Either reading is None where there is no such day."""

    day_first: dt.date | None
    month_first: dt.date | None
    time: dt.time | None = None
    has_zone: bool = False
    has_year: bool = True  # Without one, the readings are in ANY_YEAR.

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
    words = re.findall("[a-z]{3,}", text)[::-1] if 0 < len(numbers) < 3 else []
    month = next(filter(None, (months().get(word) for word in words)), None)
    has_year = len(numbers) + bool(month) != 2 or any(len(part) > 2 for part in numbers)
    readings = _readings(numbers if has_year else [*numbers, ANY_YEAR], month)
    if not any(readings):
        raise Unreadable(
            _("%(cell)s is not a date. Write it like 2025-09-23 or 23 Sep 2025.") % {"cell": quoted(cell)}
        )
    time = _time_on(clock, cell) if clock else None
    return WrittenDate(
        *readings, None if time == dt.time() else time, bool(clock and clock["zone"]), has_year
    )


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
    return Unreadable(_("%(cell)s is not a time. Write it like 20:00 or 8pm.") % {"cell": quoted(cell)})


def is_date(cell: str) -> bool:
    """Outside a column of dates, one with no year must be plainly one: 5-4 and 04-Jan may be scores."""
    try:
        date = read_date(cell)
    except Unreadable:
        return False
    return date is not None and (date.has_year or bool(PLAINLY_A_DAY.fullmatch(CLOCK.sub("", cell))))
