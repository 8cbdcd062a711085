"""Who changed what, and undoing a sweeping change."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Change
from league.models.changes import Kind
from league.services import undoing
from league.services.transaction import Actor, rehearsal
from league.views.access import desk_page, page
from league.views.forms import ask_first, url


@desk_page
def log(request: HttpRequest, by: Actor) -> HttpResponse:
    changes = by.league.changes.for_reading()
    return page(request, "desk/log", shown=Paginator(changes, 100).get_page(request.GET.get("page")))


@desk_page
def undo(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    change = get_object_or_404(by.league.changes, pk=pk)
    if change.kind == Kind.IMPORT_STORED:
        return _undo_import(request, by, change)
    return ask_first(
        request,
        lambda: undoing.undo(change=change, by=by),
        back=url("desk-log", by),
        title=_("Undo this?"),
        intro=_("“%(what)s”. Everything that it changed is put back as it was.") % {"what": change},
        button=_("Undo it"),
        done=_("Undone."),
    )


def _undo_import(request: HttpRequest, by: Actor, change: Change) -> HttpResponse:
    """It is undone even if some of it must be left, so the page first says what."""
    upload = by.league.uploads.filter(change=change).values_list("pk", flat=True).first()
    said: list[str] = []
    if request.method == "GET":
        try:
            with rehearsal():
                said = undoing.undo(change=change, by=by)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(url("desk-log", by))
    return ask_first(
        request,
        lambda: undoing.undo(change=change, by=by),
        back=url("desk-upload", by, upload) if upload else url("desk-log", by),
        template="sheets/undo",
        change=change,
        said=said,
        done=None if upload else _("Undone."),
    )
