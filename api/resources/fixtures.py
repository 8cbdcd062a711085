from datetime import UTC
from functools import cached_property
from typing import Any, cast

from django.db.models import F, Q, QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from api.fields import PLAUSIBLE_TIME, IdFilter, InLeague, SideSerializer
from api.previews import RehearsalSerializer, done_or_previewed, no_content, previewable
from api.resources.results import (
    ListedResultSerializer,
    ResultSerializer,
    ResultWithGamesSerializer,
    games_of,
)
from league.competition.matches import Side
from league.models import Club, Competition, Fixture, Team
from league.models.fixtures import FixtureQuerySet, State
from league.models.results import Status
from league.queries.match_lists import upcoming
from league.services import fixtures as services

DAY = "In the league's time zone: the day that it is on, or else the last day to play it."


class BareFixtureSerializer(RowSerializer[Fixture]):
    round = serializers.IntegerField(source="round.number", allow_null=True, read_only=True)
    home = SideSerializer(allow_null=True, read_only=True)
    away = SideSerializer(allow_null=True, read_only=True)
    proposed_by = serializers.CharField(read_only=True, help_text="home, away or empty.")
    revision = serializers.IntegerField(
        read_only=True, help_text="Goes up with each card, answer and change of sides."
    )
    status = serializers.ChoiceField(
        Status.choices,
        source="latest.status",
        allow_null=True,
        read_only=True,
        help_text="The latest revision's.",
    )
    result = ResultSerializer(allow_null=True, read_only=True, help_text="The last one confirmed.")

    class Meta:
        model = Fixture
        fields = [
            *("id", "competition", "round", "state", "home", "away", "venue", "table", "starts_at"),
            *("proposed_start", "proposed_by", "revision", "status", "result"),
        ]
        read_only_fields = fields

    def to_representation(self, instance: Fixture) -> dict[str, Any]:
        """A pair that has changed a partner since is named as it was."""
        shown = super().to_representation(instance)
        for side in Side:
            if (entry := instance.entry(side)) and (pair := entry.earlier_pairs.get(instance.pk)):
                shown[side.value]["name"] = pair.name
        return shown


class FixtureSerializer(BareFixtureSerializer):
    competition_name = serializers.CharField(read_only=True)
    venue_name = serializers.CharField(allow_null=True, read_only=True)
    day = serializers.DateField(source="due_on", allow_null=True, read_only=True, help_text=DAY)
    play_by = serializers.DateField(allow_null=True, read_only=True, help_text="Its round's last day.")
    result = ListedResultSerializer(allow_null=True, read_only=True, help_text="The last one confirmed.")

    class Meta(BareFixtureSerializer.Meta):
        fields = [*BareFixtureSerializer.Meta.fields, "competition_name", "venue_name", "day", "play_by"]
        read_only_fields = fields


class FixtureWithCardSerializer(FixtureSerializer):
    result = ResultWithGamesSerializer(allow_null=True, read_only=True, help_text="The last one confirmed.")


class NewFixtureSerializer(serializers.Serializer[Any]):
    competition = InLeague("season__league", queryset=Competition.objects.all())
    home = InLeague(queryset=Team.objects.all(), help_text="A team's id.")
    away = InLeague(queryset=Team.objects.all(), help_text="A team's id.")
    starts_at = serializers.DateTimeField(
        validators=PLAUSIBLE_TIME, required=False, allow_null=True, help_text="With none, it is postponed."
    )
    venue = InLeague(
        queryset=Club.objects.all(), required=False, allow_null=True, help_text="Default: the home team's."
    )


class ListQuery(serializers.Serializer[Any]):
    games = serializers.BooleanField(default=False, help_text="Give each result its games, without records.")


class DetailQuery(serializers.Serializer[Any]):
    records = serializers.BooleanField(default=True, help_text="False leaves out the games' records.")


class FixtureFilters(filters.FilterSet):  # type: ignore[misc]
    competition = IdFilter()
    season = IdFilter("competition__season")
    venue = IdFilter()
    round = IdFilter("round__number")
    team = IdFilter(method="with_team")
    club = IdFilter(method="with_club", help_text="The matches of a club's teams, at home and away.")
    status = filters.ChoiceFilter("latest__status", choices=Status.choices)
    starts_after = filters.IsoDateTimeFilter("starts_at", lookup_expr="gte", validators=PLAUSIBLE_TIME)
    starts_before = filters.IsoDateTimeFilter("starts_at", lookup_expr="lt", validators=PLAUSIBLE_TIME)
    state = filters.ChoiceFilter(choices=State.choices)
    played = filters.BooleanFilter("result", lookup_expr="isnull", exclude=True)
    upcoming = filters.BooleanFilter(
        method="is_upcoming", help_text="Still to play, today or later, the soonest first. No byes."
    )
    day_from = filters.DateFilter("due_on", lookup_expr="gte", help_text="Its `day` is this, or later.")
    day_to = filters.DateFilter("due_on", lookup_expr="lte", help_text="Its `day` is this, or earlier.")

    def is_upcoming(self, fixtures: FixtureQuerySet, name: str, wanted: bool) -> FixtureQuerySet:
        found = upcoming(self.request.parser_context["view"].league, fixtures)
        return found if wanted else fixtures.exclude(pk__in=found.values("pk"))

    def with_team(self, fixtures: FixtureQuerySet, name: str, team: int) -> FixtureQuerySet:
        return fixtures.involving(team)

    def with_club(self, fixtures: FixtureQuerySet, name: str, club: int) -> FixtureQuerySet:
        return fixtures.filter(Q(home__club=club) | Q(away__club=club))


@extend_schema_view(
    list=extend_schema(parameters=[ListQuery]), retrieve=extend_schema(parameters=[DetailQuery])
)
class FixtureViews(Readable[Fixture]):
    """Reading, adding and removing fixtures. `match_night` adds what else can be done to one."""

    queryset = Fixture.objects.select_related("home", "away", "round", "result", "latest")
    filterset_class = FixtureFilters
    ordering_fields = ["id", "starts_at"]
    via = "competition__season__league"

    def get_serializer_class(self) -> type[FixtureSerializer]:
        return FixtureSerializer if self.action == "list" else FixtureWithCardSerializer

    def get_queryset(self) -> QuerySet[Fixture]:
        is_for_schema = getattr(self, "swagger_fake_view", False)
        fixtures = cast(FixtureQuerySet, super().get_queryset())
        fixtures = fixtures.with_due_day(UTC if is_for_schema else self.league.zone)
        named = fixtures.annotate(competition_name=F("competition__name"), venue_name=F("venue__name"))
        return (
            named
            if is_for_schema or not self._wanted["games"]
            else named.prefetch_related(games_of("result__"))
        )

    def get_serializer_context(self) -> dict[str, Any]:
        is_for_schema = getattr(self, "swagger_fake_view", False)
        return {**super().get_serializer_context(), **({} if is_for_schema else self._wanted)}

    @cached_property
    def _wanted(self) -> dict[str, bool]:
        """How much of a card is shown."""
        if self.action == "list":
            return {"records": False, **self.asked(ListQuery)}
        return {"games": True, **(self.asked(DetailQuery) if self.action == "retrieve" else {})}

    @previewable(
        request=NewFixtureSerializer, responses={201: FixtureWithCardSerializer, 200: RehearsalSerializer}
    )
    def create(self, request: Request, **_: Any) -> Response:
        """Add one match to a division."""
        sent, added = self.validated(NewFixtureSerializer), []

        def add() -> list[str]:
            added.append(services.add_fixture(by=self.by, **sent))
            return list(map(services.addition_in_words, added))

        return done_or_previewed(self, add, lambda: self.shown(added[0], status.HTTP_201_CREATED))

    @previewable(responses={204: None, 200: RehearsalSerializer})
    def destroy(self, request: Request, **_: Any) -> Response:
        """Remove a division's match or bye. Any history is kept, under `removed-matches`."""
        fixture = self.get_object()
        return done_or_previewed(
            self, lambda: services.remove_fixture(fixture=fixture, by=self.by), no_content
        )

    def current_state(self) -> dict[str, Any]:
        return dict(self.get_serializer(self.get_object()).data)
