"""Sending email. Each recipient's is a row of its own, so that one bad address troubles nobody else."""

import logging
from datetime import datetime, timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import F
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from filelock import FileLock, Timeout

from league import broker, languages
from league.broker import Message, Queue
from league.models import Email, Fixture, League, StoppedAddress, User
from league.queries import letters
from league.queries.email_words import words_of

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=30)
MAX_ATTEMPTS = 3


def request_reminders(league: League) -> None:
    """Any that have fallen due."""
    rows = (
        Email(fixture=each.fixture, occasion=each.occasion, player=each.captain, address=each.captain.email)
        for each in (letters.reminders(Fixture.objects.of(league)) if settings.SENDS_EMAIL else ())
    )
    Email.objects.bulk_create(rows, ignore_conflicts=True)


def request_new_password(user: User) -> None:
    """A link with which to choose one. Asking again before it has gone sends just the one."""
    due = {"occasion": "password", "address": user.email, "due_at": timezone.now(), "attempts": 0}
    due["language"] = translation.get_language()
    email, _is_new = Email.objects.update_or_create(user=user, defaults=due)
    broker.enqueue(_message(email.pk))


def next_email() -> list[Message]:
    """If any is due. Somebody waits for a password, so those go first."""
    due = Email.objects.filter(due_at__lte=timezone.now()).order_by(F("user").asc(nulls_last=True), "due_at")
    return [_message(pk) for pk in due.values_list("pk", flat=True)[:1] if settings.SENDS_EMAIL]


def _message(email_id: int) -> Message:
    return Message(Queue.MAIL, "send_reminder", (email_id,))


def stop_emails(address: StoppedAddress) -> None:
    StoppedAddress.objects.get_or_create(league=address.league, digest=address.digest)


def resume_emails(address: StoppedAddress) -> None:
    StoppedAddress.objects.filter(league=address.league, digest=address.digest).delete()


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
    language = languages.dialect(email.player.league) if email.player else email.language
    with translation.override(language or settings.LANGUAGE_CODE):
        _send(email, now)


def _send(email: Email, now: datetime) -> None:
    row = Email.objects.filter(pk=email.pk)
    if not (words := words_of(email)):
        row.update(due_at=None)
        return
    try:
        EmailMessage(words.subject, words.body, to=[email.address], headers=words.headers).send()
    except (OSError, ValueError) as error:
        logger.warning("Could not send email %s: %s", email.pk, type(error).__name__)
        why, is_for_good = _refusal(error)
        is_last_try = is_for_good or email.attempts >= MAX_ATTEMPTS
        row.update(error=why, tried_at=now, due_at=None if is_last_try else email.due_at)
    else:
        row.update(error="", tried_at=now, due_at=None)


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
