from typing import Any

from django_filters.rest_framework import FilterSet
from rest_framework import serializers
from rest_framework.mixins import CreateModelMixin, DestroyModelMixin

from api.base import Readable, RowSerializer
from api.fields import IdFilter, InLeague
from league.models import Adjustment, Entry
from league.services import competitions


class AdjustmentSerializer(RowSerializer[Adjustment]):
    entry = InLeague("competition__season__league", queryset=Entry.objects.all())

    class Meta:
        model = Adjustment
        fields = ["id", "entry", "points", "place", "reason", "made_on", "section"]
        read_only_fields = ["made_on"]


class AdjustmentFilters(FilterSet):  # type: ignore[misc]
    competition = IdFilter("entry__competition")
    entry = IdFilter()


class Adjustments(CreateModelMixin, DestroyModelMixin, Readable[Adjustment]):
    """Points on or off an entry, or its place among level teams after a play-off."""

    queryset = Adjustment.objects.all()
    serializer_class = AdjustmentSerializer
    filterset_class = AdjustmentFilters
    ordering_fields = ["id", "made_on"]
    via = "entry__competition__season__league"

    def perform_create(self, serializer: serializers.BaseSerializer[Any]) -> None:
        serializer.instance = Adjustment(**serializer.validated_data)
        competitions.adjust(adjustment=serializer.instance, by=self.by)

    def perform_destroy(self, instance: Adjustment) -> None:
        competitions.remove_adjustment(adjustment=instance, by=self.by)
