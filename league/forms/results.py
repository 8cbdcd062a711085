from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.matches import SCORED, Outcome, Side
from league.errors import InputProblem
from league.forms.deciders import ask_for_decider, at_the_decider, decider_in
from league.forms.scores import ScoreBoxes
from league.forms.sides import SidedForm
from league.models import Fixture
from league.models.fields import REASON_LENGTH
from league.services import results
from league.services.results import Card, Submission

WHY_CHANGED = _("Why is the result being changed?")


class ResultForm(SidedForm):
    """A secretary's word on a match: its score, or some other outcome."""

    outcome = forms.ChoiceField(label=_("What happened?"))
    reason = forms.CharField(label=_("Reason"), max_length=REASON_LENGTH, required=False)

    def __init__(self, data: Any = None, *, fixture: Fixture) -> None:
        is_settled = results.is_settled(fixture)
        is_replay = fixture.result is not None and not is_settled
        latest = fixture.latest
        shown = latest if latest and latest.outcome != Outcome.UNPLAYED and not is_replay else None
        initial = {"outcome": f"{shown.outcome} {shown.awarded_to}".strip()} if shown else {}
        super().__init__(data, fixture=fixture, initial=initial)
        self.scores = ScoreBoxes(self, fixture, shown)
        ask_for_decider(self, fixture, shown)
        self.order_fields([*(box.name for box in self.scores.boxes), "outcome", "decider"])
        self.fields["outcome"].choices = self._outcomes()  # type: ignore[attr-defined]
        if is_settled:
            self.fields["reason"].label = WHY_CHANGED

    def _outcomes(self) -> list[tuple[str, str]]:
        names = {Side.HOME: self.fixture.home_name, Side.AWAY: self.fixture.away_name}

        def to_each_side(outcome: Outcome, words: str) -> list[tuple[str, str]]:
            return [(f"{outcome} {side}", words % {"team": names[side]}) for side in Side]

        return [
            (Outcome.PLAYED, gettext("It was played")),
            *to_each_side(Outcome.WALKOVER, gettext("Walkover to %(team)s")),
            (Outcome.BOTH_FORFEIT, gettext("Neither team turned up")),
            (Outcome.ABANDONED, gettext("Abandoned at this score")),
            *to_each_side(Outcome.AWARDED, gettext("Played, but awarded to %(team)s")),
            (Outcome.VOID, gettext("Void: it does not count")),
            (Outcome.UNPLAYED, gettext("Not played yet: take the result away")),
        ]

    def clean(self) -> None:
        """A score that was there already goes with its outcome. One just typed was surely meant."""
        outcome = self.cleaned_data.get("outcome", Outcome.PLAYED).partition(" ")[0]
        if outcome in SCORED:
            self.scores.clean()
        elif any(
            self.cleaned_data.get(box.name) is not None for box in self.scores.changed(self.scores.rows)
        ):
            self.add_error("outcome", _("This has no score. Choose “It was played”, or empty the boxes."))

    def submission(self) -> Submission:
        typed = self.cleaned_data
        outcome, _space, side = typed["outcome"].partition(" ")
        score = {**self.scores.score(), "decider": decider_in(self)} if outcome in SCORED else {}
        card = Card(outcome=Outcome(outcome), awarded_to=Side(side) if side else None, **score)
        return Submission(self.fixture.pk, typed["revision"], card, typed["reason"])

    def in_own_terms(self, problem: InputProblem) -> InputProblem:
        return at_the_decider(problem, self) or self.scores.in_own_terms(problem)
