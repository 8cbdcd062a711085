from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache

from league.models import Adjustment, Competition, Entry, League, Team
from league.queries import match_lists
from league.queries.listings import listed
from league.queries.played import Named
from league.queries.teams import head_to_head, placings, squad_of
from league.sheets.names import plain_name
from league.views import favourites
from league.views.access import league_page, league_page_by_favourite, page
from league.views.public.choosing import chosen_season

MOST_RIVALS = 40
MOST_MEETINGS = 12


@league_page_by_favourite
def team(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    team = get_object_or_404(league.teams.select_related("club"), pk=pk)
    record = placings(team.entries.all())
    season = chosen_season(request, league, [placing.season.id for placing in record])
    entries = list(team.entries.filter(competition__season=season).order_by().values_list("pk", flat=True))
    fixtures = listed(
        match_lists.in_a_teams_order(match_lists.matches_of(entries)), competition=Competition.objects.all()
    )
    tonight = match_lists.midnight(league)
    to_come = (f for f in fixtures if f.starts_at and f.starts_at >= tonight and f.away)
    return page(
        request,
        "public/team",
        team=team,
        is_mine=favourites.of(request) == team.pk,
        season=season,
        placings=[placing for placing in record if season and placing.season.id == season.pk],
        other_seasons=[placing for placing in record if season and placing.season.id != season.pk],
        fixtures=fixtures,
        adjustments=Adjustment.objects.filter(entry__in=entries).exclude(points=None),
        next_match=next((f for f in to_come if not f.result and not f.withdrawn), None),
        captain=None if season and season.is_closed else team.captain_id,
        squad=squad_of(league, team, season),
        rivals=_rivals([entry for f in fixtures for entry in (f.home, f.away) if entry], team),
    )


@never_cache
@league_page
def mark_as_mine(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    """By GET, as a page with a CSRF token could not be kept. It stores nothing but a cookie."""
    team, is_mine = get_object_or_404(league.teams, pk=pk), "no" not in request.GET
    response = redirect("league", league.slug) if is_mine else redirect("team", league.slug, pk)
    favourites.mark(request, response, league, team.pk if is_mine else None)
    return response


def _rivals(met: list[Entry], team: Team) -> list[Named]:
    rivals = {entry.team_id: entry.name for entry in met if entry.team_id != team.pk}
    return sorted(map(Named._make, rivals.items()), key=lambda rival: plain_name(rival.name))[:MOST_RIVALS]


@league_page
def versus(request: HttpRequest, league: League, pk: int, other_id: int) -> HttpResponse:
    team, other = (get_object_or_404(league.teams, pk=each) for each in (pk, other_id))
    if team == other:
        raise Http404
    record = head_to_head(league, team, other)
    between = match_lists.matches_of(team.entries.all()) & match_lists.matches_of(other.entries.all())
    return page(
        request,
        "public/teams_versus",
        team=team,
        other=other,
        record=record,
        meetings=record.meetings[:MOST_MEETINGS],
        to_come=listed(match_lists.to_come(league, between)[:MOST_MEETINGS]),
    )
