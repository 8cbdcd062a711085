"""Fixtures as iCalendar feeds."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from api.access import LeagueView
from league.models import Competition
from league.models.fixtures import FixtureQuerySet
from league.queries import match_lists
from league.queries.calendars import calendar_of
from league.views import links

feed = extend_schema(responses={(200, "text/calendar"): OpenApiTypes.STR})


class Feed(LeagueView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Calendar apps ask for all sorts. They get a calendar, or an error in JSON."""
        return super().perform_content_negotiation(request, force=True)

    def calendar(self, name: str, fixtures: FixtureQuerySet) -> HttpResponse:
        site = links.absolute(self.request, "/").removesuffix("/")
        filename = f"{slugify(name) or 'fixtures'}.ics"
        return HttpResponse(
            calendar_of(self.league, name, fixtures, site=site),
            content_type="text/calendar; charset=utf-8",
            headers={"Content-Disposition": content_disposition_header(False, filename)},
        )


class CompetitionFeed(Feed):
    @feed
    def get(self, request: Request, pk: int, **_: Any) -> HttpResponse:
        """Every match of the competition. One that is rearranged or postponed keeps its UID."""
        competition = get_object_or_404(Competition, pk=pk, season__league=self.league)
        return self.calendar(competition.name, competition.fixtures.all())


class TeamFeed(Feed):
    @feed
    def get(self, request: Request, pk: int, **_: Any) -> HttpResponse:
        """The team's matches in every competition, carrying on from season to season."""
        team = get_object_or_404(self.league.teams, pk=pk)
        entries = team.entries.filter(competition__in=match_lists.running(self.league))
        return self.calendar(team.name, match_lists.matches_of(entries))


class ClubFeed(Feed):
    @feed
    def get(self, request: Request, pk: int, **_: Any) -> HttpResponse:
        """The matches of the club's teams, at home and away, and any others that it hosts."""
        club = get_object_or_404(self.league.clubs, pk=pk)
        return self.calendar(club.name, match_lists.club_matches(club, match_lists.running(self.league)))
