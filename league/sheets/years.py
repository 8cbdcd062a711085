"""Giving their year to dates that were written without one."""

import datetime as dt
import re
from collections.abc import Collection
from contextlib import suppress
from itertools import pairwise

YEARS_IN_NAME = re.compile(r"(?<!\d)((?:19|20)\d\d)(?!\d)( ?[-–/] ?\d\d)?|(?<!\d)(\d\d)[-–/]\d\d(?!\d)")
# A match may be played somewhat before its season's first night.
LEAD = dt.timedelta(days=45)
MIDSUMMER = 7


def opening_of(name: str, days: Collection[dt.date]) -> dt.date | None:
    """The month in which these days begin, in a season so named: the one after their longest break."""
    if not (years := YEARS_IN_NAME.search(name)):
        return None
    ordered = sorted(set(days))
    breaks = pairwise([ordered[-1] - dt.timedelta(days=366), *ordered])
    _, first = max(breaks, key=lambda pair: pair[1] - pair[0])
    year = int(years[1] or f"20{years[3]}")
    is_second_half = bool(years[2] or years[3]) and ordered[-1].month < MIDSUMMER
    return dt.date(year + is_second_half, first.month, 1)


def on_or_after(day: dt.date, since: dt.date) -> dt.date | None:
    """That day of that month, within a year. None for a 29 February that there is not."""
    with suppress(ValueError):
        return day.replace(year=since.year + ((day.month, day.day) < (since.month, since.day)))
    return None
