"""One table's game, in a match that is played across several."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.matches import Side
from league.competition.numbers import MAX_SCORE
from league.errors import InputProblem
from league.forms.deciders import ask_for_decider, at_the_decider, decider_in
from league.forms.rendering import retype
from league.forms.results import WHY_CHANGED
from league.forms.sides import SidedForm
from league.models import Fixture
from league.models.fields import REASON_LENGTH
from league.queries.cups.slips import TableGame, games_at_tables
from league.services import results
from league.services.cups import SentSlip
from league.services.results import CardGame

SCORES = ("home_score", "away_score")


def _score() -> forms.IntegerField:
    widget = forms.TextInput({"class": "number", "inputmode": "numeric", "autocomplete": "off"})
    return forms.IntegerField(min_value=0, max_value=int(MAX_SCORE), required=False, widget=widget)


class SlipForm(SidedForm):
    home_score = _score()
    away_score = _score()
    outcome = forms.ChoiceField(label=_("What happened?"))
    replaces = forms.BooleanField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any, *, fixture: Fixture, here: TableGame) -> None:
        super().__init__(data, fixture=fixture)
        self.here, slip = here, here.slip
        self.fields["home_score"].label, self.fields["away_score"].label = (
            fixture.home_name,
            fixture.away_name,
        )
        self.fields["outcome"].choices = self._outcomes()  # type: ignore[attr-defined]
        if slip:
            self.initial.update(home_score=slip.home_score, away_score=slip.away_score, replaces=True)
            if slip.home_score is None:
                self.initial["outcome"] = f"{'conceded' if slip.is_conceded else 'won'} {slip.winner}"
        if all(each.slip for each in games_at_tables(fixture) if each.number != here.number):
            ask_for_decider(self, fixture, fixture.result)
        if results.is_settled(fixture):
            self.fields["reason"] = forms.CharField(
                label=WHY_CHANGED, max_length=REASON_LENGTH, required=False
            )

    def _outcomes(self) -> list[tuple[str, str]]:
        names = {Side.HOME: self.fixture.home_name, Side.AWAY: self.fixture.away_name}
        won = [
            (f"won {side}", gettext("Won by %(team)s, with no score") % {"team": names[side]})
            for side in Side
        ]
        return [
            ("played", gettext("It was played")),
            *([] if self.fixture.card.adds_scores else won),
            *((f"conceded {side}", gettext("Conceded to %(team)s") % {"team": names[side]}) for side in Side),
            ("unplayed", gettext("Not played yet: take the result away")),
        ]

    def clean(self) -> None:
        is_typed = any(
            self.cleaned_data.get(name) is not None for name in SCORES if name in self.changed_data
        )
        if is_typed and self.cleaned_data.get("outcome", "played") != "played":
            self.add_error("outcome", _("This has no score. Choose “It was played”, or empty the boxes."))

    def sent(self) -> SentSlip:
        typed, line = self.cleaned_data, self.here.number
        how, _space, side = typed["outcome"].partition(" ")
        game = CardGame(line=line, winner=Side(side), conceded=how == "conceded") if side else None
        if how == "played":
            game = CardGame(line=line, home_score=typed["home_score"], away_score=typed["away_score"])
        return SentSlip(
            fixture_id=self.fixture.pk,
            revision=typed["revision"],
            line=line,
            game=game,
            replaces=typed["replaces"],
            decider=decider_in(self),
            reason=typed.get("reason", ""),
        )

    def doubts(self) -> list[str]:
        game, rules = self.sent().game, self.here.line.refereed
        return (
            results.odd_score(*game.scores, rules.target if rules else None) if game and game.scores else []
        )

    def in_own_terms(self, problem: InputProblem) -> InputProblem:
        if problem.code == "stale":  # the form comes back with the news, and so has now seen it
            retype(self, "replaces", "True")
        return at_the_decider(problem, self) or problem._replace(
            field="home_score" if problem.field == "winner" else problem.field
        )
