from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from league.models import League, Team
from league.queries import match_lists
from league.queries.teams import placings
from league.views.access import league_page, page

SHOWN = 8


@league_page
def clubs(request: HttpRequest, league: League) -> HttpResponse:
    teams = league.teams.filter(kind=Team.Kind.SQUAD, is_archived=False).select_related("club")
    return page(
        request,
        "public/clubs",
        teams=teams.order_by(F("club__plain_name").asc(nulls_last=True), "club", "plain_name"),
    )


@league_page
def club(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    club = get_object_or_404(league.clubs, pk=pk)
    running, today = match_lists.running(league), league.today()
    here = club.fixtures.filter(competition__in=running)
    tonight = here.filter(starts_at__gte=match_lists.midnight(league), starts_at__date=today).for_listing()
    theirs = match_lists.club_matches(club, running)
    to_come = match_lists.to_come(league, theirs).exclude(pk__in=tonight.values("pk"))
    return page(
        request,
        "public/club",
        club=club,
        today=today,
        tonight=[fixture for fixture in tonight if not fixture.is_bye and not fixture.withdrawn],
        next_here=to_come.filter(venue=club)[:SHOWN],
        next_away=to_come.exclude(venue=club)[:SHOWN],
        played=match_lists.latest_results(theirs)[:SHOWN],
        placings=placings(club.entries.filter(competition__season=league.current_season())),
    )
