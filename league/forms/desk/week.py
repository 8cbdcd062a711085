"""A week's results, typed as in a spreadsheet."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.matches import Outcome, Side
from league.errors import InputProblem
from league.forms.fields import PointsField
from league.forms.rendering import retype
from league.forms.sides import has_turned_round, sides_of
from league.models import Fixture
from league.models.fields import REASON_LENGTH
from league.services.results import Card, Submission

WALKOVER = "W"


class ScoreBox(PointsField):
    """A score, or W for the side that is given a walkover."""

    default_error_messages = {"invalid": _("Enter a number, such as 5 or 4.5, or W for a walkover.")}

    def clean(self, value: Any) -> Any:
        return WALKOVER if str(value).strip().upper() in (WALKOVER, "WO", "W/O") else super().clean(value)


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
                field = ScoreBox(label=team, initial=shown, required=False, show_hidden_initial=True)
                field.widget.attrs["aria-label"] = gettext("%(team)s's score") % {"team": team}
                self.fields[f"{fixture.pk}.{name}"] = field
            self._follow_sides(fixture)

    def _follow_sides(self, fixture: Fixture) -> None:
        """A row that was typed before a swap is stale, and comes back with each team's own score."""
        home, away, sides = (f"{fixture.pk}.{name}" for name in ("home_score", "away_score", "sides"))
        self.fields[sides] = forms.CharField(
            widget=forms.HiddenInput, initial=sides_of(fixture), required=False
        )
        if has_turned_round(fixture, self.data.get(sides, "")):
            turned = {home: self.data.get(away, ""), away: self.data.get(home, ""), sides: sides_of(fixture)}
            for name, value in turned.items():
                retype(self, name, value)

    @staticmethod
    def _takes_a_score(fixture: Fixture) -> bool:
        return not fixture.withdrawn and (not fixture.result or fixture.result.outcome == Outcome.PLAYED)

    def _boxes(self, fixture: Fixture) -> list[forms.BoundField]:
        names = (f"{fixture.pk}.{name}" for name in ("home_score", "away_score", "revision", "sides"))
        return [self[name] for name in names if name in self.fields]

    def rows(self) -> list[dict[str, Any]]:
        return [{"fixture": fixture, "boxes": self._boxes(fixture)} for fixture in self.fixtures]

    def clean(self) -> None:
        self.submissions: list[Submission] = []
        for fixture in filter(self._takes_a_score, self.fixtures):
            boxes = self._boxes(fixture)
            if any(box.errors for box in boxes) or not any(
                box.name in self.changed_data for box in boxes[:2]
            ):
                continue
            home, away, seen = (self.cleaned_data[box.name] for box in boxes[:3])
            if home == away == WALKOVER:
                self.add_error(boxes[1].name, gettext("Only one side can be given a walkover."))
            reason = self.cleaned_data.get("reason", "") if fixture.result else ""
            self.submissions.append(Submission(fixture.pk, seen or 0, _card(home, away), reason))

    def in_own_terms(self, problem: InputProblem) -> InputProblem:
        """A row that was stale now carries the revision that its message describes, so saving again works."""
        pk, _dot, name = (problem.field or "").rpartition(".")
        fixture = next(f for f in self.fixtures if f.pk == int(pk or self.submissions[0].fixture_id))
        if name == "reason":
            return problem._replace(field=name)
        if problem.code == "stale":
            retype(self, f"{fixture.pk}.revision", fixture.revision)
        return problem._replace(field=f"{fixture.pk}.{name if name == 'away_score' else 'home_score'}")


def _card(home: Any, away: Any) -> Card:
    if WALKOVER in (home, away):
        return Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME if home == WALKOVER else Side.AWAY)
    if home is None and away is None:
        return Card(outcome=Outcome.UNPLAYED)
    return Card(home_score=home, away_score=away)
