"""What falls due by the clock: a card that counts with no answer, and a reminder.

Each league knows when it is next worth a look, so a sweep spends nothing on what is not due yet.
"""

from contextlib import suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from league.errors import Busy
from league.models import League
from league.services import background, results
from league.services.patience import impatiently

# A reminder goes at the first look after it is due.
LOOK_EVERY = timedelta(hours=1)
LEAGUES_A_SWEEP = 100


def meet_deadlines() -> None:
    due = League.objects.filter(Q(next_look_at=None) | Q(next_look_at__lte=timezone.now()))
    if not settings.SENDS_EMAIL:
        due = due.exclude(confirmation=League.Confirmation.NEEDED)
    for league in due.order_by(F("next_look_at").asc(nulls_last=True))[:LEAGUES_A_SWEEP]:
        with suppress(Busy), impatiently():  # one league's long write must not hold up the sweep
            deadline = results.confirm_unanswered_cards(league)
            background.request_reminders(league)
            _look_again(league, min(filter(None, [deadline, timezone.now() + LOOK_EVERY])))


@transaction.atomic
def _look_again(league: League, at: datetime) -> None:
    """Unless there has been a write since the league was read, or is one now: that calls for another look."""
    unchanged = League.objects.filter(pk=league.pk, edition=league.edition)
    if unchanged.select_for_update(skip_locked=True, no_key=True).exists():
        unchanged.update(next_look_at=at)
