from datetime import date, datetime, time

from django.core.validators import MinValueValidator
from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.db.models.functions import Lower
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from league.models.clubs import Club, Player, Team
from league.models.editing import Editable
from league.models.fields import (
    FOUR_DIGITS,
    NAME_LENGTH,
    PLAUSIBLE_DATE,
    check_name_is_free,
    check_same_league,
)
from league.models.leagues import League


class SeasonQuerySet(models.QuerySet["Season"]):
    def in_play(self, today: date) -> "Season | None":
        """The newest open one that is under way; or else the next to start; or else the last to be closed."""
        seasons = list(self.order_by("-starts_on", "-id"))
        still_open = [season for season in seasons if not season.is_closed]
        if not still_open:
            return seasons[0] if seasons else None
        soonest = min(season.starts_on for season in still_open)
        rivals = [season for season in still_open if season.starts_on <= max(today, soonest)]
        if len(rivals) > 1:
            scheduled = Season.objects.filter(pk=OuterRef("pk"), competitions__fixtures__isnull=False)
            under_way = self.filter(Exists(scheduled), pk__in=[season.pk for season in rivals])
            return under_way.order_by("-starts_on", "-id").first() or rivals[0]
        return rivals[0]


class Season(Editable):
    league = models.ForeignKey(League, models.PROTECT, related_name="seasons")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    starts_on = models.DateField(_("starts on"), validators=PLAUSIBLE_DATE)
    ends_on = models.DateField(_("must end by"), null=True, blank=True, validators=PLAUSIBLE_DATE)
    match_night = models.PositiveSmallIntegerField(_("match night"), choices=WEEKDAYS, default=3)
    match_time = models.TimeField(_("matches start at"), default=time(20, 30))
    max_squad = models.PositiveSmallIntegerField(
        _("the most players in a squad"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), *FOUR_DIGITS],
    )
    signings_close_on = models.DateField(
        _("last date for signings"), null=True, blank=True, validators=PLAUSIBLE_DATE
    )
    is_guessed = models.BooleanField(
        default=False, editable=False, help_text="A file with no dates began it."
    )
    is_closed = models.BooleanField(_("closed"), default=False)

    objects = SeasonQuerySet.as_manager()

    class Meta:
        ordering = ["-starts_on", "-id"]
        constraints = [
            models.UniqueConstraint("league", Lower("name"), name="season_name_is_unique"),
            models.CheckConstraint(condition=Q(match_night__lte=6), name="match_night_is_a_weekday"),
            models.CheckConstraint(
                condition=Q(ends_on=None) | Q(ends_on__gte=F("starts_on")),
                name="season_ends_after_it_starts",
                violation_error_message=_("The season cannot end before it starts."),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        check_name_is_free(self, Season.objects.filter(league_id=self.league_id))

    @property
    def limits_squads(self) -> bool:
        return bool(self.max_squad or self.signings_close_on)

    def signings_close_for(self, start: date) -> date | None:
        """In a season that starts then: the same date if that is about a year on, or else as far into it."""
        if (last := self.signings_close_on) is None:
            return None
        if abs((start - self.starts_on).days - 365) > 31:
            return last + (start - self.starts_on)
        return last.replace(year=last.year + 1, day=28 if (last.month, last.day) == (2, 29) else last.day)

    def start_on(self, day: date, at: time | None = None) -> datetime:
        """A start is a wall-clock time, so it stays put when the clocks change."""
        return datetime.combine(day, self.match_time if at is None else at, self.league.zone)


class BlockedDate(Editable):
    """A night when a club cannot host, or a team cannot play. With neither, a blank date for everyone."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="blocked_dates")
    date = models.DateField(_("date"), validators=PLAUSIBLE_DATE)
    club = models.ForeignKey(
        Club, models.CASCADE, null=True, blank=True, related_name="+", verbose_name=_("pub")
    )
    team = models.ForeignKey(
        Team, models.CASCADE, null=True, blank=True, related_name="+", verbose_name=_("team")
    )
    reason = models.CharField(_("reason"), max_length=NAME_LENGTH, blank=True)

    class Meta:
        ordering = ["date", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(club=None) | Q(team=None),
                name="blocks_a_club_or_a_team",
                violation_error_message=_("Choose a pub or a team, not both."),
            )
        ]

    def __str__(self) -> str:
        return f"{self.date}: {self.club or self.team or self.season}"

    def clean(self) -> None:
        check_same_league(self.season.league_id, club=self.club, team=self.team)


class RegistrationQuerySet(models.QuerySet["Registration"]):
    def on(self, day: date) -> "RegistrationQuerySet":
        return self.exclude(starts_on__gt=day).exclude(ends_on__lt=day)


class Registration(Editable):
    """A player's spell with a team. The dates are inclusive; an empty one is the season's own."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="registrations")
    team = models.ForeignKey(Team, models.CASCADE, related_name="registrations")
    season = models.ForeignKey(Season, models.CASCADE, related_name="registrations")
    starts_on = models.DateField(_("from"), null=True, blank=True, validators=PLAUSIBLE_DATE)
    ends_on = models.DateField(_("until"), null=True, blank=True, validators=PLAUSIBLE_DATE)
    is_approved = models.BooleanField(_("approved"), default=True)
    signed_on = models.DateField(
        _("signed on"), null=True, blank=True, validators=PLAUSIBLE_DATE, help_text=_("Empty: in good time.")
    )
    is_exception = models.BooleanField(
        _("allowed as an exception"), default=False, help_text=_("To the season's limits on squads.")
    )

    objects = RegistrationQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "season"], condition=Q(ends_on=None), name="one_open_registration"
            ),
            models.CheckConstraint(
                condition=Q(starts_on=None) | Q(ends_on=None) | Q(ends_on__gte=F("starts_on")),
                name="registration_ends_after_it_starts",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player}, {self.team}"


class Fee(Editable):
    """A fee or a fine. Only secretaries see these, and a captain those that their team owes."""

    season = models.ForeignKey(Season, models.PROTECT, related_name="fees")
    team = models.ForeignKey(Team, models.PROTECT, related_name="fees", verbose_name=_("team"))
    description = models.CharField(_("what it is for"), max_length=NAME_LENGTH)
    amount = models.DecimalField(
        _("amount"), max_digits=8, decimal_places=2, validators=[MinValueValidator(0)]
    )
    paid_on = models.DateField(_("paid on"), null=True, blank=True, validators=PLAUSIBLE_DATE)

    class Meta:
        ordering = ["team__plain_name", "id"]
        constraints = [models.CheckConstraint(condition=Q(amount__gte=0), name="fee_is_not_negative")]

    def __str__(self) -> str:
        return f"{self.team}: {self.description}"

    def clean(self) -> None:
        check_same_league(self.season.league_id, team=getattr(self, "team", None))
