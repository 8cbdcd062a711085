"""The desk's pages for bringing a spreadsheet in, and for taking the league's data out."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from league.forms.rendering import refusals_on
from league.forms.sheets import ChoicesForm, UploadForm
from league.models import Competition, League, Season, Undo, Upload
from league.models.uploads import TOPICS
from league.queries import exports
from league.services import imports
from league.services.imports import FileKind
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.desk.base import find_season_in_hand, season_in_hand
from league.views.double_clicks import once
from league.views.forms import posted, url

PROBLEMS_A_PAGE = 200
RECENT = 10
# A preview may have been made by an earlier release.
NOTHING_ASKED = {"first_rows": [], "needs_columns": False, "replacements": [], "warnings": []}
ROUTES = {League: "desk-download-league", Season: "desk-download-season", Competition: "download-competition"}


@desk_page
def front(request: HttpRequest, by: Actor) -> HttpResponse:
    form = UploadForm(
        posted(request), request.FILES or None, initial={"kind": request.GET.get("kind", "results")}
    )

    def receive() -> str:
        (name, content), choices = form.contents(), form.choices()
        has_several = by.league.seasons.filter(is_closed=False).count() > 1
        if has_several and choices.kind in (FileKind.TEAMS, FileKind.PLAYERS):  # which have no dates to go by
            choices = replace(choices, season=season_in_hand(request, by).name)
        return url("desk-upload", by, imports.receive(name=name, content=content, choices=choices, by=by).pk)

    if form.is_valid():
        with refusals_on(form):
            return once(request, receive)
    seasons = list(by.league.seasons.all())
    wanted = (season for season in seasons if str(season.pk) == request.GET.get("season"))
    season = next(wanted, None) or find_season_in_hand(request, by)
    scopes: list[exports.Scope] = [season, *season.competitions.all(), by.league] if season else [by.league]
    downloads = [(scope, _downloads(scope, by)) for scope in scopes]
    recent = imports.uploads_of(by.league).defer("content", "preview")[:RECENT]
    return page(
        request, "sheets/front", form=form, seasons=seasons, shown=season, downloads=downloads, recent=recent
    )


def _downloads(scope: exports.Scope, by: Actor) -> list[tuple[Any, dict[str, str]]]:
    route, ids = ROUTES[type(scope)], [] if isinstance(scope, League) else [scope.pk]
    return [
        (export.title, {ending: url(route, by, *ids, what, ending) for ending in export.writers})
        for what, export in exports.EXPORTS[type(scope)].items()
    ]


@desk_page
def preview(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    upload = get_object_or_404(imports.uploads_of(by.league), pk=pk)
    if upload.state == Upload.State.WORKING:
        return page(request, "sheets/upload", upload=upload, job=upload.job)
    form = ChoicesForm(None if upload.is_imported else posted(request), upload=upload)
    if form.is_valid():
        with refusals_on(form):
            return once(request, lambda: _act_on(request, upload, form, by))
    shown = upload.preview
    return page(
        request,
        "sheets/upload",
        upload=upload,
        form=form,
        preview=NOTHING_ASKED | shown,
        problems=Paginator(shown.get("problems", []), PROBLEMS_A_PAGE).get_page(request.GET.get("page")),
        changed=_tallies(shown.get("changed", {})),
        removed=_tallies(shown.get("removed", {})),
        can_be_undone=Undo.objects.in_time().filter(pk=upload.change_id or 0).exists(),
        added=_tallies(shown.get("added", {})),
    )


def _act_on(request: HttpRequest, upload: Upload, form: ChoicesForm, by: Actor) -> str:
    """Only what has been previewed is imported."""
    if "import" in request.POST and not form.has_changed():
        imports.confirm(upload=upload, basis=request.POST["import"] or "none", by=by)
        return request.path
    imports.reconsider(upload=upload, choices=form.choices(), by=by)
    if "import" in request.POST:
        messages.info(
            request, _("Nothing is imported yet. Check the preview with your choices, then import.")
        )
    return request.path


def _tallies(tallies: dict[str, Any]) -> list[dict[str, Any]]:
    return [
        {"title": title, "more": tally["count"] - len(tally["lines"]), **tally}
        for topic, title in TOPICS.items()
        if (tally := tallies.get(topic))
    ]
