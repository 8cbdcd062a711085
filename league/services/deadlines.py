"""What falls due by the clock: a card that counts with no answer, a reminder and captains' news.

Each league knows when it is next worth a look, so a sweep spends nothing on what is not due yet.
"""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F, Q
from django.utils import timezone

from league.errors import Busy
from league.models import League
from league.services import background, results
from league.services.patience import impatiently
from league.services.transaction import if_not_busy

logger = logging.getLogger(__name__)

# A reminder goes at the first look after it is due.
LOOK_EVERY = timedelta(hours=1)
LEAGUES_A_SWEEP = 100


def meet_deadlines() -> None:
    due = League.objects.filter(Q(next_look_at=None) | Q(next_look_at__lte=timezone.now()))
    if not settings.SENDS_EMAIL:
        due = due.exclude(confirmation=League.Confirmation.NEEDED)
    for league in due.order_by(F("next_look_at").asc(nulls_last=True))[:LEAGUES_A_SWEEP]:
        with suppress(Busy), impatiently():  # one league's long write must not hold up the sweep
            _look_again(league, min(filter(None, [_look_at(league), timezone.now() + LOOK_EVERY])))


def _look_at(league: League) -> datetime | None:
    """Returns its next deadline."""
    try:
        deadlines = results.confirm_unanswered_cards(league), background.gather_news(league)
        background.request_reminders(league)
    except Busy:
        raise
    except Exception:  # nor must a fault in one league
        logger.exception("Could not see to the deadlines of league %s", league.pk)
        return None
    return min(filter(None, deadlines), default=None)


def _look_again(league: League, at: datetime) -> None:
    """Unless there has been a write since the league was read, or is one now: that calls for another look."""
    with if_not_busy(league) as is_locked:
        if is_locked:
            League.objects.filter(pk=league.pk, edition=league.edition).update(next_look_at=at)
