"""Every result of a division at a glance: home sides down, away sides across."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.dates import written_date
from league.models import Competition, Entry, Fixture
from league.queries.listings import listed
from league.queries.outcomes import as_it_counts


class Meeting(NamedTuple):
    fixture: int
    words: str
    look: str  # the side that won, "level", or "open" where nobody did
    remark: str = ""


class GridRow(NamedTuple):
    entry: Entry
    cells: list[list[Meeting] | None]  # None where a team would meet itself


def grid(competition: Competition, entries: Sequence[Entry], homes: Sequence[Entry]) -> list[GridRow]:
    """The rows for `homes`, with a column for each of `entries`."""
    meetings = defaultdict(list)
    for fixture in listed(competition.fixtures.filter(home__in=homes)):
        meetings[fixture.home_id, fixture.away_id].append(_meeting(fixture))
    return [
        GridRow(home, [None if home.pk == away.pk else meetings[home.pk, away.pk] for away in entries])
        for home in homes
    ]


def _meeting(fixture: Fixture) -> Meeting:
    counted = as_it_counts(fixture)
    if counted.is_shut:
        is_drawn = counted.verdict(Side.HOME) == "drawn"
        return Meeting(
            fixture.pk, counted.score, counted.winner or ("level" if is_drawn else "open"), counted.remark
        )
    day = written_date(localdate(fixture.starts_at), "j M") if fixture.starts_at else _("v")
    return Meeting(fixture.pk, day, "open")
