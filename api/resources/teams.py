from typing import Any

from django_filters.rest_framework import BooleanFilter, FilterSet
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import RowSerializer, Writable
from api.fields import IdFilter, InLeague, NameFilter
from api.files import FileAddress, NewFile
from api.previews import done_or_previewed, or_rehearsal, previewable
from league.models import Team
from league.services.merging import merge_teams
from league.services.people import remove, save_team


class TeamSerializer(RowSerializer[Team]):
    badge = FileAddress("badge_id")
    new_badge = NewFile("badge")

    class Meta:
        model = Team
        fields = [
            "id",
            "name",
            "kind",
            "club",
            "captain",
            "home_night",
            "members",
            "is_archived",
            "badge",
            "new_badge",
        ]
        read_only_fields = ["kind", "members"]


class TeamMergeSerializer(serializers.Serializer[Any]):
    duplicate = InLeague(queryset=Team.objects.all())


class TeamFilters(FilterSet):  # type: ignore[misc]
    name = NameFilter()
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

    @previewable(request=TeamMergeSerializer, responses=or_rehearsal(TeamSerializer))
    @action(detail=True, methods=["post"])
    def merge(self, request: Request, **_: Any) -> Response:
        """Fold another team into this one. Its name is remembered for later imports."""
        keep, sent = self.get_object(), self.validated(TeamMergeSerializer)
        return done_or_previewed(self, lambda: merge_teams(keep=keep, by=self.by, **sent), self.shown)
