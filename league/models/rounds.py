"""A competition's rounds: what each is called, and when and how it is played."""

from datetime import date

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.models.clubs import Club
from league.models.competitions import Competition, Entry, Format
from league.models.editing import Editable
from league.models.fields import (
    FOUR_DIGITS,
    PLAUSIBLE_DATE,
    RulesField,
    one_of,
)
from league.models.scoring import validate_card_format


class Stage(models.TextChoices):
    MAIN = "main", _("Main")
    GROUP = "group", _("Group")
    THIRD = "third", _("Third place")
    PLATE = "plate", _("Plate")
    # With two lives, these take the place of MAIN.
    WINNERS = "winners", _("Winners' side")
    LOSERS = "losers", _("Losers' side")
    FINAL = "final", _("Final")
    REPLAY = "replay", _("Final, played again")


LAST_ROUNDS = {1: _("Final"), 2: _("Semi-finals"), 4: _("Quarter-finals")}
SERIES = {1: _("One match"), 3: _("The best of three matches"), 5: _("The best of five matches")}


class Round(Editable):
    """A league's week, or a round of a cup or a tournament."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField(validators=FOUR_DIGITS)
    stage = models.CharField(max_length=8, choices=Stage, default=Stage.MAIN)
    size = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="A knockout's ties, with byes.", validators=FOUR_DIGITS
    )
    number_in_stage = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        help_text="Its number on the winners' side, or the losers'.",
        validators=FOUR_DIGITS,
    )
    night = models.DateField(_("night"), null=True, blank=True, validators=PLAUSIBLE_DATE)
    has_two_legs = models.BooleanField(_("two legs, on aggregate"), default=False)
    best_of = models.PositiveSmallIntegerField(_("a tie is"), default=1, choices=SERIES)
    second_night = models.DateField(
        _("night of the second leg"), null=True, blank=True, validators=PLAUSIBLE_DATE
    )
    venue = models.ForeignKey(
        Club, models.PROTECT, null=True, blank=True, related_name="+", verbose_name=_("neutral venue")
    )
    play_by = models.DateField(_("play by"), null=True, blank=True, validators=PLAUSIBLE_DATE)
    draw_seed = models.PositiveBigIntegerField(null=True, blank=True)
    sat_out = models.ManyToManyField(Entry, blank=True, related_name="+")
    clock_ends_at = models.DateTimeField(null=True, blank=True)
    card_format = RulesField(
        _("card format"),
        default=dict,
        blank=True,
        validators=[validate_card_format],
        help_text=_("Empty: the competition's."),
    )

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["competition", "number"], name="one_round_a_number"),
            models.CheckConstraint(condition=one_of("stage", Stage), name="round_stage"),
        ]

    def __str__(self) -> str:
        if self.stage in (Stage.THIRD, Stage.FINAL, Stage.REPLAY):
            return self.get_stage_display()
        if self.stage == Stage.WINNERS and self.size == 1:
            return gettext("Winners' final")
        if self.stage in (Stage.WINNERS, Stage.LOSERS):
            winners, losers = gettext("Winners' round %(number)s"), gettext("Losers' round %(number)s")
            return (winners if self.stage == Stage.WINNERS else losers) % {"number": self.number_in_stage}
        name = LAST_ROUNDS.get(self.size or 0)
        if self.stage == Stage.PLATE:
            last = gettext("Last %(number)d") % {"number": 2 * (self.size or 0)}
            return gettext("Plate: %(round)s") % {"round": name or last}
        is_week = self.stage == Stage.MAIN and self.competition.format == Format.LEAGUE
        words = gettext("Week %(number)d") if is_week else gettext("Round %(number)d")
        return str(name) if name else words % {"number": self.number}

    @property
    def legs(self) -> int:
        """The most matches that one of its ties can take."""
        return 2 if self.has_two_legs else self.best_of

    @property
    def is_home_and_away(self) -> bool:
        """Whether the sides take turns at home. A series with only one night stays where it is."""
        return self.has_two_legs or self.second_night is not None

    def night_of(self, leg: int) -> date | None:
        """Counting from 1. Those after the second follow at the same interval."""
        if leg == 1 or not self.is_home_and_away:
            return self.night
        if self.night is None or self.second_night is None:
            return self.second_night if leg == 2 else None
        return self.night + (leg - 1) * (self.second_night - self.night)
