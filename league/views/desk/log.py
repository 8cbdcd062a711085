"""Who changed what, and undoing a sweeping change."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from league.services import undoing
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.forms import ask_first, url


@desk_page
def log(request: HttpRequest, by: Actor) -> HttpResponse:
    changes = by.league.changes.for_reading()
    return page(request, "desk/log", shown=Paginator(changes, 100).get_page(request.GET.get("page")))


@desk_page
def undo(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    change = get_object_or_404(by.league.changes, pk=pk)
    return ask_first(
        request,
        lambda: undoing.undo(change=change, by=by),
        back=url("desk-log", by),
        title=_("Undo this?"),
        intro=_("“%(what)s”. Everything that it changed is put back as it was.") % {"what": change},
        button=_("Undo it"),
        done=_("Undone."),
    )
