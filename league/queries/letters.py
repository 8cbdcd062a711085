"""What there is to tell captains by email, and whose address does not work."""

from collections.abc import Iterator
from datetime import UTC, timedelta
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.models import Email, Fixture, League, Player, StoppedAddress, Team
from league.models.fixtures import FixtureQuerySet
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


def _to_captains(fixture: Fixture, *sides: Side, occasion: str, text: str) -> Iterator[Letter]:
    for entry in filter(None, map(fixture.entry, sides)):
        if (captain := entry.team.captain) and captain.email:
            yield Letter(fixture, occasion, captain, text)


def has_stopped(league: League, address: str) -> bool:
    return league.stopped_addresses.filter(digest=StoppedAddress.digest_of(address)).exists()


def captains_not_mailed(league: League) -> list[tuple[Team, str]]:
    """Each team that is playing and gets no email, and why."""
    stopped = set(league.stopped_addresses.values_list("digest", flat=True))
    playing = league.teams.filter(kind=Team.Kind.SQUAD, entries__competition__season__is_closed=False)
    found = []
    for team in playing.distinct().select_related("captain"):
        if team.captain is None:
            found.append((team, _("No captain named")))
        elif not team.captain.email:
            found.append((team, _("%(name)s has no email address") % {"name": team.captain}))
        elif StoppedAddress.digest_of(team.captain.email) in stopped:
            found.append((team, _("%(name)s has stopped the emails") % {"name": team.captain}))
    return found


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
