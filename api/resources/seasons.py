from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import RowSerializer, Writable
from api.fields import InLeague
from api.previews import RehearsalSerializer, WarningSerializer, done_or_previewed, no_content, previewable
from api.resources.jobs import JobSerializer, accepted
from league.models import Competition, Entry, Season
from league.models.fields import PLAUSIBLE_DATE
from league.queries.divisions import proposed_moves
from league.queries.warnings import warnings_of
from league.services import fixtures, seasons


@extend_schema_field({"type": "string", "example": "20:30"})
class WallClock(serializers.TimeField):
    """OpenAPI's own format for a time needs an offset, and this has none: it is in the league's zone."""


class SeasonSerializer(RowSerializer[Season]):
    match_time = WallClock(required=False)

    class Meta:
        model = Season
        fields = [
            "id",
            "name",
            "starts_on",
            "ends_on",
            "match_night",
            "match_time",
            "max_squad",
            "signings_close_on",
            "is_closed",
        ]
        read_only_fields = ["is_closed"]


class ScheduleSerializer(serializers.Serializer[Any]):
    divisions = InLeague(
        "season__league",
        queryset=Competition.objects.all(),
        many=True,
        required=False,
        help_text="Default: all.",
    )
    seed = serializers.IntegerField(default=1, min_value=0, max_value=2**31 - 1)
    publish = serializers.BooleanField(default=False, help_text="If false, the job's outcome is a preview.")


class PlacingSerializer(serializers.Serializer[Any]):
    entry = InLeague("competition__season__league", queryset=Entry.objects.all())
    division = InLeague(
        "season__league",
        queryset=Competition.objects.all(),
        allow_null=True,
        help_text="This season's division whose successor it joins. Null if it leaves.",
    )


class RollOverSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    starts_on = serializers.DateField(validators=PLAUSIBLE_DATE)
    changes = PlacingSerializer(
        many=True, required=False, help_text="Other teams go where the tables put them."
    )


class Seasons(Writable[Season]):
    """Seasons, newest first. A match night is 0 for Monday to 6 for Sunday."""

    queryset = Season.objects.all()
    serializer_class = SeasonSerializer
    filterset_fields = ["is_closed"]
    ordering_fields = ["id", "starts_on"]

    def save(self, row: Season) -> None:
        seasons.save_season(season=row, by=self.by)

    @previewable(responses={204: None, 200: RehearsalSerializer})
    def destroy(self, request: Request, **_: Any) -> Response:
        """Remove an open season made by mistake, with all that is in it. Its results' history is kept."""
        season = self.get_object()
        return done_or_previewed(self, lambda: seasons.remove_season(season=season, by=self.by), no_content)

    @extend_schema(responses=WarningSerializer(many=True), filters=False)
    @action(detail=True, secretaries_only=True)
    def warnings(self, request: Request, **_: Any) -> Response:
        """Whatever is inconsistent in the season. A sound one has none."""
        warnings: Any = warnings_of(self.get_object())
        return self.get_paginated_response(
            WarningSerializer(self.paginate_queryset(warnings), many=True).data
        )

    @extend_schema(request=ScheduleSerializer, responses={202: JobSerializer})
    @action(detail=True, methods=["post"])
    def schedule(self, request: Request, **_: Any) -> Response:
        """Work out the divisions' fixtures. No played match is touched."""
        sent = self.validated(ScheduleSerializer)
        return accepted(fixtures.plan_schedule(season=self.get_object(), by=self.by, **sent))

    @extend_schema(request=RollOverSerializer, responses={202: JobSerializer})
    @action(detail=True, methods=["post"], url_path="roll-over")
    def roll_over(self, request: Request, **_: Any) -> Response:
        """Close the season and start the next. The job works out a preview of its fixtures."""
        season, sent = self.get_object(), self.validated(RollOverSerializer)
        placed = {move.entry: move.to for move in proposed_moves(season)}
        placed |= {change["entry"]: change["division"] for change in sent.pop("changes", ())}
        return accepted(seasons.roll_over(season=season, placed=placed, by=self.by, **sent))

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def close(self, request: Request, **_: Any) -> Response:
        """Nothing in a closed season can be changed."""
        seasons.set_closed(season=self.get_object(), closed=True, by=self.by)
        return self.shown()

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def reopen(self, request: Request, **_: Any) -> Response:
        """Open a closed season again."""
        seasons.set_closed(season=self.get_object(), closed=False, by=self.by)
        return self.shown()
