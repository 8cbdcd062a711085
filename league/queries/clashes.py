"""What stands in the way of a match on a night that is not yet its own, in any of the league's seasons."""

from collections.abc import Sequence
from copy import copy
from datetime import datetime

from django.utils.translation import gettext as _

from league.competition.checks import nights
from league.dates import written_date
from league.models import BlockedDate, Club, Fixture, League
from league.models.fixtures import State
from league.queries.facts import Facts, key_of, on_days


def clashes_of(fixtures: Sequence[Fixture], league: League) -> list[str]:
    """For matches as given, saved or not: dates that are kept free, and the season's checks of a night."""
    days = {fixture.day for fixture in fixtures if fixture.day}
    if not days:
        return []
    facts = Facts(league)
    facts.read(on_days(Fixture.objects.of(league), league, days))
    facts.read_competitions({fixture.competition_id for fixture in fixtures})
    for fixture in fixtures:
        facts.suppose(fixture)
    # The API refuses a clash, and has never refused a match on a team's week off.
    facts.season.fixtures = {pk: each for pk, each in facts.season.fixtures.items() if not each.is_bye}
    ours = set(map(key_of, fixtures))
    found = (*nights.double_booked(facts.season), *nights.over_capacity(facts.season))
    return kept_free(fixtures, league) + [
        str(each) for each in found if ours.intersection(each.ids("fixture"))
    ]


def clashes_at(fixture: Fixture, starts_at: datetime, venue: Club | None) -> list[str]:
    return clashes_of([moved_to(fixture, starts_at, venue)], fixture.league)


def moved_to(fixture: Fixture, starts_at: datetime, venue: Club | None) -> Fixture:
    """Not saved."""
    elsewhere = copy(fixture)
    elsewhere.state, elsewhere.starts_at, elsewhere.venue = State.ARRANGED, starts_at, venue
    return elsewhere


def kept_free(fixtures: Sequence[Fixture], league: League) -> list[str]:
    """Worth a question, but no lasting warning: a blank week is often used to catch up."""
    matches = [fixture for fixture in fixtures if not fixture.is_bye and not fixture.is_off]
    blocked = BlockedDate.objects.filter(season__league=league, date__in={match.day for match in matches})
    return list(
        dict.fromkeys(
            sentence
            for each in blocked.select_related("club", "team")
            if (sentence := _objection(each, [match for match in matches if match.day == each.date]))
        )
    )


def _objection(blocked: BlockedDate, matches: list[Fixture]) -> str:
    about = {"day": written_date(blocked.date, "l j F Y"), "team": blocked.team, "club": blocked.club}
    if blocked.team_id:
        plays = any(match.side_of(blocked.team_id) for match in matches)
        return _("%(team)s cannot play on %(day)s.") % about if plays else ""
    if blocked.club_id:
        hosts = any(match.venue_id == blocked.club_id for match in matches)
        return _("%(club)s cannot host on %(day)s.") % about if hosts else ""
    return _("%(day)s is a blank date.") % about
