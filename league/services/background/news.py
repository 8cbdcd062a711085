"""Gathering what has changed into one email for each captain."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from league.models import Change, Email, League
from league.queries import team_news
from league.queries.email_words import news_occasion
from league.services.transaction import if_not_busy

# Changes are taken to be made together until there is a lull, or the first has waited long enough.
LULL = timedelta(minutes=2)
LONGEST_WAIT = timedelta(minutes=15)


def request_news(changes: Sequence[Change]) -> None:
    """Of one league's changes, in the transaction that records them."""
    if changes and settings.SENDS_EMAIL:
        told = League.objects.filter(pk=changes[0].league_id, mails_news=True, unmailed_from=None)
        told.update(unmailed_from=changes[0].pk)


def gather_news(league: League) -> datetime | None:
    """Returns when to come back, if it is too soon."""
    if league.unmailed_from is None:
        return None
    changes = list(team_news.changes_of(league).filter(pk__gte=league.unmailed_from))
    if changes and timezone.now() < (
        due := min(changes[-1].created_at + LULL, changes[0].created_at + LONGEST_WAIT)
    ):
        return due
    teams = {team for item in team_news.news_in(changes, league) for team in item.teams}
    captains = league.players.filter(captain_of__in=teams).exclude(email="").distinct()
    first, last = league.unmailed_from, changes[-1].pk if changes else 0
    emails = [
        Email(player=each, address=each.email, occasion=news_occasion(first, last)) for each in captains
    ]
    later = team_news.changes_of(league).filter(pk__gt=max(first, last)).values_list("pk", flat=True)
    with if_not_busy(league) as is_locked:
        if is_locked and League.objects.filter(pk=league.pk, unmailed_from=first).update(
            unmailed_from=later.first()
        ):
            Email.objects.bulk_create(emails)
    return timezone.now()  # for any that came meanwhile
