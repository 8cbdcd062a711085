from typing import Any

from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from api.fields import IdFilter, InLeague
from league.models import Appearance, Game, Player
from league.models.fields import PLAUSIBLE_DATE
from league.services import results


class AppearanceSerializer(RowSerializer[Appearance]):
    name = serializers.CharField(source="player.name", read_only=True)

    class Meta:
        model = Appearance
        fields = ["seat", "side", "player", "name"]


class GameSerializer(RowSerializer[Game]):
    fixture = serializers.IntegerField(source="result.fixture_id", allow_null=True, read_only=True)
    scores = serializers.ListField(child=serializers.IntegerField(), read_only=True)
    appearances = AppearanceSerializer(many=True, read_only=True)

    class Meta:
        model = Game
        fields = [
            *("id", "fixture", "line", "played_on", "rules"),
            *("appearances", "scores", "winner", "is_conceded", "record"),
        ]


class FriendlySerializer(serializers.Serializer[Any]):
    """Give a record; or the rule set, with each side's score or the winning side."""

    players = InLeague(queryset=Player.objects.all(), many=True, help_text="Two to four, in seat order.")
    played_on = serializers.DateField(required=False, validators=PLAUSIBLE_DATE, help_text="Default: today.")
    record = serializers.CharField(required=False, allow_blank=True, trim_whitespace=False)
    rules = serializers.CharField(required=False, allow_blank=True, max_length=60)
    scores = serializers.ListField(child=serializers.IntegerField(), required=False, max_length=4)
    winner = serializers.IntegerField(required=False, allow_null=True)


class GameFilters(filters.FilterSet):  # type: ignore[misc]
    fixture = IdFilter("result__fixture")
    competition = IdFilter("result__fixture__competition")
    player = IdFilter("appearances__player")
    friendly = filters.BooleanFilter("result", lookup_expr="isnull")


class Games(DestroyModelMixin, Readable[Game]):
    """Friendlies, and games on cards that count. Sides count from 0; on a card, 0 is the home side."""

    queryset = Game.objects.counting().select_related("result").prefetch_related("appearances__player")
    serializer_class = GameSerializer
    filterset_class = GameFilters
    ordering_fields = ["id", "played_on"]

    @extend_schema(request=FriendlySerializer, responses={201: GameSerializer})
    def create(self, request: Request, **_: Any) -> Response:
        """Record a friendly."""
        sent = {"played_on": self.league.today(), **self.validated(FriendlySerializer)}
        return self.shown(results.record_friendly(by=self.by, **sent), status.HTTP_201_CREATED)

    def perform_destroy(self, instance: Game) -> None:
        results.remove_friendly(game=instance, by=self.by)
