"""A competition's card format."""

from dataclasses import fields
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from league.competition.cards import MAX_BEST_OF, MAX_LINES, MAX_NAME, MAX_TEAM, CardFormat, Line
from league.forms.desk.schemes import every_division_field
from league.forms.desk.seasons import GAMES


class RunForm(forms.Form):
    """So many games of one kind, one after another on the card."""

    count = forms.IntegerField(label=_("How many"), min_value=0, max_value=MAX_LINES, required=False)
    players = forms.TypedChoiceField(
        label=_("Played by"),
        choices={2: _("Pairs"), 1: _("Singles"), 3: _("Triples")},
        coerce=int,
        required=False,
    )
    rules = forms.ChoiceField(
        label=pgettext_lazy("kind of game", "Game"), choices={**GAMES, "": _("Another game")}, required=False
    )
    name = forms.CharField(label=_("If another game, its name"), max_length=MAX_NAME, required=False)
    target = forms.IntegerField(label=_("Played to"), min_value=1, max_value=9999, required=False)
    best_of = forms.TypedChoiceField(
        label=_("Best of"),
        choices={n: str(n) for n in range(1, MAX_BEST_OF + 1, 2)},
        coerce=int,
        required=False,
    )
    options = forms.CharField(label=_("House rules"), max_length=300, required=False)
    section = forms.CharField(label=_("Section, if any"), max_length=MAX_NAME, required=False)

    def clean(self) -> None:
        chosen, self.lines = self.cleaned_data, []
        if self.errors or not chosen["count"]:
            return
        if chosen["rules"] and chosen["name"]:
            raise forms.ValidationError({"name": _("Choose “Another game”, or empty this box.")})
        pairs = (option.partition(":") for option in chosen["options"].split(";") if option.strip())
        options = {key.strip(): value.strip() for key, _colon, value in pairs}
        if chosen["target"] and chosen["rules"]:
            options["Target"] = str(chosen["target"])
        try:
            line = Line(
                players=chosen["players"] or 2,
                rules=chosen["rules"],
                name=chosen["name"],
                options=options,
                best_of=chosen["best_of"] or 1,
                section=" ".join(chosen["section"].split()),
            )
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
        self.lines = [line] * chosen["count"]


def _most(label: StrOrPromise) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=MAX_LINES, required=False)


class CardFormatForm(forms.Form):
    SPARE_ROWS = 2
    RULES = [field.name for field in fields(CardFormat) if field.name != "lines"]

    team_size = forms.IntegerField(
        label=_("Players in a team"),
        help_text=_("Captains are asked for this many names. Count any substitutes."),
        min_value=1,
        max_value=MAX_TEAM,
        required=False,
    )
    max_appearances = _most(_("The most games that one player may play"))
    max_singles = _most(_("Singles"))
    max_pairs = _most(_("Pairs"))
    max_triples = _most(_("Triples"))
    adds_scores = forms.BooleanField(
        label=_("The match score adds up the games' own scores, such as 212–97"), required=False
    )
    caps_scores = forms.BooleanField(
        label=_("A game adds no more than its target, so that 212 counts as 200"), required=False
    )
    first_to = forms.IntegerField(
        label=_("The match goes to the first side to reach"),
        help_text=_("Each game listed above is then a table, which goes on playing until a side gets there."),
        min_value=1,
        required=False,
    )
    shutout_bonus = forms.BooleanField(
        label=_("A game won to nothing, such as 100–0, counts as two"), required=False
    )
    every_division = every_division_field()

    def __init__(self, data: Any, *, card: CardFormat) -> None:
        super().__init__(data, initial={name: getattr(card, name) for name in self.RULES})
        rows = [_row(line, len(list(run))) for line, run in groupby(card.lines)]
        spare = {"rules": rows[-1]["rules"] if rows else "team-matador"}
        # A preset may be on show, so the rows that were sent are counted, not the rows that are stored.
        sent = sum(f"run{n}-count" in data for n in range(MAX_LINES + self.SPARE_ROWS)) if data else 0
        rows = [{}] * sent if data else rows + [spare] * self.SPARE_ROWS
        self.runs = [RunForm(data, prefix=f"run{n}", initial=row) for n, row in enumerate(rows)]

    def clean(self) -> None:
        if not all([run.is_valid() for run in self.runs]) or self.errors:  # noqa: C419 (each must find its errors)
            raise forms.ValidationError(_("Nothing was saved. See what to change below."))
        try:
            lines = tuple(line for run in self.runs for line in run.lines)
            self.card = CardFormat(lines=lines, **{name: self.cleaned_data[name] for name in self.RULES})
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error


def _row(line: Line, count: int) -> dict[str, Any]:
    return {
        "count": count,
        "players": line.players,
        "rules": line.rules,
        "name": line.name,
        "target": line.refereed.target if line.refereed else None,
        "best_of": line.best_of,
        "section": line.section,
        "options": "; ".join(f"{key}: {value}" for key, value in line.options.items() if key != "Target"),
    }
