"""Averages, head-to-head records, past tables, honours and search."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.generics import GenericAPIView
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from api.access import LeagueView
from api.pagination import Pages
from api.resources import figure_shapes as shapes
from league.models import Competition, Season
from league.queries import averages, honours, players, search, teams
from league.queries.average_choices import A_SIDE, section_called, sections_in
from league.queries.history import History

PAGES = [OpenApiParameter("page", int), OpenApiParameter("page_size", int)]


class Figures(LeagueView):
    def season(self, asked: Any) -> Season | None:
        return None if asked["friendlies"] else asked.get("season") or self.league.current_season()

    def section(self, asked: Any, season: Season | None) -> str | None:
        if "section" not in asked:
            return None
        sections = sections_in(self.league, season)
        if (section := section_called(asked["section"], sections)) is None:
            named = gettext("The sections are: %(names)s.") % {"names": ", ".join(sections)}
            raise ValidationError({"section": named if sections else gettext("The sections are: none.")})
        return section

    def history(self, pk: int) -> History:
        competitions = Competition.objects.select_related("season__league")
        return History(get_object_or_404(competitions, pk=pk, season__league=self.league))


class PlayerAverages(Figures):
    work_out = staticmethod(averages.player_averages)

    @extend_schema(parameters=[shapes.AveragesQuery, *PAGES], responses=shapes.AveragesSerializer)
    def get(self, request: Request, **_: Any) -> Response:
        """By the share of games won. Walkovers, conceded games and void matches are left out."""
        asked = self.asked(shapes.AveragesQuery)
        competition = asked.get("competition")
        if competition and asked.setdefault("season", competition.season) != competition.season:
            raise ValidationError({"competition": gettext("It is not in that season.")})
        if asked["friendlies"] and asked.keys() & {"season", "team", "club"}:
            raise ValidationError(
                {"friendlies": gettext("Friendlies belong to no season, competition, team or pub.")}
            )
        season, a_side = self.season(asked), A_SIDE.get(asked.get("kind"))
        team, club, section = asked.get("team"), asked.get("club"), self.section(asked, season)
        scope = averages.Scope(self.league, season, competition, team, section, a_side, club)
        minimum, rows = self.work_out(scope, asked.get("minimum"))
        pages = Pages()
        shown = pages.paginate_queryset(rows, request)
        response = pages.get_paginated_response(shapes.AverageSerializer(shown, many=True).data)
        response.data["minimum"] = minimum
        return response


class PairAverages(PlayerAverages):
    work_out = staticmethod(averages.pair_averages)

    def asked(self, query: type[Serializer[Any]]) -> Any:
        asked = super().asked(query)
        if asked.get("kind", "pairs") != "pairs":
            raise ValidationError({"kind": gettext("Pairs' averages are of games of pairs.")})
        return asked


class PlayerFigures(Figures):
    @extend_schema(parameters=[shapes.SeasonQuery], responses=shapes.PlayerFiguresSerializer)
    def get(self, request: Request, pk: int, **_: Any) -> Response:
        """A player's games: season by season, and with or against each other player."""
        player = get_object_or_404(self.league.players, pk=pk)
        asked = self.asked(shapes.SeasonQuery)
        season = self.season(asked)
        met = players.tablemates(player, season, self.section(asked, season))
        figures = {"seasons": players.career(self.league, player), **met._asdict()}
        return Response(shapes.PlayerFiguresSerializer(figures).data)


class PlayersHeadToHead(Figures):
    @extend_schema(responses=shapes.RivalrySerializer)
    def get(self, request: Request, pk: int, other: int, **_: Any) -> Response:
        """Every game in which both sat, from the first player's point of view."""
        if pk == other:
            raise NotFound
        both = [get_object_or_404(self.league.players, pk=each) for each in (pk, other)]
        return Response(shapes.RivalrySerializer(players.rivalry(self.league, *both)).data)


class TeamsHeadToHead(Figures):
    @extend_schema(responses=shapes.HeadToHeadSerializer)
    def get(self, request: Request, pk: int, other: int, **_: Any) -> Response:
        """Every match that the two have played, from the first team's point of view."""
        if pk == other:
            raise NotFound
        both = [get_object_or_404(self.league.teams, pk=each) for each in (pk, other)]
        return Response(shapes.HeadToHeadSerializer(teams.head_to_head(self.league, *both)).data)


class Positions(Figures):
    @extend_schema(responses=shapes.PositionsSerializer)
    def get(self, request: Request, pk: int, **_: Any) -> Response:
        """Each team's position after each week that has a result."""
        return Response(shapes.PositionsSerializer(self.history(pk).positions()).data)


class TableAfter(Figures):
    @extend_schema(responses=shapes.TableAfterSerializer, operation_id="competitions_standings_after_week")
    def get(self, request: Request, pk: int, week: int, **_: Any) -> Response:
        """The table as it stood after a week. A rearranged match counts from the week it was played in."""
        history = self.history(pk)
        if (found := history.week(week)) is None:
            raise NotFound
        return Response({**shapes.WeekSerializer(found).data, "rows": history.table_after(found)})


@extend_schema_view(get=extend_schema(responses=shapes.SeasonHonoursSerializer(many=True)))
class Honours(LeagueView, GenericAPIView[Season]):
    serializer_class = shapes.SeasonHonoursSerializer
    filter_backends = []

    def get(self, request: Request, **_: Any) -> Response:
        """Each season's winners and runners-up, the newest season first."""
        roll = honours.honours(self.league, self.paginate_queryset(self.league.seasons.all()) or [])
        return self.get_paginated_response(self.get_serializer(roll, many=True).data)


class Search(Figures):
    @extend_schema(parameters=[shapes.SearchQuery], responses=shapes.FoundSerializer)
    def get(self, request: Request, **_: Any) -> Response:
        """Teams, players, clubs, competitions, pages, notices and rules that have every word of `q`."""
        found = search.search(self.league, self.asked(shapes.SearchQuery)["q"])
        return Response(shapes.FoundSerializer(found).data)
