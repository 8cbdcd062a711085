from typing import Any

from django_filters.rest_framework import FilterSet
from rest_framework import mixins, serializers

from api.base import Readable, RowSerializer
from api.fields import IdFilter
from league.models import Round
from league.services import cups


class RoundSerializer(RowSerializer[Round]):
    name = serializers.CharField(source="__str__", read_only=True)

    class Meta:
        model = Round
        read_only_fields = ["id", "competition", "number", "stage", "size", "draw_seed", "clock_ends_at"]
        fields = [
            *read_only_fields,
            "name",
            "night",
            "play_by",
            "venue",
            "has_two_legs",
            "best_of",
            "second_night",
            "card_format",
        ]


class RoundFilters(FilterSet):  # type: ignore[misc]
    competition = IdFilter()


class Rounds(mixins.UpdateModelMixin, Readable[Round]):
    """The rounds of cups and tournament days: when, where and how each is played."""

    queryset = (
        Round.objects.filter(competition__event__isnull=False)
        .select_related("competition")
        .order_by("competition_id", "number")
    )
    serializer_class = RoundSerializer
    filterset_class = RoundFilters
    via = "competition__season__league"

    def perform_update(self, serializer: serializers.BaseSerializer[Any]) -> None:
        assert serializer.instance is not None
        for name, value in serializer.validated_data.items():
            setattr(serializer.instance, name, value)
        cups.arrange_round(changed=serializer.instance, by=self.by)
