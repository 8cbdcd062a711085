from typing import Any

from django.db.models import QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from api.errors import ErrorsSerializer
from api.fields import IdFilter, SideSerializer
from api.resources.results import CardSerializer, ResultSerializer, ResultWithGamesSerializer, card_from
from league.models import Fixture, Role
from league.models.fixtures import FixtureQuerySet, State
from league.models.results import Status
from league.services import results


class FixtureSerializer(RowSerializer[Fixture]):
    round = serializers.IntegerField(source="round.number", allow_null=True, read_only=True)
    home = SideSerializer(allow_null=True, read_only=True)
    away = SideSerializer(allow_null=True, read_only=True)
    revision = serializers.IntegerField(read_only=True, help_text="0 until a result is sent.")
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
            *("revision", "status", "result"),
        ]
        read_only_fields = fields


class FixtureWithCardSerializer(FixtureSerializer):
    result = ResultWithGamesSerializer(allow_null=True, read_only=True, help_text="The last one confirmed.")


class StaleSerializer(ErrorsSerializer):
    current = FixtureWithCardSerializer()


class FixtureFilters(filters.FilterSet):  # type: ignore[misc]
    competition = IdFilter()
    season = IdFilter("competition__season")
    venue = IdFilter()
    round = IdFilter("round__number")
    team = IdFilter(method="with_team")
    state = filters.ChoiceFilter(choices=State.choices)
    played = filters.BooleanFilter("result", lookup_expr="isnull", exclude=True)

    def with_team(self, fixtures: FixtureQuerySet, name: str, team: int) -> FixtureQuerySet:
        return fixtures.involving(team)


AFTER_A_WRITE = {200: FixtureWithCardSerializer, 409: StaleSerializer}


class Fixtures(Readable[Fixture]):
    """Matches in the order of their starts. One fetched alone has its card's games."""

    queryset = Fixture.objects.for_listing()
    filterset_class = FixtureFilters
    via = "competition__season__league"

    def get_serializer_class(self) -> type[FixtureSerializer]:
        return FixtureSerializer if self.action == "list" else FixtureWithCardSerializer

    def get_queryset(self) -> QuerySet[Fixture]:
        fixtures = super().get_queryset()
        return fixtures if self.action == "list" else fixtures.prefetch_related("result__games__appearances")

    def current_state(self) -> dict[str, Any]:
        return dict(self.get_serializer(self.get_object()).data)

    @extend_schema(
        request=CardSerializer,
        responses=AFTER_A_WRITE,
        examples=[
            OpenApiExample("A score", {"revision": 0, "home_score": 5, "away_score": 4}, request_only=True),
            OpenApiExample(
                "A walkover", {"revision": 0, "outcome": "walkover", "awarded_to": "home"}, request_only=True
            ),
            OpenApiExample(
                "A card of two games",
                {"revision": 0, "games": [{"winner": "home"}, {"home_score": 143, "away_score": 206}]},
                request_only=True,
            ),
        ],
    )
    @action(detail=True, methods=["put"], writers=(Role.SECRETARY, Role.CAPTAIN, Role.SCORER))
    def result(self, request: Request, **_: Any) -> Response:
        """Send a score or a card. A secretary's counts at once. Sending the same again changes nothing."""
        fixture, sent = self.get_object(), self.validated(CardSerializer)
        results.record_result(
            fixture=fixture,
            card=card_from(sent),
            revision=sent["revision"],
            reason=sent["reason"],
            by=self.by,
        )
        return Response(self.current_state())
