from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from league.competition.ratings import NEWCOMER, PROVISIONAL_GAMES
from league.models import League, Rating
from league.queries.ratings import are_stale
from league.views import caching
from league.views.access import league_page, page

PAGE_SIZE = 200


@league_page
def ratings(request: HttpRequest, league: League) -> HttpResponse:
    if stale := are_stale(league):
        caching.do_not_keep(request)
    rated = Rating.objects.filter(player__league=league, player__is_archived=False).select_related("player")
    rated = rated.only("rating", "games", "player__name")
    return page(
        request,
        "cups/ratings",
        shown=Paginator(rated, PAGE_SIZE).get_page(request.GET.get("page")),
        stale=stale,
        newcomer=NEWCOMER,
        provisional_games=PROVISIONAL_GAMES,
    )
