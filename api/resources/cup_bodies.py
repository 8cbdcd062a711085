"""What a cup's actions are sent, and what they answer."""

from typing import Any

from rest_framework import serializers

from api.fields import InLeague, SideSerializer
from api.resources.fixtures import FixtureSerializer
from api.resources.results import CardSerializer
from league.competition.swiss import MAX_ENTRANTS
from league.models import Competition, Entry, Fixture, Player, Team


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
    chosen = ids(required=False, help_text="Of the teams that are level at a cut, those that go through.")


class CorrectionSerializer(CardSerializer):
    fixture = InLeague(via="competition__season__league", queryset=Fixture.objects.all())
    undo = ids(default=list, help_text="The later fixtures whose results may be taken away.")


class ScorerSerializer(serializers.Serializer[Any]):
    link = serializers.URLField(help_text="It cannot be had again.")


class PairingSerializer(FixtureSerializer):
    home_partner = SideSerializer(allow_null=True, read_only=True)
    away_partner = SideSerializer(allow_null=True, read_only=True)

    class Meta(FixtureSerializer.Meta):
        fields = [
            *FixtureSerializer.Meta.fields,
            *("home_partner", "away_partner", "reason"),
            *("tie", "first_leg", "home_from", "away_from", "takes_losers"),
        ]
        read_only_fields = fields
