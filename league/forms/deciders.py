"""Asking who won the extra game of a level cup tie."""

from django import forms
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.errors import InputProblem
from league.models import Fixture, Result
from league.models.competitions import Format
from league.queries.cups.brackets import legs_beside


def ask_for_decider(form: forms.Form, fixture: Fixture, shown: Result | None) -> None:
    """Only with the result that completes a tie, or with the one that has the tie's decider."""
    if fixture.competition.format != Format.KNOCKOUT:
        return
    others = legs_beside(fixture)
    if all(leg.has_card and not (leg.result and leg.result.decider) for leg in others):
        label = (
            _("If it is level on aggregate, who won the decider?")
            if others
            else _("If it is level, who won the decider?")
        )
        choices = {
            "": _("No decider"),
            Side.HOME.value: fixture.home_name,
            Side.AWAY.value: fixture.away_name,
        }
        initial = shown.decider if shown else ""
        form.fields["decider"] = forms.ChoiceField(
            label=label, choices=choices, initial=initial, required=False
        )


def decider_in(form: forms.Form) -> Side | None:
    chosen = form.cleaned_data.get("decider")
    return Side(chosen) if chosen else None


def at_the_decider(problem: InputProblem, form: forms.Form) -> InputProblem | None:
    is_asked = problem.code == "tie_drawn" and "decider" in form.fields
    return problem._replace(field="decider") if is_asked else None
