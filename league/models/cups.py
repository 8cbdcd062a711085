from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.ratings import PROVISIONAL_GAMES
from league.models.clubs import Player, Team
from league.models.competitions import Competition, Entry, Format
from league.models.editing import Editable
from league.models.fields import PLAUSIBLE_DATE, one_of
from league.models.fixtures import Fixture
from league.models.results import SIDES

# `Event.in_one_room`, for the rows of a competition.
IN_ONE_ROOM = models.Q(competition__format__in=[Format.SWISS, Format.MIXER]) | models.Q(
    competition__event__day__isnull=False
)
LIVES = {1: _("At its first defeat"), 2: _("At its second: it has two lives")}


class Event(Editable):
    """How a cup, one of its groups or a tournament day is run. A division has none."""

    SHAPE = ("is_seeded", "has_third_place", "has_plate", "lives")  # what a draw rests on

    competition = models.OneToOneField(Competition, models.CASCADE, primary_key=True, related_name="event")
    entrants = models.CharField(_("who enters"), max_length=8, choices=Team.Kind, default=Team.Kind.PAIR)
    day = models.DateField(
        _("day"),
        null=True,
        blank=True,
        help_text=_("If it is all played in one room. Leave it empty for a cup played on nights at pubs."),
        validators=PLAUSIBLE_DATE,
    )
    is_seeded = models.BooleanField(
        _("seeded"),
        default=False,
        help_text=_("Otherwise a Swiss's first round is drawn, and so is every round of a knockout."),
    )
    needs_check_in = models.BooleanField(_("only those who have checked in are drawn"), default=False)
    clubs_apart = models.BooleanField(
        _("keep those from the same pub apart where scores allow"), default=False
    )
    has_third_place = models.BooleanField(_("a match for third place"), default=False)
    has_plate = models.BooleanField(_("a plate for those who lose at the start"), default=False)
    lives = models.PositiveSmallIntegerField(_("a side goes out"), default=1, choices=LIVES)
    replays_final = models.BooleanField(
        _("the final is played again if the unbeaten side loses it"), default=True
    )
    table_each_game = models.BooleanField(
        _("each game of the card has its own table"),
        default=False,
        help_text=_("For teams in one room. It holds from the next match to be given a table."),
    )
    is_finished = models.BooleanField(_("finished"), default=False)
    round_minutes = models.PositiveSmallIntegerField(
        _("minutes on the clock"), default=45, validators=[MinValueValidator(1), MaxValueValidator(600)]
    )
    group_of = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="groups")

    class Meta:
        ordering = ["pk"]
        constraints = [models.CheckConstraint(condition=one_of("entrants", Team.Kind), name="event_entrants")]

    def __str__(self) -> str:
        return str(self.competition)

    def clean(self) -> None:
        if self.competition.format == Format.MIXER and self.entrants != Team.Kind.SINGLE:
            raise ValidationError({"entrants": gettext("In a mixer, people enter alone.")})
        if self.lives > 1 and not self.is_knockout:
            raise ValidationError({"lives": gettext("Only a knockout can have two lives.")})
        for name in ("has_third_place", "has_plate"):
            if self.lives > 1 and getattr(self, name):
                message = gettext("With two lives, the losers play on anyway, and that decides third place.")
                raise ValidationError({name: message})

    @property
    def is_knockout(self) -> bool:
        return self.competition.format == Format.KNOCKOUT

    @property
    def is_paired(self) -> bool:
        """Whether each round is made from the results of those before it."""
        return self.competition.format in (Format.SWISS, Format.MIXER)

    @property
    def in_one_room(self) -> bool:
        return self.is_paired or self.day is not None


class Lineup(models.Model):
    """The pair that played a match for an entry which has changed a partner since."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="+")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="lineups")
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["fixture", "entry"], name="one_lineup_a_side")]

    def __str__(self) -> str:
        return f"{self.fixture}: {self.team}"


class Slip(models.Model):
    """One table's game, kept until the match's other tables are in and they make its result."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="slips")
    revision = models.PositiveIntegerField(help_text="The match's. Any later one leaves this behind.")
    line = models.PositiveSmallIntegerField()
    home_score = models.PositiveSmallIntegerField(null=True, blank=True)
    away_score = models.PositiveSmallIntegerField(null=True, blank=True)
    winner = models.CharField(max_length=4, choices=SIDES, blank=True)
    is_conceded = models.BooleanField(default=False)

    class Meta:
        ordering = ["line"]
        constraints = [models.UniqueConstraint(fields=["fixture", "line"], name="one_slip_a_game")]

    def __str__(self) -> str:
        if self.home_score is not None:
            return f"{self.home_score}–{self.away_score}"
        won = {"home": "1–0", "away": "0–1", "": "½–½"}[self.winner]
        return gettext("%(score)s, conceded") % {"score": won} if self.is_conceded else won


class Rating(models.Model):
    """Derived, and can always be rebuilt from the games."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="rating")
    rating = models.IntegerField()
    uncertainty = models.PositiveSmallIntegerField()
    games = models.PositiveIntegerField()

    class Meta:
        ordering = ["-rating", "pk"]

    def __str__(self) -> str:
        return f"{self.player}: {self.rating}"

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class RatingCheckpoint(models.Model):
    """Every player's skill before a day's games, so that a card need not replay the league's history."""

    league = models.ForeignKey("League", models.CASCADE, related_name="rating_checkpoints")
    day = models.DateField()
    games = models.PositiveIntegerField(default=0)
    skills = models.JSONField(help_text="For each player: their id, mu, sigma and number of games.")

    class Meta:
        ordering = ["day"]
        constraints = [models.UniqueConstraint(fields=["league", "day"], name="one_checkpoint_a_day")]

    def __str__(self) -> str:
        return str(self.day)
