from django_filters.rest_framework import FilterSet
from rest_framework.mixins import DestroyModelMixin

from api.base import RowSerializer, Writable
from api.fields import IdFilter
from league.models import BlockedDate
from league.services import seasons


class BlockedDateSerializer(RowSerializer[BlockedDate]):
    class Meta:
        model = BlockedDate
        fields = ["id", "season", "date", "club", "team", "reason"]


class BlockedDateFilters(FilterSet):  # type: ignore[misc]
    season = IdFilter()


class BlockedDates(DestroyModelMixin, Writable[BlockedDate]):
    """Nights when a club cannot host or a team cannot play. With neither, a blank date."""

    queryset = BlockedDate.objects.all()
    serializer_class = BlockedDateSerializer
    filterset_class = BlockedDateFilters
    ordering_fields = ["id", "date"]
    via = "season__league"
    secretaries_only = True

    def save(self, row: BlockedDate) -> None:
        seasons.block_date(blocked=row, by=self.by)

    def perform_destroy(self, instance: BlockedDate) -> None:
        seasons.unblock_date(blocked=instance, by=self.by)
