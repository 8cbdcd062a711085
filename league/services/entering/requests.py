"""Asking to enter, and all that a secretary does with a request but accept it.

The log knows a request only by its number, so that nothing which a stranger typed outlives it.
"""

from collections.abc import Collection

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import EntryForm, EntryRequest, Role
from league.models.changes import Kind
from league.models.entering import RequestState
from league.queries.entering import entry_of, forms_of, why_closed
from league.services import changes, cups
from league.services.rows import check
from league.services.transaction import Actor, check_open, write

MOST_KEPT = 500  # of a form's requests that nobody has accepted


@write(Role.READER)
def ask_to_enter(*, request: EntryRequest, by: Actor) -> tuple[EntryRequest, bool]:
    """Returns the stored request, and whether it is new. A visitor acts as a reader.

    The same names, with the same email or phone, are a repeat. That changes nothing, and is answered even
    once the form has closed.
    """
    request.form = form = current_form(request, by)
    for earlier in form.requests.all():
        if earlier.entrant_key == request.entrant_key and earlier.is_reached_by(request.email, request.phone):
            return earlier, False
    if reason := why_closed(form):
        raise Refused(reason, code="entries_closed")
    check(request)
    if form.requests.exclude(state=RequestState.ACCEPTED).count() >= MOST_KEPT:
        raise Refused(_("This form can hold no more requests. Ask the organiser."), code="too_many_requests")
    request.state, request.team = RequestState.WAITING, None
    request.save()
    record(Kind.REQUEST_ADDED, request, by)
    return request, True


@write()
def correct_request(*, request: EntryRequest, by: Actor) -> None:
    """It keeps its turn. The names of those who are in already are changed on their own pages."""
    check(request)
    if request.edited_fields():
        request.save(update_fields=request.TYPED)
        record(Kind.REQUEST_CORRECTED, request, by)


@write()
def decline(*, form: EntryForm, requests: Collection[EntryRequest], by: Actor) -> int:
    """Returns how many were not declined already."""
    check_open(form.season)
    chosen = form.requests.filter(pk__in=[each.pk for each in requests]).exclude(state=RequestState.DECLINED)
    for request in chosen.filter(state=RequestState.ACCEPTED):
        _check_is_out(request)
    if count := chosen.update(state=RequestState.DECLINED, team=None):
        changes.record(Kind.REQUESTS_DECLINED, form, name=form, count=count, by=by)
    return count


@write()
def put_back(*, request: EntryRequest, by: Actor) -> None:
    """It waits in its old turn. An event's entrant is taken out; a division is its own page's to change."""
    check_open(request.form.season)
    if request.state == RequestState.WAITING:
        return
    if request.form.event and (entry := entry_of(request)) and not _shares_its_place(request):
        cups.remove_entrant(entry=entry, by=by)
    elif request.form.event is None:
        _check_is_out(request)
    request.state, request.team = RequestState.WAITING, None
    request.save()
    record(Kind.REQUEST_PUT_BACK, request, by)


@write()
def delete_requests(*, form: EntryForm, requests: Collection[EntryRequest], by: Actor) -> None:
    """For good, and in a closed season too. Whoever was accepted stays in."""
    if count := form.requests.filter(pk__in=[each.pk for each in requests]).delete()[0]:
        changes.record(Kind.REQUESTS_DELETED, form, name=form, count=count, by=by)


def current_form(request: EntryRequest, by: Actor) -> EntryForm:
    """With its season and its event as they are now that the league is locked."""
    if (form := forms_of(by.league).filter(pk=request.form_id).first()) is None:
        raise Refused(_("That entry form has just been removed."), code="not_found")
    return form


def record(kind: Kind, request: EntryRequest, by: Actor) -> None:
    changes.record(kind, request, request.form, name=request.form, number=request.pk, by=by)


def _shares_its_place(request: EntryRequest) -> bool:
    """As when each of a pair has sent the form."""
    return request.form.requests.filter(team=request.team_id).exclude(pk=request.pk).exists()


def _check_is_out(request: EntryRequest) -> None:
    if entry := entry_of(request):
        about = {"name": entry, "competition": entry.competition}
        raise Refused(_("Take %(name)s out of %(competition)s first.") % about, code="still_in")
