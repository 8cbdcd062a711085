"""The table's shape, for the schema. Rows are stored as they are published, so none passes through these."""

from typing import Any

from django.utils.translation import gettext
from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from api.fields import Number, SideSerializer
from league.competition.cards import CardFormat
from league.competition.matches import Side
from league.competition.tiebreaks import TIEBREAKS
from league.models.results import SIDES


class WhichTableSerializer(serializers.Serializer[Any]):
    section = serializers.CharField(
        required=False, help_text="One section of the card, by name. Without it, the overall table."
    )
    side = serializers.ChoiceField(SIDES, required=False, help_text="Only each team's home or away matches.")

    def validate_section(self, name: str) -> str:
        card: CardFormat = self.context["card"]
        if (section := card.section_called(name)) is None:
            named = gettext("The card's sections are: %(names)s.") % {"names": ", ".join(card.sections)}
            raise serializers.ValidationError(
                named if card.sections else gettext("The card's sections are: none.")
            )
        return section

    def validate_side(self, side: str) -> Side:
        return Side(side)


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
    games_won = Number(help_text="The same as `for`, unless the card adds up its games' scores.")
    games_lost = Number()
    points = Number(help_text="With the adjustment included.")
    average = Number(required=False, help_text="Points for each match played, where teams are ranked by it.")
    adjustment = Number()
    form = serializers.ListField(
        child=serializers.CharField(), help_text="The last five: won, drawn or lost."
    )
    withdrawn = serializers.BooleanField()
    placed_by = serializers.CharField(
        allow_null=True, help_text="points, average, playoff or a tie-break's code. Null for a shared place."
    )
    lead = LeadSerializer(
        allow_null=True, help_text="Why it is above the next team, if they are level on points."
    )

    def get_fields(self) -> dict[str, Any]:
        tiebreaks = {code: Number(required=False, allow_null=True) for code in TIEBREAKS}
        return {**tiebreaks, **super().get_fields(), "for": Number()}


EXAMPLE_ROW = {
    "position": 1, "team": {"id": 3, "name": "Red Cape"}, "played": 2, "won": 1, "drawn": 1, "lost": 0,
    "for": 10.5, "against": 7.5, "points": 3, "difference": 3, "scored": 10.5, "adjustment": 0,
    "games_won": 10.5, "games_lost": 7.5,
    "form": ["drawn", "won"], "withdrawn": False, "placed_by": "points", "lead": None,
}  # fmt: skip


@extend_schema_serializer(examples=[OpenApiExample("A table", {"stale": False, "rows": [EXAMPLE_ROW]})])
class StandingsSerializer(serializers.Serializer[Any]):
    stale = serializers.BooleanField()
    rows = StandingsRowSerializer(many=True)
