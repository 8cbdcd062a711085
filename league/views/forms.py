"""The pattern of a page with a form: show it, call a service, and say what happened."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.forms import BaseForm, Form
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from league.errors import Busy, Refused
from league.forms.rendering import digest_of, refusals_on
from league.services.checking import NewWarnings
from league.services.transaction import Actor
from league.views import questions
from league.views.access import page
from league.views.double_clicks import once


def url(route: str, by: Actor, *arguments: object) -> str:
    return reverse(route, args=[by.league.slug, *arguments])


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def is_confirmed(request: HttpRequest, form: BaseForm) -> bool:
    """Whether a preview of just what is typed now has been agreed to."""
    return questions.confirmed_form(request) == digest_of(form)


def form_page(
    request: HttpRequest,
    form: BaseForm,
    act: Callable[[], object],
    *,
    back: str,
    template: str = "desk/form",
    done: str | None = "",
    preview: Callable[[], object] | None = None,
    rehearse: bool = False,
    **context: Any,
) -> HttpResponse:
    """Show the form, and `act` once it is valid. Then go `back`, or to the address that `act` returns.

    If `preview` returns anything, or `act` would add a warning, that is shown first, and must be confirmed.
    With `rehearse`, the preview comes with the warnings, and not before them.
    `done` is the message afterwards, or None if `act` leaves its own.
    The usual template takes a `title`, and perhaps an `intro` and the words for its `button`.
    """
    if form.is_valid():
        with refusals_on(form):
            shown = preview() if preview and not is_confirmed(request, form) else None
            try:
                if not shown:
                    return _act(request, act, back, _("Saved.") if done == "" else done)
                warnings = questions.foreseen(request, act)[1] if rehearse else []
            except NewWarnings as new:
                warnings = list(new.warnings)
            context |= {"preview": shown, **questions.question(warnings, digest_of(form))}
    response = page(request, template, form=form, back=back, **context)
    if form.has_error(NON_FIELD_ERRORS, Busy.CODE):  # which tells a card's script to send it again
        response.status_code, response["Retry-After"] = 503, Busy.RETRY_SECONDS
    return response


def sweeping_page(
    request: HttpRequest, form: BaseForm, service: Callable[[], list[str]], onward: str = "", **context: Any
) -> HttpResponse:
    """For a service that says what it did. Its preview is a rehearsal. Afterwards, go `onward` or back."""
    if form.is_valid() and not is_confirmed(request, form):
        with refusals_on(form):
            said, warnings = questions.foreseen(request, service)
            asked = questions.question(warnings, digest_of(form))
            return page(request, "desk/form", form=form, preview=said, **asked, **context)

    def act() -> str | None:
        service()
        return onward or None

    return form_page(request, form, act, button=_("Preview"), **context)


def undoable(done: str, by: Actor) -> str:
    """A message that shows the way back."""
    return format_html('{} <a href="{}">{}</a>', done, url("desk-log", by), _("A slip? Undo it in the log."))


def button_pressed(
    request: HttpRequest, act: Callable[[], object], *, back: str, done: str | None
) -> HttpResponse:
    """For a form that is only a button. It goes `back`, or to the address that `act` returns."""
    try:
        return _act(request, act, back, done)
    except Busy:
        raise  # for the page that offers to send it again
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(back)
    except NewWarnings as new:
        sent = questions.sent_fields(request)
        return page(request, "desk/question", back=back, sent=sent, **questions.question(new.warnings))


def ask_first(request: HttpRequest, act: Callable[[], object], **page: Any) -> HttpResponse:
    """A page that says what will happen, with one button."""
    return form_page(request, Form(posted(request)), act, **page)


def _act(request: HttpRequest, act: Callable[[], object], back: str, done: str | None) -> HttpResponse:
    def and_say_so() -> str:
        onward = questions.asking(request, act)
        if done:
            messages.success(request, done)
        return onward if isinstance(onward, str) else back

    return once(request, and_say_so)
