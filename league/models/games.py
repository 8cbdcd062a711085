from typing import TypedDict

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import RULE_SETS
from games.outcomes import Ending
from games.record import with_names_put_in
from league.competition.cards import MAX_NAME
from league.models.clubs import Player
from league.models.fields import FOUR_DIGITS, NAME_LENGTH, PLAUSIBLE_DATE
from league.models.leagues import League
from league.models.results import Result

# By the number of players a side.
KIND_NAMES = {1: _("singles"), 2: _("pairs"), 3: _("triples")}


class Hand(TypedDict):
    """How a hand of a record ended, if it did, and what each side made in it."""

    end: Ending | None
    scores: list[int]


class GameQuerySet(models.QuerySet["Game"]):
    def counting(self) -> "GameQuerySet":
        """Friendlies, and the games of the revisions that count."""
        return self.filter(Q(result=None) | Q(result__counts_for__isnull=False))


class Game(models.Model):
    """A game on a revision's card, or a friendly. Sides count from 0; on a card, 0 is the home side."""

    league = models.ForeignKey(League, models.PROTECT, related_name="games")
    result = models.ForeignKey(Result, models.PROTECT, null=True, blank=True, related_name="games")
    line = models.PositiveSmallIntegerField(null=True, blank=True, validators=FOUR_DIGITS)
    played_on = models.DateField(
        null=True, blank=True, help_text="A friendly's date.", validators=PLAUSIBLE_DATE
    )

    rules = models.CharField(
        max_length=NAME_LENGTH, blank=True, help_text="A rule set, or any other game's name."
    )
    section = models.CharField(max_length=MAX_NAME, blank=True)
    a_side = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Players a side, whether or not all were named. Empty if not known."
    )
    scores = models.JSONField(
        default=list, blank=True, help_text="By side. Empty if only the winner is known."
    )
    winner = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Empty if drawn or unfinished."
    )
    is_conceded = models.BooleanField(default=False)
    record = models.TextField(blank=True, help_text="It names nobody: the appearances say who sat where.")
    hands = models.JSONField(
        default=list, blank=True, help_text="The referee's verdict on each hand of the record."
    )

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(
                fields=["league", "played_on"],
                condition=Q(played_on__isnull=False),
                name="friendlies_by_date",
            )
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(result=None, line=None, played_on__isnull=False)
                | Q(result__isnull=False, line__isnull=False, played_on=None),
                name="a_game_is_on_a_card_or_a_friendly",
            ),
            models.CheckConstraint(condition=Q(winner=None) | Q(winner__lte=3), name="winner_is_a_side"),
            models.CheckConstraint(
                condition=~Q(is_conceded=True, winner=None), name="a_conceded_game_has_a_winner"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.title} {self.score}".strip() or gettext("Game %(number)s") % {"number": self.line}

    @property
    def title(self) -> str:
        return RULE_SETS[self.rules].title if self.rules in RULE_SETS else self.rules

    @property
    def score(self) -> str:
        return "–".join(map(str, self.scores))

    @property
    def sides(self) -> list[str]:
        """Each side's players, such as "Ann & Cy". Empty for a side whose players were not given."""
        seats = self.appearances.all()
        count = max(2, len(self.scores), *(seat.side + 1 for seat in seats))
        return [" & ".join(seat.player.name for seat in seats if seat.side == side) for side in range(count)]

    def named_record(self) -> str:
        """With the players' names put back."""
        names = {appearance.seat: appearance.player.name for appearance in self.appearances.all()}
        return with_names_put_in(self.record, names)


class Appearance(models.Model):
    """Who sat where. Seats 0 to 3 are A to D; triples have two more."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="appearances")
    player = models.ForeignKey(Player, models.PROTECT, related_name="appearances")
    seat = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField()

    class Meta:
        ordering = ["game_id", "seat"]
        constraints = [
            models.UniqueConstraint(fields=["game", "seat"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
            models.CheckConstraint(condition=Q(seat__lte=5, side__lte=3), name="six_seats_at_most"),
        ]

    def __str__(self) -> str:
        return f"{'ABCDEF'[self.seat]}: {self.player}"
