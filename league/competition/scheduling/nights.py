"""From week numbers to dates."""

from collections.abc import Collection
from datetime import date, timedelta
from itertools import count, islice


def match_nights(first: date, weeks: int, *, blank: Collection[date] = ()) -> list[date]:
    """The dates of weeks 1 to `weeks`: weekly from `first`, passing over the blank dates."""
    weekly = (first + timedelta(weeks=later) for later in count())
    return list(islice((night for night in weekly if night not in blank), weeks))
