"""Dates that a captain proposes: what is odd about one, and which were turned down."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.dates import written_date
from league.models import Change, Fixture, League
from league.models.changes import Kind
from league.queries.clashes import clashes_at

STILL_NEWS = timedelta(days=14)
FAR_OFF = timedelta(days=366)
MOVES_ON = (Kind.DATE_PROPOSED, Kind.FIXTURE_MOVED, Kind.FIXTURE_POSTPONED)


class Declined(NamedTuple):
    change_id: int
    fixture: Fixture
    proposer: Side
    start: datetime

    @property
    def sentence(self) -> str:
        about = {"match": self.fixture, "day": written_date(self.start, "l j F Y")}
        return _("%(match)s: the answer to the date that you proposed, %(day)s, is no.") % about


def doubts_about_date(fixture: Fixture, start: datetime) -> list[str]:
    """For both captains to see before they agree to it."""
    far_off = _("That date is in %(year)d, more than a year away.") % {"year": start.year}
    return [far_off] * (start > timezone.now() + FAR_OFF) + clashes_at(fixture, start, fixture.venue)


def declined_dates(league: League) -> list[Declined]:
    """Those that are still the last word on a match that has no card."""
    noes = league.changes.filter(kind=Kind.DATE_DECLINED, created_at__gte=timezone.now() - STILL_NEWS)
    return [declined for change in noes if (declined := if_it_stands(change))]


def if_it_stands(change: Change) -> Declined | None:
    later = Change.objects.filter(league=change.league_id, kind__in=MOVES_ON, pk__gt=change.pk)
    if later.filter(about__fixture__0=change.fixture_id).exists():
        return None
    waiting = Fixture.objects.in_open_seasons().without_card().in_full()
    if (fixture := waiting.filter(pk=change.fixture_id or 0).first()) is None:
        return None
    for side in Side:
        if (entry := fixture.entry(side)) and entry.pk in change.about["entry"]:
            return Declined(change.pk, fixture, side, datetime.fromisoformat(change.data["when"]))
    return None
