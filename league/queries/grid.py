"""Every result of a division at a glance: home sides down, away sides across."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.models import Competition, Entry, Fixture
from league.queries.played import voided


class Meeting(NamedTuple):
    fixture: int
    words: str
    look: str  # the side that won, "level", or "open" where nothing counts


class GridRow(NamedTuple):
    entry: Entry
    cells: list[list[Meeting] | None]  # None where a team would meet itself


def grid(competition: Competition, entries: Sequence[Entry], homes: Sequence[Entry]) -> list[GridRow]:
    """The rows for `homes`, with a column for each of `entries`."""
    void = set(voided([competition.pk]))
    gone = {entry.pk for entry in entries if entry.withdrawal}
    meetings = defaultdict(list)
    for fixture in competition.fixtures.filter(home__in=homes).select_related("result"):
        sides = fixture.home_id, fixture.away_id
        if fixture.pk in void or (fixture.result is None and gone.intersection(sides)):
            meeting = Meeting(fixture.pk, _("Void") if fixture.pk in void else _("Off"), "open")
        else:
            meeting = _meeting(fixture)
        meetings[sides].append(meeting)
    return [
        GridRow(home, [None if home == away else meetings[home.pk, away.pk] for away in entries])
        for home in homes
    ]


def _meeting(fixture: Fixture) -> Meeting:
    if result := fixture.result:
        played = result.outcome == Outcome.PLAYED
        return Meeting(fixture.pk, str(result), result.winner or ("level" if played else "open"))
    if fixture.starts_at:
        return Meeting(fixture.pk, date_format(localdate(fixture.starts_at), "j M"), "open")
    return Meeting(fixture.pk, _("Postponed") if fixture.is_postponed else _("v"), "open")
