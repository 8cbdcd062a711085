"""How the figures are asked for and written out."""

from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from api.fields import InLeague, Number
from api.resources.standings import StandingsRowSerializer
from league.models import Club, Competition, Season, Team
from league.queries.average_choices import A_SIDE
from league.queries.search import LONGEST

VERDICTS = ["won", "drawn", "lost"]


class Shape(serializers.Serializer[Any]):
    pass


class NamedSerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()


class TallySerializer(Shape):
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    percentage = Number(help_text="Won, counting a draw as half.")


class SeasonQuery(Shape):
    season = InLeague(queryset=Season.objects.all(), required=False, help_text="By default the current one.")
    friendlies = serializers.BooleanField(
        default=False, help_text="Friendlies, in place of a season's games."
    )
    section = serializers.CharField(required=False, help_text="Only that section of the card, by name.")


class AveragesQuery(SeasonQuery):
    competition = InLeague("season__league", queryset=Competition.objects.all(), required=False)
    team = InLeague(queryset=Team.objects.all(), required=False)
    club = InLeague(
        queryset=Club.objects.all(), required=False, help_text="Games played for any of its teams."
    )
    kind = serializers.ChoiceField(
        list(A_SIDE),
        required=False,
        help_text="Only games of that kind.",
        error_messages={
            "invalid_choice": format_lazy(gettext_lazy("Choose one of: {kinds}."), kinds=", ".join(A_SIDE))
        },
    )
    minimum = serializers.IntegerField(
        min_value=0, required=False, help_text="Games. By default a third of the most that anyone has played."
    )


class AverageSerializer(Shape):
    position = serializers.IntegerField()
    players = NamedSerializer(many=True)
    teams = NamedSerializer(many=True)
    games = TallySerializer(source="tally")


class AveragesSerializer(Shape):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    minimum = serializers.IntegerField(help_text="The games that it took to be listed.")
    results = AverageSerializer(many=True)


class InSectionSerializer(Shape):
    name = serializers.CharField(allow_blank=True, help_text="Empty for the games that were in no section.")
    games = TallySerializer(source="tally")


class SeasonRecordSerializer(Shape):
    season = NamedSerializer(allow_null=True, help_text="Null for friendlies.")
    games = TallySerializer(source="tally")
    sections = InSectionSerializer(many=True, help_text="Empty if no game was in a section.")


class CompanySerializer(Shape):
    player = NamedSerializer()
    games = TallySerializer(source="tally")


class PlayerFiguresSerializer(Shape):
    seasons = SeasonRecordSerializer(many=True)
    partners = CompanySerializer(many=True, help_text="In the season asked for.")
    in_triples = CompanySerializer(many=True, help_text="Team-mates in triples, who are not partners.")
    opponents = CompanySerializer(many=True, help_text="In the season asked for.")


class GameMeetingSerializer(Shape):
    game = serializers.IntegerField()
    day = serializers.DateField(allow_null=True)
    verdict = serializers.ChoiceField(VERDICTS)
    section = serializers.CharField(allow_blank=True)


class RivalrySerializer(Shape):
    against = TallySerializer()
    sections = InSectionSerializer(many=True, help_text="As opponents. Empty if no game was in a section.")
    together = TallySerializer(help_text="As a pair.")
    in_triples = TallySerializer()
    meetings = GameMeetingSerializer(many=True)


class MatchMeetingSerializer(Shape):
    fixture = serializers.IntegerField()
    day = serializers.DateField(allow_null=True)
    at_home = serializers.BooleanField()
    scored = Number()
    against = Number()
    verdict = serializers.ChoiceField(VERDICTS)


class HeadToHeadSerializer(Shape):
    matches = TallySerializer(source="tally")
    scored = Number()
    against = Number()
    meetings = MatchMeetingSerializer(many=True)


class WeekSerializer(Shape):
    number = serializers.IntegerField()
    night = serializers.DateField(allow_null=True)


class ClimbSerializer(Shape):
    team = NamedSerializer()
    positions = serializers.ListField(
        child=serializers.IntegerField(allow_null=True), help_text="By week. Null until it has played."
    )


class PositionsSerializer(Shape):
    weeks = WeekSerializer(many=True)
    teams = ClimbSerializer(many=True)


class TableAfterSerializer(WeekSerializer):
    rows = StandingsRowSerializer(many=True)


class HonourSerializer(Shape):
    section = serializers.CharField(help_text="Empty, unless it is for one section of the card.")
    competition = NamedSerializer()
    winners = NamedSerializer(many=True, help_text="Empty until it is decided.")
    runners_up = NamedSerializer(many=True)


class SeasonHonoursSerializer(Shape):
    season = NamedSerializer()
    honours = HonourSerializer(many=True)


class SearchQuery(Shape):
    q = serializers.CharField(max_length=LONGEST)


class HitSerializer(Shape):
    kind = serializers.ChoiceField(["team", "player", "club", "competition", "rule_book", "notice", "page"])
    id = serializers.IntegerField(help_text="For the rule book, its revision.")
    name = serializers.CharField()
    detail = serializers.CharField(allow_blank=True, help_text="Such as a player's team.")


class FoundSerializer(Shape):
    hits = HitSerializer(many=True)
    has_more = serializers.BooleanField()
