"""The table's shape, for the schema. Rows are stored as they are published, so none passes through these."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from api.fields import Number, SideSerializer
from league.competition.tiebreaks import TIEBREAKS


class LeadSerializer(serializers.Serializer[Any]):
    criterion = serializers.CharField()
    ours = Number(allow_null=True)
    theirs = Number(allow_null=True)


class StandingsRowSerializer(serializers.Serializer[Any]):
    """A row also has a figure for each of its competition's tie-breaks, under the tie-break's code."""

    position = serializers.IntegerField(help_text="Teams level on everything share one: 1, 2, 2, 4.")
    team = SideSerializer()
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    against = Number()
    points = Number(help_text="With the adjustment included.")
    adjustment = Number()
    form = serializers.ListField(
        child=serializers.CharField(), help_text="The last five: won, drawn or lost."
    )
    withdrawn = serializers.BooleanField()
    placed_by = serializers.CharField(
        allow_null=True, help_text="points, playoff or a tie-break's code. Null for a shared place."
    )
    lead = LeadSerializer(
        allow_null=True, help_text="Why it is above the next team, if they are level on points."
    )

    def get_fields(self) -> dict[str, Any]:
        tiebreaks = {code: Number(required=False, allow_null=True) for code in TIEBREAKS}
        return {**super().get_fields(), "for": Number(), **tiebreaks}


EXAMPLE_ROW = {
    "position": 1, "team": {"id": 3, "name": "Red Cape"}, "played": 2, "won": 1, "drawn": 1, "lost": 0,
    "for": 10.5, "against": 7.5, "points": 3, "difference": 3, "scored": 10.5, "adjustment": 0,
    "form": ["drawn", "won"], "withdrawn": False, "placed_by": "points", "lead": None,
}  # fmt: skip


@extend_schema_serializer(examples=[OpenApiExample("A table", {"stale": False, "rows": [EXAMPLE_ROW]})])
class StandingsSerializer(serializers.Serializer[Any]):
    stale = serializers.BooleanField()
    rows = StandingsRowSerializer(many=True)
