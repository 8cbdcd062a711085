from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from league.models import League
from league.queries.honours import honours
from league.views.access import league_page, page

PAGE_SIZE = 4


@league_page
def seasons(request: HttpRequest, league: League) -> HttpResponse:
    shown = Paginator(list(league.seasons.all()), PAGE_SIZE).get_page(request.GET.get("page"))
    return page(request, "public/seasons", shown=shown, roll=honours(league, list(shown)))
