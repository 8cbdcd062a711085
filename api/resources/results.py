"""A result as it is read, and a card as it is sent."""

from typing import Any

from django.db.models import Prefetch
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.fields import SkipField

from api.base import RowSerializer
from api.fields import Number
from api.files import Base64
from league.competition.cards import KINDS, MAX_GAMES, MAX_NAME, MAX_SECTIONS
from league.competition.matches import Outcome, Section, Side
from league.models import Appearance, Fixture, Game, Result
from league.models.fields import REASON_LENGTH
from league.models.results import OUTCOMES, SIDES
from league.services.results import Card, CardGame, Submission


def _players() -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), required=False, max_length=max(KINDS))


DECIDER = "The side that won the extra game, where a cup tie is level."


class CardGameSerializer(serializers.Serializer[Any]):
    """Give the winner, or the scores, or a record. Where more is given, the parts must agree."""

    line = serializers.IntegerField(
        required=False,
        help_text="Its place on the card; by default, in the list. A best-of, or a race, repeats its lines.",
    )
    home_players = _players()
    away_players = _players()
    winner = serializers.ChoiceField(SIDES, required=False, allow_null=True)
    drawn = serializers.BooleanField(required=False)
    conceded = serializers.BooleanField(required=False)
    home_score = serializers.IntegerField(required=False, allow_null=True)
    away_score = serializers.IntegerField(required=False, allow_null=True)
    record = serializers.CharField(
        required=False, allow_blank=True, trim_whitespace=False, help_text="The home side sits at A, and C."
    )


class GameOnCardSerializer(CardGameSerializer):
    home_names = serializers.ListField(
        child=serializers.CharField(), help_text="Of `home_players`, in order."
    )
    away_names = serializers.ListField(child=serializers.CharField())


@extend_schema_field(GameOnCardSerializer(many=True))
class Games(serializers.Field[Result, Any, Any, Any]):
    """A result's. The context can leave out the `games`, or only their `records`."""

    def get_attribute(self, instance: Result) -> Result:
        if not self.context.get("games", True):
            raise SkipField
        return instance

    def to_representation(self, value: Result) -> Any:
        return GameOnCardSerializer(list(map(self._parts_of, value.games.all())), many=True).data

    def _parts_of(self, game: Game) -> dict[str, Any]:
        seats, parts = game.appearances.all(), dict(vars(CardGame.of(game)))
        for number, side in enumerate(Side):
            parts[f"{side}_names"] = [seat.player.name for seat in seats if seat.side == number]
        if not self.context.get("records", True):
            del parts["record"]
        return parts


def games_of(result: str) -> Prefetch[Any]:
    """What `Games` reads. `result` is the path to one, with the __ that ends it."""
    return Prefetch(f"{result}games__appearances", Appearance.objects.select_related("player"))


class SectionSerializer(serializers.Serializer[Any]):
    """The score in one section of a card. A card that has its games need not give these."""

    name = serializers.CharField(max_length=MAX_NAME)
    home_score = Number()
    away_score = Number()


class ResultSerializer(RowSerializer[Result]):
    awarded_to = serializers.ChoiceField(SIDES, allow_blank=True, read_only=True)
    winner = serializers.ChoiceField(SIDES, allow_null=True, read_only=True)
    decider = serializers.ChoiceField(SIDES, allow_blank=True, read_only=True, help_text=DECIDER)
    sections = serializers.SerializerMethodField()

    class Meta:
        model = Result
        fields = [
            *("revision", "status", "outcome", "home_score", "away_score", "awarded_to", "winner"),
            *("home_games", "away_games", "sections", "decider"),
        ]
        extra_kwargs = {
            side: {"help_text": "Where the score adds up the games' own. Both are 0 if the card did not say."}
            for side in ("home_games", "away_games")
        }

    @extend_schema_field(SectionSerializer(many=True))
    def get_sections(self, result: Result) -> Any:
        sections = result.as_match(Side.HOME, Side.AWAY).sections
        return SectionSerializer(sections, many=True).data if sections else []


class ListedResultSerializer(ResultSerializer):
    games = Games(required=False, help_text="Only if the list is asked for its `games`.")

    class Meta(ResultSerializer.Meta):
        fields = [*ResultSerializer.Meta.fields, "games"]


class ResultWithGamesSerializer(ListedResultSerializer):
    games = Games(read_only=True)


class RevisionSerializer(ResultWithGamesSerializer):
    side = serializers.ChoiceField(SIDES, allow_blank=True, read_only=True, help_text="Whose card it is.")
    author = serializers.CharField(read_only=True)
    has_photo = serializers.SerializerMethodField()

    class Meta(ResultWithGamesSerializer.Meta):
        fields = [
            *ResultWithGamesSerializer.Meta.fields,
            "step",
            "side",
            "author",
            "reason",
            "has_photo",
            "created_at",
        ]

    def get_has_photo(self, result: Result) -> bool:
        return result.photo_id is not None


class HistorySerializer(serializers.Serializer[Any]):
    revisions = RevisionSerializer(many=True)
    flags = serializers.ListField(
        child=serializers.CharField(), help_text="Ineligible players on the latest card."
    )
    counts_at = serializers.DateTimeField(
        allow_null=True, help_text="When the card that waits will count, if nobody answers it."
    )


class AnswerSerializer(serializers.Serializer[Any]):
    revision = serializers.IntegerField(
        min_value=0, max_value=10**6, help_text="The fixture's, as you last saw it."
    )
    reason = serializers.CharField(default="", allow_blank=True, max_length=REASON_LENGTH)


class RestoreSerializer(AnswerSerializer):
    wanted = serializers.IntegerField(min_value=1, max_value=10**6, help_text="The revision to bring back.")


class CardSerializer(AnswerSerializer):
    outcome = serializers.ChoiceField(OUTCOMES, default=Outcome.PLAYED.value)
    awarded_to = serializers.ChoiceField(SIDES, required=False, allow_null=True, allow_blank=True)
    decider = serializers.ChoiceField(
        SIDES, required=False, allow_null=True, allow_blank=True, help_text=DECIDER
    )
    home_score = Number(required=False, allow_null=True)
    away_score = Number(required=False, allow_null=True)
    sections = SectionSerializer(many=True, required=False, max_length=MAX_SECTIONS)  # type: ignore[call-arg]
    games = CardGameSerializer(many=True, required=False, max_length=MAX_GAMES)  # type: ignore[call-arg]
    photo = Base64(required=False, help_text="The paper card, as a JPEG or PNG in base64.")


def submission_from(sent: dict[str, Any], fixture: Fixture) -> Submission:
    card = Card(
        outcome=Outcome(sent["outcome"]),
        awarded_to=side_called(sent.get("awarded_to")),
        decider=side_called(sent.get("decider")),
        home_score=sent.get("home_score"),
        away_score=sent.get("away_score"),
        sections=tuple(Section(**section) for section in sent.get("sections", ())),
        games=tuple(_game(place, game) for place, game in enumerate(sent.get("games", ()), 1)),
    )
    return Submission(
        fixture.pk, sent["revision"], card, sent["reason"], sent.get("photo"), may_omit_reason=True
    )


def _game(place: int, sent: dict[str, Any]) -> CardGame:
    players = {side: tuple(sent.get(side, ())) for side in ("home_players", "away_players")}
    return CardGame(**{"line": place, **sent, **players, "winner": side_called(sent.get("winner"))})


def side_called(word: str | None) -> Side | None:
    return Side(word) if word else None
