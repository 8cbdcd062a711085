"""Telling somebody what the results service did, whichever page they used."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.models import Result
from league.models.results import Status, Step
from league.services.results import Effect, Reply


def tell(request: HttpRequest, replies: Sequence[Reply]) -> None:
    stored = [reply.result for reply in replies if reply.effect is Effect.STORED and reply.result]
    if len(stored) > 1:
        messages.success(request, _("%(count)d results are saved.") % {"count": len(stored)})
    elif stored:
        messages.success(request, _stored(stored[0]))
    else:
        messages.info(request, _unchanged(replies[0]) if len(replies) == 1 else _("Nothing has changed."))


def _stored(result: Result) -> str:
    about = {"match": result.fixture, "result": result}
    if result.outcome == Outcome.UNPLAYED:
        return _("The result of %(match)s has been taken away.") % about
    if result.step == Step.DISPUTED:
        return _("Disputed. The secretary will settle it.")
    if result.step != Step.ENTERED:
        return _("That result now counts.")
    if not result.side:
        return _("The result of %(match)s is saved: %(result)s.") % about
    if result.status == Status.DISPUTED:
        return _("Your card has been sent. It differs from the other, so the secretary will settle it.")
    return _("Your card has been sent, and counts.") if result.is_confirmed else _("Your card has been sent.")


def _unchanged(reply: Reply) -> str:
    why = _("That had arrived already.") if reply.effect is Effect.REPEAT else _("Nothing has changed.")
    result, about = reply.result, {"match": reply.fixture, "result": reply.result}
    if result is None or result.outcome == Outcome.UNPLAYED:
        now = _("%(match)s has no result.")
    elif result.is_confirmed:
        now = _("The result of %(match)s is: %(result)s.")
    elif result.status == Status.DISPUTED:
        now = _("The result of %(match)s is disputed.")
    else:
        now = _("The card of %(match)s is waiting to be confirmed: %(result)s.")
    return f"{why} {now % about}"
