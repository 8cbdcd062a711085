"""A club's page in one reply."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.access import LeagueView
from api.resources.figure_shapes import VERDICTS, AverageSerializer, NamedSerializer, Shape
from api.resources.fixtures import DAY
from league.models import Fixture
from league.models.results import SIDES
from league.queries.club_summary import summary_of
from league.queries.outcomes import as_it_counts, note_on
from league.views import links


class SummaryLeagueSerializer(Shape):
    slug = serializers.CharField()
    name = serializers.CharField()
    time_zone = serializers.CharField()


class SummaryClubSerializer(NamedSerializer):
    address = serializers.CharField()
    phone = serializers.CharField()
    map_link = serializers.CharField()


class SummaryRowSerializer(Shape):
    """Part of a row of `standings/`."""

    position = serializers.IntegerField()
    team = NamedSerializer()
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    points = serializers.FloatField()
    average = serializers.FloatField(required=False, help_text="Where teams are ranked by it.")

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        """Rows are stored as they are published."""
        return {name: instance[name] for name in self._declared_fields if name in instance}


class SummaryTableSerializer(Shape):
    competition = NamedSerializer()
    stale = serializers.BooleanField(help_text="`table.rebuilt` will follow in the feed.")
    size = serializers.IntegerField(
        help_text="Its teams. A long table has only the rows near the club's own."
    )
    rows = SummaryRowSerializer(many=True)


class SummaryTeamSerializer(NamedSerializer):
    competition = NamedSerializer(allow_null=True, help_text="The first of the `tables` that it is in.")
    position = serializers.IntegerField(source="row.position", allow_null=True, default=None)
    form = serializers.ListField(
        source="row.form", child=serializers.ChoiceField(VERDICTS), default=list, help_text="Oldest first."
    )


class SummaryMatchSerializer(Shape):
    id = serializers.IntegerField()
    url = serializers.URLField(help_text="Its page on the league's site.")
    competition = NamedSerializer()
    round = serializers.CharField(help_text="Such as “Semi-finals”. Empty on a league night.")
    home = NamedSerializer()
    away = NamedSerializer()
    venue = NamedSerializer(allow_null=True)
    starts_at = serializers.DateTimeField(allow_null=True)
    day = serializers.DateField(help_text=DAY)
    play_by = serializers.DateField(allow_null=True)

    def to_representation(self, instance: Fixture) -> dict[str, Any]:
        return super().to_representation(self.parts_of(instance))

    def parts_of(self, match: Any) -> dict[str, Any]:
        occasion = (match.round, match.leg_name) if match.occasion else ()
        return {
            name: getattr(match, name) for name in ("id", "competition", "venue", "starts_at", "play_by")
        } | {
            "url": links.absolute(self.context["request"], match.get_absolute_url()),
            "round": ", ".join(str(part) for part in occasion if part),
            "home": {"id": match.home.team_id, "name": match.home_name},
            "away": {"id": match.away.team_id, "name": match.away_name},
            "day": match.due_on,
        }


class SummaryResultSerializer(SummaryMatchSerializer):
    """As its table counts it."""

    day = serializers.DateField(
        help_text="When it was played or, if that is not known, when its result came."
    )
    score = serializers.CharField(help_text="Such as “5–4”. Empty if it has none, as when it is void.")
    winner = serializers.ChoiceField(SIDES, allow_null=True)
    note = serializers.CharField(help_text="What the score does not say, such as “Walkover: Bell win”.")

    def parts_of(self, match: Any) -> dict[str, Any]:
        counted = as_it_counts(match)
        shown = {"score": counted.score, "winner": counted.winner, "note": note_on(match, counted)}
        return super().parts_of(match) | shown


class ClubSummarySerializer(Shape):
    league = SummaryLeagueSerializer()
    season = NamedSerializer(allow_null=True)
    club = SummaryClubSerializer()
    feed_after = serializers.IntegerField(
        help_text="Ask for `feed/?after=` this, to hear when it is out of date."
    )
    teams = SummaryTeamSerializer(many=True)
    tables = SummaryTableSerializer(many=True)
    next_matches = SummaryMatchSerializer(many=True)
    latest_results = SummaryResultSerializer(many=True)
    leading_players = AverageSerializer(many=True)


class ClubSummary(LeagueView):
    @extend_schema(responses=ClubSummarySerializer)
    def get(self, request: Request, pk: int, **_: Any) -> Response:
        """This season's teams and their tables, the next matches, the latest results and the leading players.

        The matches are its teams', at home and away, and any others that it hosts.
        """
        summary = summary_of(self.league, get_object_or_404(self.league.clubs, pk=pk))
        return Response(ClubSummarySerializer(summary, context={"request": request}).data)
