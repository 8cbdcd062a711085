"""Small pages for a frame on a club's own site. No other page may be framed."""

from functools import wraps
from typing import Any, cast

from csp.decorators import csp_replace
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_exempt

from league import languages
from league.models import Competition, League
from league.models.competitions import Format
from league.models.fixtures import FixtureQuerySet
from league.queries import match_lists
from league.queries.listings import listed
from league.queries.teams import current_table_of, placings
from league.views.access import View, enter, in_league, page, same_for_everyone
from league.views.standings import Table, competition_of

SHOWN = 8


def embed(view: View) -> View:
    """Gives the view a public league. Whoever is looking, it is the same page, with nothing to press."""

    @same_for_everyone
    @wraps(view)
    def framed(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        try:
            league = get_object_or_404(League, slug=slug, is_public=True)
            enter(league, languages.asked_for(request))
            return in_league(view(request, league, **arguments), league, None)
        except Http404:  # the usual page may not be framed
            return render(request, "public/embeds/missing.html", status=404)

    return cast(View, csp_replace({"frame-ancestors": None})(xframe_options_exempt(framed)))


@embed
def table(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    return _table(request, competition_of(league, pk))


@embed
def team_table(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    """The table of whichever division the team is in now, so that the line is pasted once."""
    team = get_object_or_404(league.teams, pk=pk)
    if competition := current_table_of(team, league):
        return _table(request, competition, highlighted=team.pk)
    return _matches(request, league, team, "team", match_lists.matches_of([]))


@embed
def fixtures(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    competition = competition_of(league, pk)
    return _matches(request, league, competition, "fixtures", competition.fixtures.all())


@embed
def team_fixtures(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    team = get_object_or_404(league.teams, pk=pk)
    entries = team.entries.filter(competition__in=match_lists.running(league))
    return _matches(request, league, team, "team", match_lists.matches_of(entries))


@embed
def club(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    club = get_object_or_404(league.clubs, pk=pk)
    season = league.current_season()
    placed = placings(club.entries.filter(competition__season=season, competition__tier__isnull=False))
    matches = match_lists.club_matches(club, match_lists.running(league, season))
    return _matches(request, league, club, "club", matches, placings=placed)


def _table(request: HttpRequest, competition: Competition, **context: Any) -> HttpResponse:
    if competition.format == Format.KNOCKOUT:
        raise Http404
    shown = Table.asked_for(request, competition)
    more = competition.get_absolute_url() + shown.query
    return page(request, "public/embeds/table", subject=competition, more=more, table=shown, **context)


def _matches(
    request: HttpRequest, league: League, subject: Any, route: str, matches: FixtureQuerySet, **context: Any
) -> HttpResponse:
    return page(
        request,
        "public/embeds/matches",
        subject=subject,
        more=reverse(route, args=[league.slug, subject.pk]),
        to_come=listed(match_lists.to_come(league, matches)[:SHOWN]),
        played=listed(match_lists.latest_results(matches)[:SHOWN]),
        **context,
    )
