"""An entry form's page on the desk, and its queue."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from league.forms.entering import AcceptForm, DivisionChoiceForm, RequestForm, SettingsForm
from league.forms.fields import whole_number
from league.models import EntryForm, EntryRequest
from league.models.entering import RequestState
from league.queries import entering as queries
from league.queries.cups.events import events_of
from league.services import entering
from league.services.transaction import Actor
from league.views import links
from league.views.access import desk_page, with_context
from league.views.forms import ask_first, button_pressed, form_page, posted

MOST_MESSAGES = 10


@desk_page
def of_event(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    event = get_object_or_404(events_of(by.league), pk=pk)
    cup = event.group_of or event
    stored = queries.forms_of(by.league).filter(event=cup).first()
    return _page(request, by, stored or EntryForm(season=cup.competition.season, event=cup))


@desk_page
def of_season(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    season = get_object_or_404(by.league.seasons, pk=pk)
    stored = queries.forms_of(by.league).filter(season=season, event=None).first()
    return _page(request, by, stored or EntryForm(season=season))


def _page(request: HttpRequest, by: Actor, entry_form: EntryForm) -> HttpResponse:
    response = form_page(
        request,
        SettingsForm(posted(request), league=by.league, instance=entry_form),
        lambda: entering.save_entry_form(form=entry_form, by=by),
        back=request.path,
        template="entering/event" if entry_form.event else "entering/season",
        event=entry_form.event,
        season=entry_form.season,
    )

    def as_stored() -> dict[str, object]:
        """Not as it was typed, which may have been refused."""
        if (stored := queries.forms_of(by.league).filter(pk=entry_form.pk).first()) is None:
            return {"entry_form": None, "closed": queries.why_closed(entry_form)}
        queue = queries.queue_of(stored)
        address = links.absolute(request, stored.get_absolute_url())
        return {
            "entry_form": stored,
            "closed": queries.why_closed(stored),
            "places": queries.places_of(stored),
            "address": address,
            "qr": links.public_qr_code(address),
            "last": stored.requests.values_list("pk", flat=True).last(),
            "with_room": sum(row.has_room for row in queue[RequestState.WAITING]),
            **queue,
        }

    return with_context(response, as_stored)


@desk_page
@require_POST
def open_or_close(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    form = _form(by, pk)
    form.is_open = "open" in request.POST
    return button_pressed(
        request, lambda: entering.save_entry_form(form=form, by=by), back=form.desk_url, done=_("Saved.")
    )


@desk_page
def remove(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    form = _form(by, pk)
    return ask_first(
        request,
        lambda: entering.remove_entry_form(form=form, by=by),
        back=form.desk_url,
        title=_("Remove the entry form of %(name)s?") % {"name": form},
        intro=_("Every request goes for good, with its contact details. Whoever was accepted stays in."),
        button=_("Remove it"),
        done=_("Removed."),
    )


@desk_page
def accept_in_order(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    entry_form = _form(by, pk)
    form = DivisionChoiceForm(posted(request), form=entry_form)

    def act() -> None:
        seen = _seen(request, entry_form, RequestState.WAITING)
        batch = entering.accept_in_order(form=entry_form, requests=seen, by=by, **form.cleaned_data)
        words = ngettext("%d request was accepted.", "%d requests were accepted.", batch.accepted)
        messages.add_message(
            request, messages.SUCCESS if batch.accepted else messages.INFO, words % batch.accepted
        )
        _tell(request, batch.said)

    return form_page(
        request,
        form,
        act,
        back=entry_form.desk_url,
        title=_("Accept all that there is room for"),
        intro=_(
            "They are taken in order of arrival. Any that needs a decision waits, and its place is kept."
        ),
        button=_("Accept them"),
        done=None,
    )


@desk_page
def decline_all(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    form = _form(by, pk)
    return ask_first(
        request,
        lambda: entering.decline(form=form, requests=_seen(request, form, RequestState.WAITING), by=by),
        back=form.desk_url,
        title=_("Decline all who are waiting?"),
        intro=_("Any of them can be put back afterwards."),
        button=_("Decline them"),
        done=_("Declined."),
    )


@desk_page
def delete_declined(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    form = _form(by, pk)
    declined = _seen(request, form, RequestState.DECLINED)
    return ask_first(
        request,
        lambda: entering.delete_requests(form=form, requests=declined, by=by),
        back=form.desk_url,
        title=_("Delete all that were declined?"),
        intro=_("They go for good, with their contact details."),
        button=_("Delete them"),
        done=_("Deleted."),
    )


@desk_page
def accept(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    """The queue's own button asks nothing, and leaves the names to be matched."""
    asked = _request(by, pk)
    back, done = asked.form.desk_url, _("Accepted: %(name)s.") % {"name": asked}
    if "as_named" in request.POST:
        return button_pressed(
            request, lambda: _tell(request, entering.accept(request=asked, by=by)), back=back, done=done
        )
    form = AcceptForm(posted(request), request=asked)
    return form_page(
        request,
        form,
        lambda: _tell(request, entering.accept(request=asked, by=by, **form.decisions)),
        back=back,
        template="entering/accept",
        title=_("Accept %(name)s") % {"name": asked},
        button=_("Accept"),
        done=done,
        asked=asked,
    )


@desk_page
@require_POST
def decline(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    asked = _request(by, pk)
    return button_pressed(
        request,
        lambda: entering.decline(form=asked.form, requests=[asked], by=by),
        back=asked.form.desk_url,
        done=_("Declined: %(name)s.") % {"name": asked},
    )


@desk_page
@require_POST
def put_back(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    asked = _request(by, pk)
    return button_pressed(
        request,
        lambda: entering.put_back(request=asked, by=by),
        back=asked.form.desk_url,
        done=_("Waiting again: %(name)s.") % {"name": asked},
    )


@desk_page
def correct(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    asked = _request(by, pk)
    form = RequestForm(posted(request), request=asked)
    return form_page(
        request,
        form,
        lambda: entering.correct_request(request=form.filled_in(), by=by),
        back=asked.form.desk_url,
        title=_("Correct the request of %(name)s") % {"name": asked},
        intro=_("It keeps its turn."),
    )


@desk_page
def delete(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    asked = _request(by, pk)
    stays = _("They stay in. Only the request goes, for good, with its contact details.")
    return ask_first(
        request,
        lambda: entering.delete_requests(form=asked.form, requests=[asked], by=by),
        back=asked.form.desk_url,
        title=_("Delete the request of %(name)s?") % {"name": asked},
        intro=stays if queries.entry_of(asked) else _("It goes for good, with its contact details."),
        button=_("Delete it"),
        done=_("Deleted."),
    )


def _form(by: Actor, pk: int) -> EntryForm:
    return get_object_or_404(queries.forms_of(by.league), pk=pk)


def _request(by: Actor, pk: int) -> EntryRequest:
    return get_object_or_404(queries.requests_of(by.league), pk=pk)


def _seen(request: HttpRequest, form: EntryForm, state: RequestState) -> QuerySet[EntryRequest]:
    """Not any that has come in since the queue was shown."""
    return form.requests.filter(state=state, pk__lte=whole_number(request.GET, "last") or 0)


def _tell(request: HttpRequest, said: list[str]) -> None:
    """Of very many, the last may say why the rest were left."""
    for line in said if len(said) <= MOST_MESSAGES else [*said[: MOST_MESSAGES - 1], said[-1]]:
        messages.warning(request, line)
