"""Telling somebody what a service did to a match, whichever page they used."""

from collections.abc import Sequence
from datetime import datetime

from django.contrib import messages
from django.http import HttpRequest
from django.utils.timezone import localtime
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.competition.matches import Outcome
from league.dates import written_date
from league.models import Fixture, Result
from league.models.results import Status, Step
from league.services.cups import SlipReply
from league.services.fixtures import Answered
from league.services.results import Effect, Reply


def tell(request: HttpRequest, replies: Sequence[Reply]) -> None:
    stored = [
        (reply.fixture, reply.result) for reply in replies if reply.effect is Effect.STORED and reply.result
    ]
    if len(stored) > 1:
        messages.success(request, _("%(count)d results are saved.") % {"count": len(stored)})
    elif stored:
        messages.success(request, _stored(*stored[0]))
    else:
        messages.info(request, _unchanged(replies[0]) if len(replies) == 1 else _("Nothing has changed."))


def tell_of_slip(request: HttpRequest, reply: SlipReply) -> None:
    about = {"table": reply.table, "left": reply.to_come}
    if reply.effect is not Effect.STORED:
        messages.info(request, _("Nothing has changed at table %(table)d.") % about)
    elif reply.is_taken_away:
        messages.success(request, _("The result of table %(table)d has been taken away.") % about)
    elif reply.match and not reply.to_come:
        tell(request, [reply.match])
    else:
        saved = ngettext(
            "Table %(table)d is saved. Its match waits for %(left)d table.",
            "Table %(table)d is saved. Its match waits for %(left)d tables.",
            reply.to_come,
        )
        messages.success(request, saved % about)


def _stored(fixture: Fixture, result: Result) -> str:
    about = {"match": fixture, "result": result}
    if result.step == Step.WITHDRAWN:
        return _("Taken back.") + " " + _as_it_stands(fixture, result)
    if result.outcome == Outcome.UNPLAYED:
        return _("The result of %(match)s has been taken away.") % about
    if result.step == Step.DISPUTED:
        return _("Disputed. The secretary will settle it.")
    if result.step != Step.ENTERED:
        return _("That result now counts: %(result)s.") % about
    if not result.side:
        return _("The result of %(match)s is saved: %(result)s.") % about
    if result.status == Status.DISPUTED:
        return _("Your card has been sent. The match is disputed, so the secretary will settle it.")
    return _("Your card has been sent, and counts.") if result.is_confirmed else _("Your card has been sent.")


def _unchanged(reply: Reply) -> str:
    why = _("That had arrived already.") if reply.effect is Effect.REPEAT else _("Nothing has changed.")
    return f"{why} {_as_it_stands(reply.fixture, reply.result)}"


def _as_it_stands(fixture: Fixture, latest: Result | None) -> str:
    if latest is None or latest.outcome == Outcome.UNPLAYED:
        now = _("%(match)s has no result.")
    elif latest.is_confirmed:
        now = _("The result of %(match)s is: %(result)s.")
    elif latest.status == Status.DISPUTED:
        now = _("The result of %(match)s is disputed.")
    else:
        now = _("The card of %(match)s is waiting to be confirmed: %(result)s.")
    return now % {"match": fixture, "result": latest}


def tell_of_date(request: HttpRequest, answered: Answered, offered: datetime) -> None:
    level, words = {
        Answered.ACCEPTED: (messages.SUCCESS, _("The match has its new date: %(when)s.")),
        Answered.DECLINED: (messages.SUCCESS, _("You have said no to %(when)s. Their link tells them so.")),
        Answered.TAKEN_BACK: (messages.SUCCESS, _("Taken back. The date stays as it was.")),
        Answered.ACCEPTED_BEFORE: (
            messages.INFO,
            _("That date had been agreed already. The match is on %(when)s."),
        ),
        Answered.GONE_BEFORE: (messages.INFO, _("Nothing has changed: %(when)s was no longer on offer.")),
    }[answered]
    messages.add_message(request, level, words % {"when": written_date(localtime(offered), "l j F Y, H:i")})
