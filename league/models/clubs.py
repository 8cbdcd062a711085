from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Lower
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext_lazy as _

from league.models.fields import NAME_LENGTH, WebAddress, check_name_is_free, check_same_league, guessed
from league.models.files import FileField
from league.models.leagues import League
from league.models.naming import Named


class Club(Named):
    """A pub or social club."""

    league = models.ForeignKey(League, models.PROTECT, related_name="clubs")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    address = models.CharField(_("address"), max_length=300, blank=True)
    phone = models.CharField(_("phone"), max_length=40, blank=True, help_text=_("It is shown on the site."))
    map_link = WebAddress(
        _("link to a map"), blank=True, help_text=_("Find it on any map, choose Share, and paste the link.")
    )
    capacity = models.PositiveSmallIntegerField(
        _("home matches it can host in one night"),
        default=1,
        validators=[MinValueValidator(1), MaxValueValidator(999)],
    )
    is_archived = models.BooleanField(_("archived"), default=False)

    class Meta(Named.Meta):
        constraints = [
            models.UniqueConstraint("league", Lower("name"), name="club_name_is_unique"),
            models.CheckConstraint(condition=models.Q(capacity__gte=1), name="a_club_can_host"),
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        check_name_is_free(self, Club.objects.filter(league_id=self.league_id))

    @property
    def has_details(self) -> bool:
        """If so, somebody has seen it and means it, even if it began as a guess from a team's name."""
        return bool(self.address or self.phone or self.map_link)


class Player(Named):
    """Needs no account, and may share a name with another. The email and phone are never public."""

    league = models.ForeignKey(League, models.PROTECT, related_name="players")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    email = models.EmailField(_("email"), blank=True)
    phone = models.CharField(_("phone"), max_length=40, blank=True)
    is_archived = models.BooleanField(_("archived"), default=False)
    is_guessed = guessed()

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.name = " ".join(self.name.split())


class Team(Named):
    """Whoever competes. A squad's players are registered by season; a pair or a single is its `members`."""

    class Kind(models.TextChoices):
        SQUAD = "squad", _("Team")
        PAIR = "pair", _("Pair")
        SINGLE = "single", _("One player")

    league = models.ForeignKey(League, models.PROTECT, related_name="teams")
    kind = models.CharField(max_length=8, choices=Kind, default=Kind.SQUAD)
    name = models.CharField(_("name"), max_length=2 * NAME_LENGTH + 3)
    club = models.ForeignKey(
        Club, models.PROTECT, null=True, blank=True, related_name="teams", verbose_name=_("pub")
    )
    captain = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="captain_of", verbose_name=_("captain")
    )
    home_night = models.PositiveSmallIntegerField(
        _("its own home night"),
        choices=WEEKDAYS,
        null=True,
        blank=True,
        help_text=_("Empty: its division's."),
    )
    badge = FileField(_("badge"))
    members = models.ManyToManyField(Player, blank=True, related_name="member_of")
    is_archived = models.BooleanField(_("archived"), default=False)
    is_guessed = guessed()

    class Meta(Named.Meta):
        constraints = [
            models.UniqueConstraint(
                "league", Lower("name"), condition=models.Q(kind="squad"), name="team_name_is_unique"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        check_same_league(self.league_id, club=self.club, captain=self.captain)
        if self.kind == self.Kind.SQUAD:
            check_name_is_free(self, Team.objects.filter(league_id=self.league_id, kind=self.kind))


class Spelling(models.Model):
    """The name of a team or a division that was merged into another. Imports read it as that one."""

    league = models.ForeignKey(League, models.CASCADE, related_name="spellings")
    team = models.ForeignKey(Team, models.CASCADE, null=True, related_name="spellings")
    competition = models.ForeignKey("Competition", models.CASCADE, null=True, related_name="spellings")
    name = models.CharField(max_length=2 * NAME_LENGTH + 3)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
