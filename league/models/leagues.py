from datetime import date
from functools import cache
from typing import TYPE_CHECKING
from uuid import uuid4
from zoneinfo import ZoneInfo, available_timezones

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from league import languages, money
from league.models.fields import NAME_LENGTH
from league.models.files import FileField
from league.models.naming import Named

if TYPE_CHECKING:
    from league.models.seasons import Season


COLOUR = RegexValidator(r"\A#[0-9a-fA-F]{6}\Z", _("Give a colour as # and six digits, such as #1a4f8b."))


@cache
def time_zones() -> list[tuple[str, str]]:
    return [
        (zone, zone.replace("_", " ")) for zone in sorted(available_timezones() - {"localtime", "Factory"})
    ]


def language_names() -> list[tuple[str, str]]:
    return list(languages.NAMES.items())


class League(Named):
    """The tenant: everything else belongs to one."""

    class Confirmation(models.TextChoices):
        NEEDED = "needed", _("When the other captain or a secretary confirms it")
        AUTOMATIC = "automatic", _("When it is confirmed, or after some days with no answer")
        NONE = "none", _("At once")

    class VenueWord(models.TextChoices):
        PUB = "pub", pgettext_lazy("word for a venue", "Pub")
        CLUB = languages.CLUB, pgettext_lazy("word for a venue", "Club")

    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    slug = models.SlugField(_("short name for the web address"), unique=True)
    first_slug = models.SlugField(
        blank=True,
        editable=False,
        db_index=False,
        help_text="Once that has changed. Calendars know their events by it.",
    )
    about = models.CharField(_("a line about the league"), max_length=300, blank=True)
    time_zone = models.CharField(_("time zone"), max_length=64, choices=time_zones, default="Europe/London")
    language = models.CharField(
        _("language"),
        max_length=8,
        choices=language_names,
        default=languages.ENGLISH,
        help_text=_("Of its pages, emails and calendars. A visitor can choose another for the pages."),
    )
    venue_word = models.CharField(
        _("what do you call a place where teams play?"),
        max_length=8,
        choices=VenueWord,
        default=VenueWord.PUB,
    )
    currency = models.CharField(
        _("currency of fees and fines"), max_length=3, blank=True, validators=[money.check_currency]
    )
    colour = models.CharField(_("colour"), max_length=7, blank=True, validators=[COLOUR])
    logo = FileField(_("logo"))
    is_public = models.BooleanField(_("anyone may see the tables and results"), default=True)
    confirmation = models.CharField(
        _("when does a captain's card count?"),
        max_length=12,
        choices=Confirmation,
        default=Confirmation.NEEDED,
    )
    confirm_after_days = models.PositiveSmallIntegerField(
        _("days to wait for an answer"), default=3, validators=[MinValueValidator(1), MaxValueValidator(60)]
    )
    mails_news = models.BooleanField(
        _("email captains the news of their own matches"),
        default=False,
        help_text=_("A card to confirm, a dispute, a date proposed, a match moved and a cup draw."),
    )
    unmailed_from = models.BigIntegerField(
        null=True, editable=False, help_text="The first change that is yet to be gathered into that news."
    )
    edition = models.UUIDField(default=uuid4, editable=False, help_text=_("New with every write."))
    next_look_at = models.DateTimeField(
        null=True, editable=False, db_index=True, help_text="For deadlines. Every write empties it."
    )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.slug])

    def clean(self) -> None:
        self.colour = self.colour.lower()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    def current_season(self) -> "Season | None":
        """The one on show."""
        return self.seasons.in_play(self.today())
