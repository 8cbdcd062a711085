from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from league.models import League, Team
from league.queries import match_lists
from league.queries.listings import listed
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
    season, today = league.current_season(), league.today()
    theirs = match_lists.club_matches(club, match_lists.running(league, season))
    is_tonight = Q(venue=club, starts_at__gte=match_lists.midnight(league), starts_at__date=today)
    tonight = listed(theirs.filter(is_tonight))
    to_come = match_lists.to_come(league, theirs).exclude(pk__in=[fixture.pk for fixture in tonight])
    entries = club.entries.filter(competition__season=season)
    return page(
        request,
        "public/club",
        club=club,
        today=today,
        tonight=[fixture for fixture in tonight if not fixture.is_bye and not fixture.withdrawn],
        next_here=listed(to_come.filter(venue=club)[:SHOWN]),
        next_away=listed(to_come.exclude(venue=club)[:SHOWN]),
        played=listed(match_lists.latest_results(theirs)[:SHOWN]),
        placings=placings(entries.filter(team__kind=Team.Kind.SQUAD)),
        in_events=placings(entries.exclude(team__kind=Team.Kind.SQUAD)),
    )
