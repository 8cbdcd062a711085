"""What a cup's actions are sent, and what they answer."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from api.fields import InLeague, SideSerializer
from api.resources.fixtures import BareFixtureSerializer
from api.resources.results import DECIDER, AnswerSerializer, CardSerializer, side_called
from league.competition.cards import MAX_LINES
from league.competition.numbers import MAX_SCORE
from league.competition.swiss import MAX_ENTRANTS
from league.models import Competition, Entry, Fixture, Player, Team
from league.models.results import SIDES
from league.queries.cups.slips import games_at_tables
from league.services.cups import SentSlip
from league.services.results import CardGame


def entrant(**options: Any) -> InLeague:
    return InLeague(via="team__league", queryset=Entry.objects.all(), **options)


def ids(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), max_length=MAX_ENTRANTS, **options)


class EnterSerializer(serializers.Serializer[Any]):
    teams = serializers.ListField(
        child=InLeague(queryset=Team.objects.all()), max_length=MAX_ENTRANTS, required=False
    )
    players = serializers.ListField(
        child=serializers.ListField(
            child=InLeague(queryset=Player.objects.all()), min_length=1, max_length=2
        ),
        max_length=MAX_ENTRANTS,
        required=False,
        help_text="One list for each single or pair.",
    )
    pasted = serializers.CharField(required=False, help_text="One a line: Ann Lee & Bob Cole (Red Lion).")


class CheckInSerializer(serializers.Serializer[Any]):
    entries = serializers.ListField(child=entrant(), max_length=MAX_ENTRANTS)
    is_here = serializers.BooleanField(default=True)


class RoundNumberSerializer(serializers.Serializer[Any]):
    round = serializers.IntegerField(min_value=1, max_value=1000)


class PairSerializer(RoundNumberSerializer):
    allow_repeats = serializers.BooleanField(default=False)


class DrawSerializer(RoundNumberSerializer):
    ties = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField(), min_length=2, max_length=2),
        max_length=MAX_ENTRANTS,
        required=False,
        help_text="A draw made elsewhere, by the numbers in the round's hat, home side first.",
    )


class BallSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    name = serializers.CharField()


class SwapSerializer(serializers.Serializer[Any]):
    one = entrant()
    other = entrant()
    allow_repeats = serializers.BooleanField(default=False)


class ClockSerializer(serializers.Serializer[Any]):
    minutes = serializers.IntegerField(
        min_value=1, max_value=600, allow_null=True, help_text="Null stops it."
    )


class GroupsSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField(min_value=1, max_value=26)


class QualifySerializer(serializers.Serializer[Any]):
    sources = serializers.ListField(
        child=InLeague(via="season__league", queryset=Competition.objects.all()), min_length=1, max_length=100
    )
    places = serializers.IntegerField(min_value=1, max_value=256)
    first = serializers.IntegerField(
        min_value=1, max_value=MAX_ENTRANTS, default=1, help_text="The highest place taken: 5 for 5th to 8th."
    )
    again = serializers.BooleanField(
        default=False, help_text="Undo any draw. Once ties are played, exchange only the sides that differ."
    )
    chosen = ids(required=False, help_text="Of the teams that are level at a cut, those that go through.")


class CorrectionSerializer(CardSerializer):
    fixture = InLeague(via="competition__season__league", queryset=Fixture.objects.all())
    undo = ids(default=list, help_text="The later fixtures whose results may be taken away.")


class PlanSerializer(serializers.Serializer[Any]):
    entrants = serializers.IntegerField(min_value=2, max_value=MAX_ENTRANTS, help_text="How many you expect.")


class FinishSerializer(serializers.Serializer[Any]):
    is_finished = serializers.BooleanField(default=True, help_text="False reopens it.")


class SlipSerializer(AnswerSerializer):
    fixture = InLeague(via="competition__season__league", queryset=Fixture.objects.all())
    line = serializers.IntegerField(
        min_value=1, max_value=MAX_LINES, help_text="1 is the game at its first table."
    )
    home_score = serializers.IntegerField(
        min_value=0, max_value=int(MAX_SCORE), default=None, allow_null=True
    )
    away_score = serializers.IntegerField(
        min_value=0, max_value=int(MAX_SCORE), default=None, allow_null=True
    )
    winner = serializers.ChoiceField(SIDES, default=None, allow_null=True)
    conceded = serializers.BooleanField(default=False)
    replaces = serializers.BooleanField(
        default=False,
        help_text="Needed to change a table's result. With no score or winner, it is taken away.",
    )
    decider = serializers.ChoiceField(SIDES, default=None, allow_null=True, help_text=DECIDER)
    undo = ids(default=list, help_text="The later fixtures whose results may be taken away.")


def slip_from(sent: dict[str, Any]) -> SentSlip:
    winner, decider = side_called(sent["winner"]), side_called(sent["decider"])
    game = CardGame(
        winner=winner, **{name: sent[name] for name in ("line", "home_score", "away_score", "conceded")}
    )
    is_taken_away = sent["replaces"] and game == CardGame(line=game.line)
    return SentSlip(
        fixture_id=sent["fixture"].pk,
        game=None if is_taken_away else game,
        decider=decider,
        may_omit_reason=True,
        **{name: sent[name] for name in ("revision", "line", "replaces", "reason")},
    )


class TableGameSerializer(serializers.Serializer[Any]):
    table = serializers.IntegerField()
    line = serializers.IntegerField(source="number")
    home_score = serializers.IntegerField(source="slip.home_score", allow_null=True)
    away_score = serializers.IntegerField(source="slip.away_score", allow_null=True)
    winner = serializers.ChoiceField(SIDES, source="slip.winner", allow_null=True, allow_blank=True)


class ScorerSerializer(serializers.Serializer[Any]):
    link = serializers.URLField(help_text="It cannot be had again.")


class PairingSerializer(BareFixtureSerializer):
    home_partner = SideSerializer(allow_null=True, read_only=True)
    away_partner = SideSerializer(allow_null=True, read_only=True)
    loser_at = serializers.ChoiceField(
        SIDES,
        allow_blank=True,
        read_only=True,
        help_text="Where one side alone is the loser of an earlier tie.",
    )
    tables = serializers.SerializerMethodField(help_text="Where each game has its own.")

    @extend_schema_field(TableGameSerializer(many=True))
    def get_tables(self, fixture: Fixture) -> Any:
        games = games_at_tables(fixture)
        return TableGameSerializer(games, many=True).data if games else []

    def to_representation(self, instance: Fixture) -> dict[str, Any]:
        return {**super().to_representation(instance), "reason": instance.reason_in_words}

    class Meta(BareFixtureSerializer.Meta):
        fields = [
            *BareFixtureSerializer.Meta.fields,
            *("home_partner", "away_partner", "reason"),
            *("tie", "first_leg", "home_from", "away_from", "takes_losers"),
            *("loser_at", "number_in_series", "tables"),
        ]
        read_only_fields = fields
