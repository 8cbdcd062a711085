from django_filters.rest_framework import BooleanFilter, FilterSet
from rest_framework.mixins import DestroyModelMixin

from api.base import RowSerializer, Writable
from api.fields import IdFilter
from league.models import Fee
from league.services import seasons


class FeeSerializer(RowSerializer[Fee]):
    class Meta:
        model = Fee
        fields = ["id", "season", "team", "description", "amount", "paid_on"]


class FeeFilters(FilterSet):  # type: ignore[misc]
    season = IdFilter()
    team = IdFilter()
    owing = BooleanFilter("paid_on", lookup_expr="isnull")


class Fees(DestroyModelMixin, Writable[Fee]):
    """Teams' fees and fines."""

    queryset = Fee.objects.all()
    serializer_class = FeeSerializer
    filterset_class = FeeFilters
    ordering_fields = ["id", "amount", "paid_on"]
    via = "season__league"
    secretaries_only = True

    def save(self, row: Fee) -> None:
        seasons.save_fees(fees=[row], by=self.by)

    def perform_destroy(self, instance: Fee) -> None:
        seasons.remove_fee(fee=instance, by=self.by)
