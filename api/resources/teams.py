from django_filters.rest_framework import FilterSet

from api.base import RowSerializer, Writable
from api.fields import IdFilter
from league.models import Team
from league.services.clubs import save_team


class TeamSerializer(RowSerializer[Team]):
    class Meta:
        model = Team
        fields = ["id", "name", "kind", "club", "captain", "members", "is_archived"]
        read_only_fields = ["kind", "members"]


class TeamFilters(FilterSet):  # type: ignore[misc]
    club = IdFilter()
    competition = IdFilter("entries__competition")


class Teams(Writable[Team]):
    """Whoever competes: a squad, a pair or one player."""

    queryset = Team.objects.prefetch_related("members")
    serializer_class = TeamSerializer
    filterset_class = TeamFilters

    def save(self, row: Team) -> None:
        save_team(team=row, by=self.by)
