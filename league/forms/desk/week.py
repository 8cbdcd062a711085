"""A week's results, typed as in a spreadsheet."""

from functools import partial
from itertools import accumulate
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.matches import Outcome, Side
from league.errors import InputProblem
from league.forms.fields import PointsField
from league.forms.rendering import retype
from league.forms.scores import ScoreBoxes
from league.forms.sides import has_turned_round, other_way, sides_of
from league.models import Fixture
from league.models.fields import REASON_LENGTH
from league.queries.outcomes import note_on
from league.services.results import Card, Submission

WALKOVER = "W"


class ScoreBox(PointsField):
    """A score, or W for the side that is given a walkover."""

    default_error_messages = {"invalid": _("Enter a number, such as 5 or 4.5, or W for a walkover.")}

    def clean(self, value: Any) -> Any:
        return WALKOVER if str(value).strip().upper() in (WALKOVER, "WO", "W/O") else super().clean(value)


class WeekForm(forms.Form):
    """Two boxes for each match or section. Only the matches typed in are sent, so no other is stale."""

    reason = forms.CharField(
        label=_("If you changed a result, say why"), max_length=REASON_LENGTH, required=False
    )

    def __init__(self, data: Any, *, fixtures: list[Fixture]) -> None:
        super().__init__(data)
        self.fixtures = _as_many_as_fit(fixtures)
        self.is_cut = len(self.fixtures) < len(fixtures)
        self.scores: dict[Fixture, ScoreBoxes] = {}
        for fixture in filter(self._takes_a_score, self.fixtures):
            self._follow_sides(fixture)
            self.fields[f"{fixture.pk}.revision"] = forms.IntegerField(
                widget=forms.HiddenInput, initial=fixture.revision, required=False
            )
            field = partial(ScoreBox, show_hidden_initial=True)
            self.scores[fixture] = ScoreBoxes(
                self, fixture, fixture.result, prefix=f"{fixture.pk}.", field=field
            )
            for box in self.scores[fixture].boxes:
                box.field.widget.attrs["aria-label"] = gettext("%(team)s's score") % {"team": box.label}

    def _follow_sides(self, fixture: Fixture) -> None:
        """A row that was typed before a swap is stale, and comes back with each team's own score."""
        sides = f"{fixture.pk}.sides"
        self.fields[sides] = forms.CharField(
            widget=forms.HiddenInput, initial=sides_of(fixture), required=False
        )
        if has_turned_round(fixture, self.data.get(sides, "")):
            boxes = [
                name for name in self.data if name.startswith(f"{fixture.pk}.") and name.endswith("_score")
            ]
            turned = dict.fromkeys(boxes, "") | {other_way(name): self.data[name] for name in boxes}
            for name, value in (turned | {sides: sides_of(fixture)}).items():
                retype(self, name, value)

    @staticmethod
    def _takes_a_score(fixture: Fixture) -> bool:
        return not fixture.withdrawn and (not fixture.result or fixture.result.outcome == Outcome.PLAYED)

    def rows(self) -> list[dict[str, Any]]:
        return [
            {"fixture": fixture, "scores": self.scores.get(fixture), "note": self._note_on(fixture)}
            for fixture in self.fixtures
        ]

    def _note_on(self, fixture: Fixture) -> str:
        """What its boxes do not show: how the result came about, and any card that waits."""
        scores, card = self.scores.get(fixture), fixture.pending
        is_in_the_boxes = scores and (scores.shows_its_sections or not fixture.result)
        counted = "" if is_in_the_boxes else note_on(fixture)
        waiting = f"{card.get_status_display()}: {card}" if card else ""
        return " · ".join(filter(None, [counted, waiting]))

    def clean(self) -> None:
        self.submissions: list[Submission] = []
        for fixture, scores in self.scores.items():
            if not scores.changed(scores.rows) or _has_errors(scores):
                continue
            if card := self._card(scores):
                seen = self.cleaned_data.get(f"{fixture.pk}.revision") or 0
                reason = self.cleaned_data.get("reason", "") if fixture.result else ""
                self.submissions.append(Submission(fixture.pk, seen, card, reason))

    def _card(self, scores: ScoreBoxes) -> Card | None:
        """None if the boxes make no sense, which is then said."""
        if any(WALKOVER in scores.given(row) for row in scores.rows):
            return self._walkover(scores)
        if not any(row.is_typed for row in scores.rows):
            return Card(outcome=Outcome.UNPLAYED)
        scores.clean()
        return None if _has_errors(scores) else Card(**scores.score())

    def _walkover(self, scores: ScoreBoxes) -> Card | None:
        given = {row: dict(zip(Side, scores.given(row), strict=True)) for row in scores.rows}
        winners = {side for row in given.values() for side in Side if row[side] == WALKOVER}
        played = [row for row in scores.rows if row.is_typed and WALKOVER not in given[row].values()]
        if len(winners) > 1:
            self.add_error(scores.boxes[1].name, gettext("Only one side can be given a walkover."))
        elif just_typed := scores.changed(played):
            message = gettext("A walkover is for the whole match. If part was played, give every score.")
            self.add_error(just_typed[0].name, message)
        else:
            return Card(outcome=Outcome.WALKOVER, awarded_to=winners.pop())
        return None

    def in_own_terms(self, problem: InputProblem) -> InputProblem:
        """A row that was stale now carries the revision that its message describes, so saving again works."""
        pk, _dot, name = (problem.field or "").rpartition(".")
        fixture = next(f for f in self.fixtures if f.pk == int(pk or self.submissions[0].fixture_id))
        if name == "reason":
            return problem._replace(field=name)
        if problem.code == "stale":
            retype(self, f"{fixture.pk}.revision", fixture.revision)
        scores = self.scores[fixture]
        box = scores.in_own_terms(problem._replace(field=name)).field
        known = {each.name for each in scores.boxes} & {box, f"{fixture.pk}.{box}"}
        return problem._replace(field=known.pop() if known else scores.boxes[0].name)


def _has_errors(scores: ScoreBoxes) -> bool:
    return any(box.errors for box in scores.boxes)


def _as_many_as_fit(fixtures: list[Fixture]) -> list[Fixture]:
    """In one request. A row of boxes is four fields, as each is sent with what it first showed."""
    sent = accumulate(2 + 4 * (1 + len(fixture.card.sections)) for fixture in fixtures)
    room = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS - 10
    return [fixture for fixture, fields in zip(fixtures, sent, strict=True) if fields <= room]
