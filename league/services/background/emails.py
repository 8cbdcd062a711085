"""Emails to captains. Each recipient's is a row of its own, so that one bad address troubles nobody else."""

import logging
from collections.abc import Iterable
from datetime import timedelta
from itertools import chain
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from league import broker
from league.models import Email, Fixture, League
from league.queries import letters
from league.queries.letters import Letter

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=30)
MAX_ATTEMPTS = 3


def request_emails(league: League) -> None:
    """For what a write has just given a captain to hear. The sweep sends them."""
    if settings.SENDS_EMAIL:
        _add(letters.answers_to_dates(league))


def enqueue_emails() -> None:
    """Any reminders that have fallen due, and whatever else waits."""
    if settings.SENDS_EMAIL:
        _add(letters.reminders(Fixture.objects.all()))
        for pk in Email.objects.filter(due_at__lte=timezone.now()).values_list("pk", flat=True):
            broker.enqueue("send_reminder", pk, queue=broker.LONG)


def _add(wanted: Iterable[Letter]) -> None:
    rows = (
        Email(fixture=each.fixture, occasion=each.occasion, player=each.captain, address=each.captain.email)
        for each in wanted
    )
    Email.objects.bulk_create(rows, ignore_conflicts=True)


def send_email(email_id: int) -> None:
    row, now = Email.objects.filter(pk=email_id), timezone.now()
    if not row.filter(due_at__lte=now).update(due_at=now + RETRY_AFTER, attempts=F("attempts") + 1):
        return
    email = row.select_related("player__league").get()
    if not (letter := _as_things_stand(email)):
        row.update(due_at=None)
        return
    try:
        _send(letter)
    except (OSError, ValueError) as error:
        logger.warning("Could not send email %s: %s", email_id, type(error).__name__)
        why, is_for_good = _refusal(error)
        is_last_try = is_for_good or email.attempts >= MAX_ATTEMPTS
        row.update(error=why, tried_at=now, due_at=None if is_last_try else email.due_at)
    else:
        row.update(error="", tried_at=now, due_at=None)


def _as_things_stand(email: Email) -> Letter | None:
    """None if the occasion has passed while the email waited."""
    wanted = chain(
        letters.reminders(Fixture.objects.filter(pk=email.fixture_id)),
        letters.answers_to_dates(email.player.league),
    )
    return next((w for w in wanted if (w.occasion, w.captain.email) == (email.occasion, email.address)), None)


def _send(letter: Letter) -> None:
    fixture = letter.fixture
    page = settings.SITE_URL + reverse("captain-match", args=[fixture.league.slug, fixture.pk])
    subject = " ".join(f"{fixture.league}: {fixture}".split())
    body = f"{letter.text}\n\n{_('On the phone where you opened your private link:')}\n{page}\n"
    send_mail(subject, body, None, [letter.captain.email])


def _refusal(error: Exception) -> tuple[str, bool]:
    """What to tell the secretary, and whether trying again is pointless."""
    if isinstance(error, SMTPRecipientsRefused):
        code, reply = next(iter(error.recipients.values()))
    elif isinstance(error, SMTPDataError):
        code, reply = error.smtp_code, error.smtp_error  # type: ignore[assignment]
    elif isinstance(error, ValueError):
        return _("That is not an email address."), True
    else:
        return _("The site's mail server failed, not the address. Tell whoever runs the site."), False
    said = reply.decode(errors="replace").replace("\0", "")
    return _("The mail server said: %(code)d %(reply)s") % {"code": code, "reply": said}, code >= 500
