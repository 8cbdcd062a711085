"""Reminders of cards that are missing or unconfirmed: by email where there is any, and always as text."""

import logging
from datetime import timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from league import broker
from league.competition.matches import Side
from league.models import Fixture, Reminder
from league.models.results import Status
from league.queries.reminders import EVENING, missing_cards, sentence

logger = logging.getLogger(__name__)

REMIND_AFTER = timedelta(hours=18)
TOO_OLD = timedelta(days=14)
RETRY_AFTER = timedelta(minutes=30)
MAX_ATTEMPTS = 3


def enqueue_reminders() -> None:
    """One email for each missing card, and one for each card left unanswered."""
    if not settings.SENDS_EMAIL:
        return
    now = timezone.now()
    unanswered = (
        Fixture.objects.in_open_seasons()
        .to_play()
        .filter(
            latest__status=Status.SUBMITTED, latest__created_at__range=(now - TOO_OLD, now - REMIND_AFTER)
        )
    )
    # The evening of the match is part of the wait.
    missing = missing_cards(Fixture.objects.all(), at=now - REMIND_AFTER + EVENING, since=now - TOO_OLD)
    late = [*missing, *unanswered.select_related("latest")]
    Reminder.objects.bulk_create(
        (Reminder(fixture=f, revision=f.revision) for f in late), ignore_conflicts=True
    )
    for pk in Reminder.objects.filter(due_at__lte=timezone.now()).values_list("pk", flat=True):
        broker.enqueue("send_reminder", pk, queue=broker.LONG)


def send_reminder(reminder_id: int) -> None:
    reminders, now = Reminder.objects.filter(pk=reminder_id), timezone.now()
    if not reminders.filter(due_at__lte=now).update(due_at=now + RETRY_AFTER, attempts=F("attempts") + 1):
        return
    reminder = reminders.get()
    fixture = Fixture.objects.in_full().get(pk=reminder.fixture_id)
    try:
        is_wanted = fixture.pending or missing_cards(Fixture.objects.filter(pk=fixture.pk), at=now)
        if is_wanted and fixture.revision == reminder.revision:
            _email(fixture)
    except OSError as error:
        logger.warning("Could not send reminder %s: %s", reminder_id, error)
        if reminder.attempts < MAX_ATTEMPTS:
            return
    reminders.update(due_at=None)


def _email(fixture: Fixture) -> None:
    page = settings.SITE_URL + reverse("captain-match", args=[fixture.league.slug, fixture.pk])
    subject = " ".join(f"{fixture.league}: {fixture}".split())
    body = f"{sentence(fixture)}\n\n{_('On the phone where you opened your private link:')}\n{page}\n"
    for side in Side:
        entry = fixture.entry(side)
        captain = entry.team.captain if entry else None
        if captain and captain.email and not (fixture.pending and fixture.pending.side == side):
            send_mail(subject, body, None, [captain.email])
