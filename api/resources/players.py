from typing import Any

from django_filters.rest_framework import BooleanFilter, FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.mixins import DestroyModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import RowSerializer, Writable
from api.fields import IdFilter, InLeague, NameFilter
from api.previews import done_or_previewed, or_rehearsal, previewable
from league.models import Player, Team
from league.queries.mentions import mentions_of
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
    team = InLeague(
        queryset=Team.objects.all(),
        required=False,
        help_text="If the two are registered with different teams, the one that they are with now.",
    )


class MentionSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    where = serializers.CharField()
    excerpt = serializers.CharField(help_text="Empty for a photo.")
    is_likely = serializers.BooleanField(
        help_text="A whole name that is theirs alone, or a card that they are on."
    )


class ErasureSerializer(serializers.Serializer[Any]):
    clear = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="The ids of the mentions to clear. Default: each likely text, and no photo.",
    )


class PlayerFilters(FilterSet):  # type: ignore[misc]
    name = NameFilter()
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

    @previewable(request=MergeSerializer, responses=or_rehearsal(PlayerSerializer))
    @action(detail=True, methods=["post"])
    def merge(self, request: Request, **_: Any) -> Response:
        """Fold another entry for the same person into this one."""
        keep, sent = self.get_object(), self.validated(MergeSerializer)
        return done_or_previewed(
            self, lambda: people.merge_players(keep=keep, by=self.by, **sent), self.shown
        )

    @extend_schema(responses=MentionSerializer(many=True), filters=False)
    @action(detail=True, secretaries_only=True)
    def mentions(self, request: Request, **_: Any) -> Response:
        """The texts and photos that may name the person."""
        found: Any = mentions_of(self.get_object())
        return self.get_paginated_response(MentionSerializer(self.paginate_queryset(found), many=True).data)

    @extend_schema(request=ErasureSerializer)
    @action(detail=True, methods=["post"])
    def erase(self, request: Request, **_: Any) -> Response:
        """Remove the person's name and details. Their games stay."""
        people.erase_player(player=self.get_object(), by=self.by, **self.validated(ErasureSerializer))
        return self.shown()
