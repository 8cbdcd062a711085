from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from league.models import League
from league.queries.search import LONGEST, Hit, search
from league.sheets.names import tidy
from league.views.access import league_page, page


@league_page
def search_page(request: HttpRequest, league: League) -> HttpResponse:
    asked = tidy(request.GET.get("q", "")[:LONGEST])
    hits, has_more = search(league, asked)
    headings = {
        "team": _("Teams"),
        "player": _("Players"),
        "club": _("Pubs"),
        "competition": _("Competitions"),
        "rule_book": _("Rules"),
        "notice": _("Notices"),
        "page": _("Pages"),
    }
    shown = [{**hit._asdict(), "heading": headings[hit.kind], "path": path_of(hit, league)} for hit in hits]
    return page(request, "public/search", asked=asked, hits=shown, has_more=has_more, longest=LONGEST)


def path_of(hit: Hit, league: League) -> str:
    if hit.kind == "rule_book":
        return reverse("rule-book", args=[league.slug])
    return reverse("table" if hit.kind == "competition" else hit.kind, args=[league.slug, hit.id])
