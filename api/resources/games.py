from django_filters import rest_framework as filters
from rest_framework import serializers

from api.base import Readable, RowSerializer
from api.fields import IdFilter
from league.models import Appearance, Game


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


class GameFilters(filters.FilterSet):  # type: ignore[misc]
    fixture = IdFilter("result__fixture")
    competition = IdFilter("result__fixture__competition")
    player = IdFilter("appearances__player")
    friendly = filters.BooleanFilter("result", lookup_expr="isnull")


class Games(Readable[Game]):
    """Friendlies, and games on cards that count. Sides count from 0; on a card, 0 is the home side."""

    queryset = Game.objects.counting().select_related("result").prefetch_related("appearances__player")
    serializer_class = GameSerializer
    filterset_class = GameFilters
