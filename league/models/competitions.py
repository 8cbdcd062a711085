from datetime import date, datetime, time, timedelta
from functools import cached_property

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.cards import MAX_NAME
from league.competition.numbers import MAX_SCORE
from league.competition.withdrawals import Withdrawal
from league.models.clubs import Club, Team
from league.models.fields import (
    FOUR_DIGITS,
    NAME_LENGTH,
    PLAUSIBLE_DATE,
    REASON_LENGTH,
    check_name_is_free,
    guessed,
    labelled,
    one_of,
    points,
)
from league.models.naming import Named
from league.models.scoring import Scoring
from league.models.seasons import Season

WITHDRAWALS = labelled(
    {
        Withdrawal.VOID: _("All its results are void"),
        Withdrawal.AWARD: _("Matches played stand, and the rest are awarded to its opponents"),
        Withdrawal.FIRST_HALF: _("Only the first half of its season counts"),
    }
)


def in_same_week(day: date, night: int) -> date:
    """The date of a weekday, in the week from Monday to Sunday that has `day`."""
    return day + timedelta(days=night - day.weekday())


class Format(models.TextChoices):
    LEAGUE = "league", _("League")
    SWISS = "swiss", _("Swiss")
    KNOCKOUT = "knockout", _("Knockout")
    MIXER = "mixer", _("Mixer")


class Competition(Scoring):
    """A division is a competition with a tier."""

    season = models.ForeignKey(Season, models.PROTECT, related_name="competitions")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    format = models.CharField(_("format"), max_length=12, choices=Format, default=Format.LEAGUE)
    tier = models.PositiveSmallIntegerField(
        _("tier"), null=True, blank=True, help_text=_("1 is the top division."), validators=FOUR_DIGITS
    )
    meetings = models.PositiveSmallIntegerField(
        _("times the teams meet"), default=2, validators=[MinValueValidator(1), MaxValueValidator(4)]
    )
    promoted = models.PositiveSmallIntegerField(_("teams that go up"), default=0, validators=FOUR_DIGITS)
    relegated = models.PositiveSmallIntegerField(_("teams that go down"), default=0, validators=FOUR_DIGITS)
    match_night = models.PositiveSmallIntegerField(
        _("its own match night"), choices=WEEKDAYS, null=True, blank=True, help_text=_("Empty: the season's.")
    )
    match_time = models.TimeField(
        _("its matches start at"), null=True, blank=True, help_text=_("Empty: the season's.")
    )

    class Meta:
        ordering = [F("tier").asc(nulls_last=True), "id"]
        constraints = [
            *Scoring.Meta.constraints,
            models.UniqueConstraint("season", Lower("name"), name="competition_name_is_unique"),
            models.CheckConstraint(condition=one_of("format", Format), name="competition_format"),
            models.CheckConstraint(condition=Q(meetings__range=(1, 4)), name="teams_meet_one_to_four_times"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.season.league.slug, self.pk])

    def clean(self) -> None:
        check_name_is_free(self, Competition.objects.filter(season_id=self.season_id))

    @property
    def usual_night(self) -> int:
        return self.season.match_night if self.match_night is None else self.match_night

    @property
    def usual_time(self) -> time:
        return self.season.match_time if self.match_time is None else self.match_time

    def start_on(self, day: date, at: time | None = None) -> datetime:
        return self.season.start_on(day, self.usual_time if at is None else at)

    def night_of(self, host: Team) -> int:
        """The weekday of that team's home matches."""
        return self.usual_night if host.home_night is None else host.home_night

    def home_day(self, host: Team, night: date) -> date:
        """When that team plays at home in the week, Monday to Sunday, of the competition's `night`.

        A cup's round is on its own date for everybody.
        """
        if host.home_night is None or hasattr(self, "event"):
            return night
        return in_same_week(night, host.home_night)

    @property
    def adjustments(self) -> models.QuerySet["Adjustment"]:
        return Adjustment.objects.filter(entry__competition=self).select_related("entry")


class Entry(Named):
    """A team in a competition, under the name and at the club that it had at the time."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="entries")
    team = models.ForeignKey(Team, models.PROTECT, related_name="entries")
    name = models.CharField(_("name"), max_length=2 * NAME_LENGTH + 3)
    club = models.ForeignKey(
        Club, models.PROTECT, null=True, blank=True, related_name="entries", verbose_name=_("pub")
    )
    seed = models.PositiveSmallIntegerField(_("seed"), null=True, blank=True, validators=FOUR_DIGITS)
    is_checked_in = models.BooleanField(_("checked in"), default=False)
    sits_out = models.BooleanField(_("sits out the next round"), default=False)
    fixed_table = models.PositiveSmallIntegerField(
        _("always at table"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), *FOUR_DIGITS],
    )
    has_changed_partner = models.BooleanField(default=False, editable=False)
    took_over_from = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Whose place it has.",
    )
    joined_after = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The last week played before it came.", validators=FOUR_DIGITS
    )
    came_from = models.ForeignKey(Competition, models.SET_NULL, null=True, blank=True, related_name="+")
    came_in = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="A qualifier's place there.", validators=FOUR_DIGITS
    )
    stands_in_for = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The entry there that earned the place, once it, or one of its pair, has been replaced.",
    )
    withdrawal = models.CharField(
        max_length=12,
        blank=True,
        choices=WITHDRAWALS,
    )
    is_guessed = guessed()

    class Meta(Named.Meta):
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["competition", "team"], name="a_team_enters_once"),
            models.CheckConstraint(condition=one_of("withdrawal", Withdrawal, ""), name="entry_withdrawal"),
        ]

    def __str__(self) -> str:
        return self.name

    @cached_property
    def earlier_pairs(self) -> dict[int, Team]:
        """By fixture, the pair that played it, if that is not today's."""
        lineups = self.lineups.select_related("team") if self.has_changed_partner else []
        return {lineup.fixture_id: lineup.team for lineup in lineups}


class Adjustment(models.Model):
    """Points on or off an entry, or its place among level teams after a play-off."""

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="adjustments", verbose_name=_("team"))
    points = models.DecimalField(**points(_("points"), lowest=-int(MAX_SCORE)), null=True, blank=True)
    place = models.PositiveSmallIntegerField(
        _("place among level teams"), null=True, blank=True, validators=FOUR_DIGITS
    )
    reason = models.CharField(_("reason"), max_length=REASON_LENGTH, help_text=_("Shown under the table."))
    made_on = models.DateField(_("date"), validators=PLAUSIBLE_DATE)
    section = models.CharField(
        _("section"), max_length=MAX_NAME, blank=True, help_text=_("Empty: only in the overall table.")
    )

    class Meta:
        ordering = ["made_on", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(points=None, place__isnull=False) | Q(points__isnull=False, place=None),
                name="adjusts_points_or_place",
                violation_error_message=_("Give either points or a place."),
            ),
            models.CheckConstraint(condition=~Q(reason=""), name="adjustment_has_a_reason"),
        ]

    def __str__(self) -> str:
        return f"{self.entry}: {self.reason}"

    def bears_on(self, section: str) -> bool:
        """Points off in a section are off in the overall table too, which is the section ""."""
        return self.section == section or (not section and self.points is not None)

    def clean(self) -> None:
        if self.points == 0:
            raise ValidationError({"points": gettext("No points would change nothing.")})
        if self.section and self.entry_id:
            if (name := self.entry.competition.card.section_called(self.section)) is None:
                message = gettext("The card has no section called “%(name)s”.") % {"name": self.section}
                raise ValidationError({"section": message})
            self.section = name


class Standings(models.Model):
    """A competition's table, which can always be rebuilt from its results.

    A write that affects the table raises `wanted` in its own transaction. `built` is what the rows reflect.
    """

    MAX_FAILURES = 3

    competition = models.OneToOneField(
        Competition, models.CASCADE, primary_key=True, related_name="standings"
    )
    rows = models.JSONField(default=list)
    sections = models.JSONField(default=list, blank=True, help_text="Each one's name and rows.")
    wanted = models.PositiveBigIntegerField(default=0)
    built = models.PositiveBigIntegerField(default=0)
    stale_since = models.DateTimeField(null=True, blank=True, db_index=True)
    failures = models.PositiveSmallIntegerField(default=0)
    news_since = models.DateTimeField(
        null=True,
        blank=True,
        db_index=True,
        help_text="It has been rebuilt, and the feed does not say so yet.",
    )

    class Meta:
        verbose_name_plural = "standings"
        constraints = [
            models.CheckConstraint(condition=Q(built__lte=F("wanted")), name="built_follows_wanted")
        ]

    def __str__(self) -> str:
        return str(self.competition)

    @property
    def stale(self) -> bool:
        return self.built < self.wanted

    @property
    def has_failed(self) -> bool:
        return self.failures >= self.MAX_FAILURES
