from rest_framework import serializers

from api.base import Readable, RowSerializer
from league.models import Rating


class RatingSerializer(RowSerializer[Rating]):
    player = serializers.IntegerField(source="pk")
    name = serializers.CharField(source="player.name")
    is_provisional = serializers.BooleanField()

    class Meta:
        model = Rating
        fields = ["player", "name", "rating", "uncertainty", "games", "is_provisional"]


class Ratings(Readable[Rating]):
    """Players' ratings, highest first, by player's id. They follow a result within moments."""

    queryset = Rating.objects.select_related("player")
    serializer_class = RatingSerializer
    via = "player__league"
