"""Files to download. The API serves the same ones."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from league.models import Competition, League
from league.queries import exports
from league.services.transaction import Actor
from league.views.access import desk_page, league_page
from league.views.standings import which_table

TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
    "txt": "text/plain; charset=utf-8",
}


def find(
    league: League, what: str, ending: str, season: str = "", competition: str = ""
) -> tuple[exports.Scope, exports.Export]:
    scope: exports.Scope = league
    if season:
        scope = get_object_or_404(league.seasons, pk=season)
    if competition:
        scope = get_object_or_404(Competition, season__league=league, pk=competition)
    export = exports.EXPORTS[type(scope)].get(what)
    if export is None or ending not in export.writers:
        raise Http404
    return scope, export


def attachment(content: bytes, name: str, ending: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{slugify(name.replace('–', '-'))}.{ending}")
    return HttpResponse(content, content_type=TYPES[ending], headers={"Content-Disposition": disposition})


def _download(
    request: HttpRequest, league: League, what: str, ending: str, *, at_desk: bool, **within: str
) -> HttpResponse:
    scope, export = find(league, what, ending, **within)
    if not export.is_public and not at_desk:
        raise Http404
    of: object = scope
    if isinstance(scope, Competition) and what == "table":
        of = exports.Table(scope, *which_table(request, scope))
    return attachment(export.write(of, ending), f"{of} {what}", ending)


@league_page
def public(request: HttpRequest, league: League, what: str, ending: str, **within: str) -> HttpResponse:
    return _download(request, league, what, ending, at_desk=False, **within)


@desk_page
def private(request: HttpRequest, by: Actor, what: str, ending: str, **within: str) -> HttpResponse:
    return _download(request, by.league, what, ending, at_desk=True, **within)


@league_page
def record(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    recorded = league.games.counting().exclude(record="")
    game = get_object_or_404(recorded.prefetch_related("appearances__player"), pk=pk)
    return attachment(game.named_record().encode(), f"game {game.pk}", "txt")
