"""Entering yourself: a public form, and the requests that come in by it."""

import re

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.models.clubs import Team
from league.models.cups import Event
from league.models.editing import Editable
from league.models.fields import FOUR_DIGITS, NAME_LENGTH, PLAUSIBLE_DATE, REASON_LENGTH, one_of
from league.models.seasons import Season
from league.sheets.names import name_key, tidy

INTRO_LENGTH = 2000
FEWEST_DIGITS = 6
TWO_PEOPLE = re.compile(r"&|\sand\s")


class EntryForm(Editable):
    """An event's. With no event, it takes teams for its season's divisions."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="entry_forms")
    event = models.OneToOneField(Event, models.CASCADE, null=True, blank=True, related_name="entry_form")
    is_open = models.BooleanField(_("open"), default=True)
    closes_on = models.DateField(
        _("last day to enter"),
        null=True,
        blank=True,
        validators=PLAUSIBLE_DATE,
        help_text=_("It closes at the end of that day. Empty: no closing date."),
    )
    limit = models.PositiveSmallIntegerField(
        _("places"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), *FOUR_DIGITS],
        help_text=_("In all, with any that you enter yourself. Empty: no limit."),
    )
    intro = models.TextField(
        _("a few words for the form"),
        blank=True,
        validators=[MaxLengthValidator(INTRO_LENGTH)],
        help_text=_("Such as where, when and what it costs. Whoever sees the form can read them."),
    )

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["season"],
                condition=Q(event=None),
                name="one_entry_form_a_season",
                violation_error_message=_("This season has an entry form already."),
            )
        ]

    def __str__(self) -> str:
        return str(self.event) if self.event else gettext("Season %(name)s") % {"name": self.season}

    def get_absolute_url(self) -> str:
        return reverse("enter", args=[self.season.league.slug, self.pk])

    def clean(self) -> None:
        if self.event and self.event.competition.season_id != self.season_id:
            raise ValidationError({"event": gettext("That event is in another season.")})
        if self.event and self.event.group_of_id:
            raise ValidationError({"event": gettext("People enter the cup, and not one of its groups.")})

    @property
    def entrants(self) -> str:
        return self.event.entrants if self.event else Team.Kind.SQUAD

    @property
    def desk_url(self) -> str:
        route = "desk-cup-entry-form" if self.event_id else "desk-season-entry-form"
        return reverse(route, args=[self.season.league.slug, self.event_id or self.season_id])


class RequestState(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    ACCEPTED = "accepted", _("Accepted")
    DECLINED = "declined", _("Declined")


class EntryRequest(Editable):
    """What a stranger typed. Only secretaries see it, and nothing joins the league until it is accepted.

    It is never noted for an undo, so that deleting it leaves no copy of the contact details.
    """

    TYPED = ("name", "partner", "club", "contact_name", "email", "phone", "note")

    form = models.ForeignKey(EntryForm, models.CASCADE, related_name="requests")
    name = models.CharField(_("name"), max_length=NAME_LENGTH, help_text="A player's, or a team's.")
    partner = models.CharField(_("partner"), max_length=NAME_LENGTH, blank=True)
    club = models.CharField(_("pub"), max_length=NAME_LENGTH, blank=True)
    contact_name = models.CharField(_("who to contact"), max_length=NAME_LENGTH, blank=True)
    email = models.EmailField(_("email"), blank=True)
    phone = models.CharField(_("phone"), max_length=40, blank=True)
    note = models.TextField(_("note"), blank=True, validators=[MaxLengthValidator(REASON_LENGTH)])
    state = models.CharField(max_length=8, choices=RequestState, default=RequestState.WAITING)
    # Not its entry, which is replaced when a team changes division.
    team = models.ForeignKey(
        Team,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="entry_requests",
        help_text="The team, pair or single that it was accepted as.",
    )
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    class Meta:
        ordering = ["id"]
        constraints = [models.CheckConstraint(condition=one_of("state", RequestState), name="request_state")]

    def __str__(self) -> str:
        return " & ".join(filter(None, [self.name, self.partner]))

    def clean(self) -> None:
        for field in ("name", "partner", "club", "contact_name", "phone"):
            setattr(self, field, tidy(getattr(self, field)))
        if faults := self._faults_in_names() | self._faults_in_details():
            raise ValidationError(faults)

    @property
    def people(self) -> dict[str, str]:
        """By field, the names that stand for players once it is accepted. A season's team names a captain."""
        if self.form.event is None:
            fields = ["contact_name"]
        else:
            fields = [] if self.form.entrants == Team.Kind.SQUAD else ["name", "partner"]
        return {field: name for field in fields if (name := getattr(self, field))}

    @property
    def entrant_key(self) -> frozenset[str]:
        """The same for the same names, in either order."""
        return frozenset(name_key(name) for name in (self.name, self.partner) if name)

    def is_reached_by(self, email: str, phone: str) -> bool:
        same_email = bool(email) and email.casefold() == self.email.casefold()
        return same_email or (bool(_digits(phone)) and _digits(phone) == _digits(self.phone))

    def _faults_in_names(self) -> dict[str, str]:
        faults, is_pair = {}, self.form.entrants == Team.Kind.PAIR
        for field, name in self.people.items():
            if TWO_PEOPLE.search(name):
                faults[field] = gettext("Give one person's name here.")
        if not self.name:
            faults["name"] = gettext("Give a name.")
        if is_pair and not self.partner:
            faults["partner"] = gettext("This is for pairs, so it needs a partner's name.")
        elif is_pair and len(self.entrant_key) == 1 and self.name:
            faults["partner"] = gettext("If you share a name, add something that tells you apart.")
        elif self.partner and not is_pair:
            faults["partner"] = gettext("This is not for pairs, so it takes no partner.")
        return faults

    def _faults_in_details(self) -> dict[str, str]:
        faults = {}
        if self.phone and len(_digits(self.phone)) < FEWEST_DIGITS:
            faults["phone"] = gettext("Give the whole phone number.")
        if self._state.adding:  # later they may be gone, as a person can ask to be forgotten
            if not self.email and not self.phone:
                faults["email"] = gettext("Give an email or a phone number, so that you can be reached.")
            if self.form.entrants == Team.Kind.SQUAD and not self.contact_name:
                faults["contact_name"] = gettext("Give the captain's name.")
        if self.form.event is None and not self.club:
            faults["club"] = gettext("Say where the team plays its home matches.")
        return faults


def _digits(phone: str) -> str:
    return "".join(filter(str.isdecimal, phone))
