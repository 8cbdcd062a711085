"""A week's results, and moving matches."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.matches import Outcome
from league.forms.desk.base import offer
from league.forms.fields import ClockField, DayField, PointsField, RevisionField
from league.forms.results import doubts_about
from league.models import Club, Fixture
from league.models.fields import REASON_LENGTH
from league.services.results import Card, Submission


class WeekForm(forms.Form):
    """Two boxes for each match. Only the rows that were typed in are sent, so the rest can never be stale."""

    reason = forms.CharField(
        label=_("If you changed a result, say why"), max_length=REASON_LENGTH, required=False
    )

    def __init__(self, data: Any, *, fixtures: list[Fixture]) -> None:
        super().__init__(data)
        self.fixtures = fixtures
        for fixture in filter(self._takes_a_score, fixtures):
            self.fields[f"{fixture.pk}.revision"] = forms.IntegerField(
                widget=forms.HiddenInput, initial=fixture.revision, required=False
            )
            for name, team in (("home_score", fixture.home_name), ("away_score", fixture.away_name)):
                shown = getattr(fixture.result, name, None)
                field = PointsField(label=team, initial=shown, required=False, show_hidden_initial=True)
                field.widget.attrs["aria-label"] = gettext("%(team)s's score") % {"team": team}
                self.fields[f"{fixture.pk}.{name}"] = field

    @staticmethod
    def _takes_a_score(fixture: Fixture) -> bool:
        return not fixture.withdrawn and (not fixture.result or fixture.result.outcome == Outcome.PLAYED)

    def _boxes(self, fixture: Fixture) -> list[forms.BoundField]:
        names = (f"{fixture.pk}.{name}" for name in ("home_score", "away_score", "revision"))
        return [self[name] for name in names if name in self.fields]

    def rows(self) -> list[dict[str, Any]]:
        return [{"fixture": fixture, "boxes": self._boxes(fixture)} for fixture in self.fixtures]

    def clean(self) -> None:
        self.submissions: list[Submission] = []
        self.doubts: list[str] = []
        for fixture in filter(self._takes_a_score, self.fixtures):
            boxes = self._boxes(fixture)
            if any(box.errors for box in boxes) or not any(
                box.name in self.changed_data for box in boxes[:2]
            ):
                continue
            home, away, seen = (self.cleaned_data[box.name] for box in boxes)
            card = (
                Card(outcome=Outcome.UNPLAYED)
                if home is None and away is None
                else Card(home_score=home, away_score=away)
            )
            if (latest := fixture.latest) and (latest.home_score, latest.away_score) == (home, away):
                card = replace(card, games=Card.of(latest).games)  # the captain's card, whose score this is
            corrects = fixture.result is not None and seen == fixture.revision
            if corrects and not self.cleaned_data.get("reason") and not self.has_error("reason"):
                self.add_error("reason", gettext("You changed %(match)s. Say why.") % {"match": fixture})
            reason = self.cleaned_data.get("reason", "") if corrects else ""
            self.submissions.append(Submission(fixture.pk, seen or 0, card, reason))
            self.doubts += doubts_about(fixture, card)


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
