"""A season checks itself. Whatever is inconsistent in it is a warning, whichever door let it in."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from league.competition.checks import dates, meetings, nights, places
from league.competition.checks.facts import Season
from league.competition.checks.findings import Code, SeasonWarning

__all__ = ["Code", "Season", "SeasonWarning", "added", "warnings_in"]

CHECKS = (
    places.two_divisions,
    dates.outside_season,
    nights.double_booked,
    nights.over_capacity,
    meetings.wrong_meetings,
    places.stale_qualifiers,
)


def warnings_in(season: Season) -> list[SeasonWarning]:
    """Likely causes come before their effects."""
    return [warning for check in CHECKS for warning in check(season)]


def added(before: Iterable[SeasonWarning], after: Sequence[SeasonWarning]) -> list[SeasonWarning]:
    """Those that are new or worse. One that is only reworded, or partly mended, is neither."""
    stood: Counter[Hashable] = Counter()
    for warning in before:
        stood |= Counter({**warning.implied, **warning.faults})
    return [each for each in after if any(size > stood[fault] for fault, size in each.faults.items())]
