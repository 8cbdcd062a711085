"""Adding, moving and removing matches, and answering a card."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from league.forms.desk.base import offer
from league.forms.fields import ClockField, DayField, RevisionField
from league.models import Club, Competition, Entry, Fixture
from league.models.fields import REASON_LENGTH


class StartForm(forms.Form):
    day = DayField(label=_("New date"))
    time = ClockField(label=_("Start"))

    def __init__(self, data: Any, *, fixture: Fixture) -> None:
        start = fixture.starts_at and fixture.starts_at.astimezone(fixture.league.zone)
        time = start.time() if start else fixture.competition.season.match_time
        super().__init__(data, initial={"day": fixture.day, "time": time, "venue": fixture.venue_id})
        self.season = fixture.competition.season

    def start(self) -> datetime:
        return self.season.start_on(self.cleaned_data["day"], self.cleaned_data["time"])


class RearrangeForm(StartForm):
    venue = forms.ModelChoiceField(Club.objects.none(), label=_("Where"), required=False)

    def __init__(self, data: Any, *, fixture: Fixture) -> None:
        super().__init__(data, fixture=fixture)
        offer(self, "venue", fixture.league.clubs.all())


class PlayedForm(RearrangeForm):
    day = DayField(label=_("It was played on"))


class NewMatchForm(forms.Form):
    home = forms.ModelChoiceField(Entry.objects.none(), label=_("At home"))
    away = forms.ModelChoiceField(Entry.objects.none(), label=_("Away"))
    day = DayField(label=_("Date"), required=False, help_text=_("Empty: it goes on your list to rearrange."))
    time = ClockField(label=_("Start"))
    venue = forms.ModelChoiceField(
        Club.objects.none(), label=_("Where"), required=False, empty_label=_("The home team's pub")
    )

    def __init__(self, data: Any, *, division: Competition) -> None:
        super().__init__(data, initial={"time": division.season.match_time}, label_suffix="")
        self.season = division.season
        for side in ("home", "away"):
            offer(self, side, division.entries.all())
        offer(self, "venue", self.season.league.clubs.filter(is_archived=False))

    def match(self) -> dict[str, Any]:
        """The arguments of `add_fixture`."""
        typed = self.cleaned_data
        start = typed["day"] and self.season.start_on(typed["day"], typed["time"])
        return {
            "home": typed["home"].team,
            "away": typed["away"].team,
            "starts_at": start,
            "venue": typed["venue"],
        }


class RemovalForm(forms.Form):
    reason = forms.CharField(
        label=_("Why?"), max_length=REASON_LENGTH, required=False, help_text=_("Only secretaries see this.")
    )


class MoveWeekForm(forms.Form):
    how = forms.ChoiceField(
        label=_("How?"),
        widget=forms.RadioSelect,
        initial="alone",
        choices={
            "alone": _("Move just this night's matches, to the date below"),
            "push": _("Put this week and every later one back by a week"),
        },
    )
    day = DayField(label=_("New date"), required=False)

    def clean(self) -> None:
        if self.cleaned_data.get("how") == "alone" and not self.cleaned_data.get("day") and not self.errors:
            self.add_error("day", _("Choose the new date."))


class AnswerForm(forms.Form):
    """Confirming, disputing or restoring applies only to the revision that was seen."""

    revision = RevisionField()
    wanted = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=10**6, required=False)
    reason = forms.CharField(label=_("Reason"), max_length=REASON_LENGTH, required=False)
