"""Who changed what, and undoing a sweeping change."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Change, Upload
from league.models.changes import Kind
from league.services import imports, undoing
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
    upload = imports.uploads_of(by.league).filter(change=change).first()
    if upload and upload.is_large and not upload.is_undone:
        return _undo_as_a_job(request, by, upload)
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
        back=url("desk-upload", by, upload.pk) if upload else url("desk-log", by),
        template="sheets/undo",
        change=change,
        said=said,
        done=None if upload else _("Undone."),
    )


def _undo_as_a_job(request: HttpRequest, by: Actor, upload: Upload) -> HttpResponse:
    """A rehearsal would hold the league's lock for as long as the real thing."""
    said = _(
        "What the import added goes, and what it changed is put back. "
        "Anything that has been changed since is left as it is, and listed afterwards."
    )
    return ask_first(
        request,
        lambda: imports.start_undoing(upload=upload, by=by),
        back=url("desk-upload", by, upload.pk),
        template="sheets/undo",
        change=upload.change,
        said=[said],
        done=None,
    )
