"""Sending email. Each recipient's is a row of its own, so that one bad address troubles nobody else."""

import logging
from collections.abc import Iterable
from datetime import timedelta
from itertools import chain
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import send_mail
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _
from filelock import FileLock, Timeout

from league import broker
from league.broker import Message, Queue
from league.models import Email, Fixture, League, User
from league.queries import letters
from league.queries.letters import Letter

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=30)
MAX_ATTEMPTS = 3


def request_emails(league: League) -> None:
    """For what a write has just given a captain to hear. The sweep sends them."""
    if settings.SENDS_EMAIL:
        _add(letters.answers_to_dates(league))


def request_reminders(league: League) -> None:
    """Any that have fallen due."""
    if settings.SENDS_EMAIL:
        _add(letters.reminders(Fixture.objects.of(league)))


def request_new_password(user: User) -> None:
    """A link with which to choose one. Asking again before it has gone sends just the one."""
    due = {"occasion": "password", "address": user.email, "due_at": timezone.now(), "attempts": 0}
    email, _is_new = Email.objects.update_or_create(user=user, defaults=due)
    broker.enqueue(_message(email.pk))


def next_email() -> list[Message]:
    """If any is due. Somebody waits for a password, so those go first."""
    due = Email.objects.filter(due_at__lte=timezone.now()).order_by(F("user").asc(nulls_last=True), "due_at")
    return [_message(pk) for pk in due.values_list("pk", flat=True)[:1] if settings.SENDS_EMAIL]


def _message(email_id: int) -> Message:
    return Message(Queue.MAIL, "send_reminder", (email_id,))


def _add(wanted: Iterable[Letter]) -> None:
    rows = (
        Email(fixture=each.fixture, occasion=each.occasion, player=each.captain, address=each.captain.email)
        for each in wanted
    )
    Email.objects.bulk_create(rows, ignore_conflicts=True)


def send_email(email_id: int) -> None:
    """One at a time, each calling for the next, so that a mail server that hangs holds only one worker."""
    try:
        with FileLock(settings.DATA_DIR / "mail.lock", blocking=False):
            _try_to_send(email_id)
    except Timeout:
        return
    for message in next_email():
        broker.send(message)


def _try_to_send(email_id: int) -> None:
    row, now = Email.objects.filter(pk=email_id), timezone.now()
    if not row.filter(due_at__lte=now).update(due_at=now + RETRY_AFTER, attempts=F("attempts") + 1):
        return
    email = row.select_related("player__league", "user").get()
    if not (words := _new_password(email.user, email.address) if email.user else _to_captain(email)):
        row.update(due_at=None)
        return
    try:
        send_mail(*words, None, [email.address])
    except (OSError, ValueError) as error:
        logger.warning("Could not send email %s: %s", email_id, type(error).__name__)
        why, is_for_good = _refusal(error)
        is_last_try = is_for_good or email.attempts >= MAX_ATTEMPTS
        row.update(error=why, tried_at=now, due_at=None if is_last_try else email.due_at)
    else:
        row.update(error="", tried_at=now, due_at=None)


def _to_captain(email: Email) -> tuple[str, str] | None:
    """The subject and the body. None if the occasion has passed while the email waited."""
    wanted = chain(
        letters.reminders(Fixture.objects.filter(pk=email.fixture_id or 0)),
        letters.answers_to_dates(email.player.league) if email.player else (),
    )
    for fixture, occasion, captain, text in wanted:
        if (occasion, captain.email) == (email.occasion, email.address):
            page = settings.SITE_URL + reverse("captain-match", args=[fixture.league.slug, fixture.pk])
            where = _("On the phone where you opened your private link:")
            return " ".join(f"{fixture.league}: {fixture}".split()), f"{text}\n\n{where}\n{page}\n"
    return None


def _new_password(user: User, address: str) -> tuple[str, str] | None:
    """None if the account has been closed, or has another address, since it was asked for."""
    if not user.is_active or user.email != address:
        return None
    link = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
    advice = _(
        "To choose a new password, open this link. If you did not ask for one, there is nothing to do."
    )
    page = settings.SITE_URL + reverse("password_reset_confirm", args=link)
    return _("A new password for Matador"), f"{advice}\n\n{page}\n"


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
