"""Starting times that stand where the score will go."""

import re
from collections.abc import Iterable

CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5][05])(:00)?")
SPOKEN = re.compile(
    r"\d\d?(?:[:.][0-5]\d)? ?[ap]\.?m\.?|\d\d?:[0-5][05]:00 ?pm|\d\d?h(?:[0-5]\d)?|\d\d[:.]\d\d ?(?:h|uhr)",
    re.I,
)
COLON_SCORE = re.compile(r"(\d{1,4}) ?: ?(\d{1,4})(?::00)?")
# A spreadsheet turns the score 4:5 into 04:05:00.
FIRST_HOUR_WITH_SECONDS = 10


def is_time(cell: str) -> bool:
    """Whether it would pass for one, wherever it stood."""
    if clock := CLOCK.fullmatch(cell):
        return not clock[3] or int(clock[1]) >= FIRST_HOUR_WITH_SECONDS
    return bool(SPOKEN.fullmatch(cell))


class KickOffs:
    """19:30 is a score only in a column that has other scores of that size with a colon."""

    def __init__(self, column: Iterable[str]) -> None:
        scores = filter(None, (COLON_SCORE.fullmatch(cell) for cell in column if not is_time(cell)))
        self._highest = max((int(figure) for score in scores for figure in score.groups()), default=0)

    def __contains__(self, cell: str) -> bool:
        if not is_time(cell):
            return False
        score = COLON_SCORE.fullmatch(cell)
        if score is None or re.fullmatch(r"\d+:0\d", cell):  # nobody writes a score as 05
            return True
        return max(map(int, score.groups())) > 2 * self._highest
