"""Giving their year to dates that were written without one."""

import datetime as dt
import re
from collections.abc import Collection
from contextlib import suppress
from itertools import pairwise

YEARS_IN_NAME = re.compile(r"(?<!\d)((?:19|20)\d\d)(?!\d)( ?[-–/] ?\d\d)?|(?<!\d)(\d\d)[-–/]\d\d(?!\d)")
# A match may be played somewhat before its season's first night.
LEAD = dt.timedelta(days=45)
JULY = 7


def opening_of(name: str, days: Collection[dt.date]) -> dt.date | None:
    """When these days begin, in a season so named. In "2026-27", those that end by the summer are of 2027."""
    if not (years := YEARS_IN_NAME.search(name)):
        return None
    first = _first_of(days)
    is_second_half = (
        (years[2] or years[3]) and first == min(days) and first.month < JULY and max(days).month <= JULY + 1
    )
    return dt.date(int(years[1] or f"20{years[3]}") + bool(is_second_half), first.month, 1)


def opening_beside(known: dt.date, days: Collection[dt.date]) -> dt.date:
    """When these days begin, if they are of the same season as a date that has its year."""
    first = _first_of([*days, known.replace(year=min(days).year)])
    return dt.date(known.year - (first.month > known.month), first.month, 1)


def _first_of(days: Collection[dt.date]) -> dt.date:
    """The one that follows their longest break."""
    ordered = sorted(set(days))
    breaks = pairwise([ordered[-1] - dt.timedelta(days=366), *ordered])
    return max(breaks, key=lambda pair: pair[1] - pair[0])[1]


def on_or_after(day: dt.date, since: dt.date) -> dt.date | None:
    """That day of that month, within a year. None for a 29 February that there is not."""
    with suppress(ValueError):
        return day.replace(year=since.year + ((day.month, day.day) < (since.month, since.day)))
    return None
