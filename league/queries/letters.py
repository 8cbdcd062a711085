"""What there is to tell captains by email, and whose address does not work."""

from collections.abc import Iterator
from datetime import UTC, timedelta
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from league.competition.matches import Side
from league.models import Email, Fixture, League, Player
from league.models.fixtures import FixtureQuerySet
from league.queries.proposals import declined_dates
from league.queries.reminders import EVENING, missing_cards, sentence

REMIND_AFTER = timedelta(hours=18)
TOO_OLD = timedelta(days=14)


class Letter(NamedTuple):
    fixture: Fixture
    occasion: str
    captain: Player
    text: str


def reminders(fixtures: FixtureQuerySet) -> Iterator[Letter]:
    """To both captains if a card is missing, and to the one who has left a card unanswered."""
    now = timezone.now()
    fixtures = fixtures.select_related("home__team__captain", "away__team__captain")
    # The evening of the match is part of the wait.
    for fixture in missing_cards(fixtures, at=now - REMIND_AFTER + EVENING, since=now - TOO_OLD):
        due = fixture.starts_at.astimezone(UTC) if fixture.starts_at else fixture.play_by
        yield from _to_captains(
            fixture, *Side, occasion=f"missing {fixture.revision} {due}", text=sentence(fixture)
        )
    unanswered = fixtures.in_open_seasons().unanswered().in_full()
    for fixture in unanswered.filter(latest__created_at__range=(now - TOO_OLD, now - REMIND_AFTER)):
        asked = (side for side in Side if fixture.latest and side != fixture.latest.side)
        yield from _to_captains(
            fixture, *asked, occasion=f"unanswered {fixture.revision}", text=sentence(fixture)
        )


def answers_to_dates(league: League) -> Iterator[Letter]:
    for no in declined_dates(league):
        yield from _to_captains(
            no.fixture, no.proposer, occasion=f"declined {no.change_id}", text=no.sentence
        )


def _to_captains(fixture: Fixture, *sides: Side, occasion: str, text: str) -> Iterator[Letter]:
    for entry in filter(None, map(fixture.entry, sides)):
        if (captain := entry.team.captain) and captain.email:
            yield Letter(fixture, occasion, captain, text)


def undelivered(league: League) -> list[Email]:
    """For each captain, the last email to their present address, if it was given up on."""
    tried = Email.objects.filter(
        player__league=league,
        player__captain_of__isnull=False,
        address=F("player__email"),
        tried_at__isnull=False,
    )
    last = {email.player_id: email for email in tried.select_related("player").order_by("tried_at")}
    return [email for email in last.values() if email.error and not email.due_at]
