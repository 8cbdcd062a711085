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


class Event(Editable):
    """How a cup, one of its groups or a tournament day is run. A division has none."""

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
    clubs_apart = models.BooleanField(_("keep club-mates apart where scores allow"), default=False)
    has_third_place = models.BooleanField(_("a match for third place"), default=False)
    has_plate = models.BooleanField(_("a plate for those who lose at the start"), default=False)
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
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="+")
    team = models.ForeignKey(Team, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["fixture", "entry"], name="one_lineup_a_side")]

    def __str__(self) -> str:
        return f"{self.fixture}: {self.team}"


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
