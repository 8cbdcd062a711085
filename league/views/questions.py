"""On the desk and in the admin, a write that would add a warning says so first, and can go ahead."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.contrib.messages.storage import default_storage
from django.http import HttpRequest

from league.competition.checks import SeasonWarning
from league.services import checking
from league.services.checking import NewWarnings
from league.services.transaction import Actor

Returned = TypeVar("Returned")

ASKED = "matador.secretary_to_ask"
# The button that says yes sends what was agreed to: the form as it was typed, and then the warnings.
CONFIRM, THEN = "confirm", "_"


def will_ask(request: HttpRequest, by: Actor) -> None:
    request.META[ASKED] = by


def asking(request: HttpRequest, act: Callable[[], Returned]) -> Returned:
    """Raises NewWarnings, if there is somebody to ask who has not yet agreed to them."""
    if ASKED not in request.META:
        return act()
    agreed = request.POST.get(CONFIRM, "").partition(THEN)[2]
    try:
        return checking.unless_warned(act=act, agreed=agreed, by=request.META[ASKED])
    except NewWarnings:
        _unsay(request)
        raise


def foreseen(request: HttpRequest, act: Callable[[], Returned]) -> tuple[Returned, list[SeasonWarning]]:
    outcome = checking.foresee(act=act, by=request.META[ASKED])
    _unsay(request)
    return outcome


def confirmed_form(request: HttpRequest) -> str:
    return request.POST.get(CONFIRM, "").partition(THEN)[0]


def question(warnings: Sequence[SeasonWarning], form_digest: str = "") -> dict[str, Any]:
    """The context of `desk/parts/question.html`."""
    return {"warnings": warnings, CONFIRM: form_digest + THEN + checking.agreement_to(warnings)}


def sent_fields(request: HttpRequest) -> list[tuple[str, str]]:
    """For a page that sends the same form again."""
    own = ("csrfmiddlewaretoken", CONFIRM)
    return [
        (name, str(value)) for name, values in request.POST.lists() for value in values if name not in own
    ]


def _unsay(request: HttpRequest) -> None:
    """Any message that `act` left is about what did not happen."""
    request._messages = default_storage(request)  # type: ignore[attr-defined]
