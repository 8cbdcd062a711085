"""Adding, moving and removing matches, and answering a card."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from league.dates import written_date
from league.forms.desk.base import offer
from league.forms.fields import ClockField, DayField, RevisionField
from league.models import Club, Competition, Entry, Fixture
from league.models.fields import REASON_LENGTH
from league.queries.nights import usual_day


class StartForm(forms.Form):
    day = DayField(label=_("New date"))
    time = ClockField(label=pgettext_lazy("time of day", "Start"))

    def __init__(self, data: Any, *, fixture: Fixture) -> None:
        start = fixture.starts_at and fixture.starts_at.astimezone(fixture.league.zone)
        time = start.time() if start else fixture.competition.usual_time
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
    time = ClockField(label=pgettext_lazy("time of day", "Start"))
    venue = forms.ModelChoiceField(
        Club.objects.none(), label=_("Where"), required=False, empty_label=_("The home team's pub")
    )

    def __init__(self, data: Any, *, division: Competition) -> None:
        super().__init__(data, initial={"time": division.usual_time}, label_suffix="")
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
    which = forms.ChoiceField(label=_("Which matches?"), widget=forms.RadioSelect, required=False)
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

    def __init__(self, data: Any, *, fixtures: list[Fixture]) -> None:
        """`fixtures` are those left in the week. With one night and one division, there is no more to ask."""
        super().__init__(data)
        self._fixtures, self.usual_day = fixtures, usual_day(fixtures)
        self._days = {day.isoformat(): day for day in sorted(f.day for f in fixtures if f.day)}
        divisions = sorted({f.competition for f in fixtures}, key=lambda each: (each.tier or 0, each.pk))
        self._divisions = {str(each.pk): each for each in divisions if not hasattr(each, "event")}
        choices = {
            key: gettext("Everybody's, on %(day)s") % {"day": written_date(day, "l j F")}
            for key, day in self._days.items()
        }
        if len(choices) == 1 and not Competition.objects.filter(season=divisions[0].season_id)[1:].exists():
            del self.fields["which"]
            return
        choices |= {key: gettext("Only %(name)s") % {"name": each} for key, each in self._divisions.items()}
        self.fields["which"].choices = choices  # type: ignore[attr-defined]
        self.fields["which"].initial = str(self.usual_day)
        self.fields["how"].choices = {  # type: ignore[attr-defined]
            "alone": _("Move just these matches, to the date below"),
            "push": _(
                "Put this week and every later one back by a week: for one division, or else on every night"
            ),
        }

    @property
    def division(self) -> Competition | None:
        return self._divisions.get(self.cleaned_data.get("which", ""))

    @property
    def chosen(self) -> list[Fixture]:
        if self.division:
            return [fixture for fixture in self._fixtures if fixture.competition == self.division]
        day = self._days.get(self.cleaned_data.get("which", ""), self.usual_day)
        return [fixture for fixture in self._fixtures if fixture.day == day]

    @property
    def days_on(self) -> int | None:
        """None if the rest of the season goes back. A division's other nights move just as far."""
        typed = self.cleaned_data
        return (typed["day"] - usual_day(self.chosen)).days if typed["how"] == "alone" else None

    def clean(self) -> None:
        if self.cleaned_data.get("how") == "alone" and not self.cleaned_data.get("day") and not self.errors:
            self.add_error("day", _("Choose the new date."))


class AnswerForm(forms.Form):
    """Confirming, disputing or restoring applies only to the revision that was seen."""

    revision = RevisionField()
    wanted = forms.IntegerField(widget=forms.HiddenInput, min_value=0, max_value=10**6, required=False)
    reason = forms.CharField(label=_("Reason"), max_length=REASON_LENGTH, required=False)
