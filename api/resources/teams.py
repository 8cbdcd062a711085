from django_filters.rest_framework import BooleanFilter, CharFilter, FilterSet
from rest_framework.mixins import DestroyModelMixin

from api.base import RowSerializer, Writable
from api.fields import IdFilter
from league.models import Team
from league.services.people import remove, save_team


class TeamSerializer(RowSerializer[Team]):
    class Meta:
        model = Team
        fields = ["id", "name", "kind", "club", "captain", "members", "is_archived"]
        read_only_fields = ["kind", "members"]


class TeamFilters(FilterSet):  # type: ignore[misc]
    name = CharFilter(lookup_expr="icontains")
    is_archived = BooleanFilter()
    club = IdFilter()
    competition = IdFilter("entries__competition")


class Teams(DestroyModelMixin, Writable[Team]):
    """Whoever competes: a squad, a pair or one player. Deleting one with a history archives it."""

    queryset = Team.objects.prefetch_related("members")
    serializer_class = TeamSerializer
    filterset_class = TeamFilters
    ordering_fields = ["id", "name"]

    def save(self, row: Team) -> None:
        save_team(team=row, by=self.by)

    def perform_destroy(self, instance: Team) -> None:
        remove(row=instance, by=self.by)
