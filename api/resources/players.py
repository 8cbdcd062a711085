from typing import Any

from django_filters.rest_framework import BooleanFilter, CharFilter, FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import RowSerializer, Writable
from api.fields import IdFilter, InLeague
from league.models import Player
from league.services import people

CONTACT_DETAILS = ["email", "phone"]


class PlayerSerializer(RowSerializer[Player]):
    class Meta:
        model = Player
        fields = ["id", "name", *CONTACT_DETAILS, "is_archived"]

    def to_representation(self, instance: Player) -> dict[str, Any]:
        actor = self.context["view"].actor
        hidden = () if actor and actor.is_secretary else CONTACT_DETAILS
        return {
            name: value for name, value in super().to_representation(instance).items() if name not in hidden
        }


class MergeSerializer(serializers.Serializer[Any]):
    duplicate = InLeague(queryset=Player.objects.all())


class PlayerFilters(FilterSet):  # type: ignore[misc]
    name = CharFilter(lookup_expr="icontains")
    is_archived = BooleanFilter()
    team = IdFilter("registrations__team", distinct=True)


class Players(DestroyModelMixin, Writable[Player]):
    """Only a secretary's token is given their email and phone. Deleting one who has played archives them."""

    queryset = Player.objects.all()
    serializer_class = PlayerSerializer
    filterset_class = PlayerFilters
    ordering_fields = ["id", "name"]

    def save(self, row: Player) -> None:
        people.save_player(player=row, by=self.by)

    def perform_destroy(self, instance: Player) -> None:
        people.remove(row=instance, by=self.by)

    @extend_schema(request=MergeSerializer)
    @action(detail=True, methods=["post"])
    def merge(self, request: Request, **_: Any) -> Response:
        """Fold another entry for the same person into this one."""
        people.merge_players(keep=self.get_object(), by=self.by, **self.validated(MergeSerializer))
        return self.shown()

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def erase(self, request: Request, **_: Any) -> Response:
        """Remove the person's name and details. Their games stay."""
        people.erase_player(player=self.get_object(), by=self.by)
        return self.shown()
