from typing import Any

from django.utils.translation import gettext
from django_filters.rest_framework import FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import Readable, RowSerializer
from api.fields import IdFilter, InLeague
from league.models import Entry, Player, Team
from league.services import cups


class EntrantSerializer(RowSerializer[Entry]):
    players = InLeague(source="team.members", many=True, read_only=True)
    has_left = serializers.BooleanField(source="withdrawal", required=False)

    class Meta:
        model = Entry
        read_only_fields = ["id", "competition", "team", "name", "came_from", "came_in"]
        fields = [
            *read_only_fields,
            "players",
            "club",
            "seed",
            "is_checked_in",
            "sits_out",
            "fixed_table",
            "has_left",
        ]


class PartnerSerializer(serializers.Serializer[Any]):
    leaving = InLeague(queryset=Player.objects.all())
    joining = InLeague(queryset=Player.objects.all())


class ReplacementSerializer(serializers.Serializer[Any]):
    team = InLeague(queryset=Team.objects.all(), required=False)
    pasted = serializers.CharField(
        required=False, help_text="Instead of `team`: Ann Lee & Bob Cole (Red Lion)."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError({"team": gettext("Give either `team` or `pasted`.")})
        return attrs


class EntrantFilters(FilterSet):  # type: ignore[misc]
    competition = IdFilter()


class Entrants(mixins.UpdateModelMixin, mixins.DestroyModelMixin, Readable[Entry]):
    """Who is in each cup or tournament day. Add them with the cup's `enter`."""

    queryset = Entry.objects.filter(competition__event__isnull=False).prefetch_related("team__members")
    serializer_class = EntrantSerializer
    filterset_class = EntrantFilters
    via = "team__league"

    def perform_update(self, serializer: serializers.BaseSerializer[Any]) -> None:
        assert serializer.instance is not None
        sent = dict(serializer.validated_data)
        has_left = sent.pop("withdrawal", None)
        cups.change_entrant(entry=serializer.instance, has_left=has_left, by=self.by, **sent)

    def perform_destroy(self, instance: Entry) -> None:
        cups.remove_entrant(entry=instance, by=self.by)

    @extend_schema(request=PartnerSerializer)
    @action(detail=True, methods=["post"])
    def partner(self, request: Request, **_: Any) -> Response:
        """Replace one of a pair. It keeps its place and its points."""
        cups.replace_partner(entry=self.get_object(), by=self.by, **self.validated(PartnerSerializer))
        return Response(self.get_serializer(self.get_object()).data)

    @extend_schema(request=ReplacementSerializer)
    @action(detail=True, methods=["post"])
    def replace(self, request: Request, **_: Any) -> Response:
        """Give the place in the draw of an entrant who has not played to somebody else."""
        entry, sent = self.get_object(), self.validated(ReplacementSerializer)
        cups.replace_entrant(entry=entry, team=sent.get("team") or sent["pasted"], by=self.by)
        return Response(self.get_serializer(self.get_object()).data)
