from hashlib import sha256
from typing import Any

from django.core.cache import cache
from django_filters.rest_framework import FilterSet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from api.base import RowSerializer, Writable
from api.fields import IdFilter, InLeague
from api.previews import RehearsalSerializer, done_or_previewed, no_content, or_rehearsal, previewable
from api.resources.seasons import WallClock
from api.resources.standings import StandingsSerializer, WhichTableSerializer
from league.models import Competition
from league.models.scoring import SCORING_FIELDS
from league.queries.tables import published_table
from league.services.competitions import remove_competition, save_competition
from league.services.merging import merge_divisions


class CompetitionSerializer(RowSerializer[Competition]):
    match_time = WallClock(required=False, allow_null=True, help_text="Null: the season's.")

    class Meta:
        model = Competition
        fields = [
            *("id", "season", "name", "format", "tier", "meetings", "promoted", "relegated"),
            *("match_night", "match_time"),
            *SCORING_FIELDS,
        ]
        read_only_fields = ["format"]


class DivisionMergeSerializer(serializers.Serializer[Any]):
    duplicate = InLeague("season__league", queryset=Competition.objects.all())


class CompetitionFilters(FilterSet):  # type: ignore[misc]
    season = IdFilter()
    team = IdFilter("entries__team")


class Competitions(Writable[Competition]):
    """Divisions and other competitions, each with its own card format, points scheme and tie-breaks."""

    queryset = Competition.objects.order_by("-season__starts_on", "season", *Competition._meta.ordering or ())
    serializer_class = CompetitionSerializer
    filterset_class = CompetitionFilters
    via = "season__league"

    def save(self, row: Competition) -> None:
        save_competition(competition=row, by=self.by)

    @previewable(responses={204: None, 200: RehearsalSerializer})
    def destroy(self, request: Request, **_: Any) -> Response:
        """Remove a division made by mistake, with its matches. Their results' history is kept."""
        division = self.get_object()
        return done_or_previewed(
            self, lambda: remove_competition(competition=division, by=self.by), no_content
        )

    @previewable(request=DivisionMergeSerializer, responses=or_rehearsal(CompetitionSerializer))
    @action(detail=True, methods=["post"])
    def merge(self, request: Request, **_: Any) -> Response:
        """Fold another division of the season into this one."""
        keep, sent = self.get_object(), self.validated(DivisionMergeSerializer)
        return done_or_previewed(self, lambda: merge_divisions(keep=keep, by=self.by, **sent), self.shown)

    @extend_schema(parameters=[WhichTableSerializer], responses=StandingsSerializer)
    @action(detail=True)
    def standings(self, request: Request, pk: str, **_: Any) -> Response:
        """The table. It is `stale` from the moment of a change until it has been worked out again."""
        section, side = (request.query_params.get(name, "") for name in ("section", "side"))
        # A table that is not stale cannot change until the next write, which makes a new edition.
        key = f"standings:{self.league.edition}:{pk}:{sha256(repr((section, side)).encode()).hexdigest()}"
        if (body := cache.get(key)) is None:
            ours = Competition.objects.filter(season__league=self.league, standings__isnull=False)
            competition = get_object_or_404(ours.select_related("standings"), pk=pk)
            which = WhichTableSerializer(data=request.query_params, context={"card": competition.card})
            which.is_valid(raise_exception=True)
            rows = published_table(competition, **which.validated_data)
            body = {"stale": competition.standings.stale, "rows": rows}
            if not body["stale"]:
                cache.set(key, body)
        return Response(body)
