"""A competition's points scheme, tie-breaks and card format."""

from itertools import groupby
from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.cards import MAX_BEST_OF, MAX_LINES, MAX_NAME, CardFormat, Line
from league.forms.desk.base import RowForm
from league.forms.desk.seasons import GAMES
from league.models import Competition, League
from league.models.scoring import SCHEME_FIELDS, TIEBREAK_LABELS


def _every_division() -> forms.BooleanField:
    return forms.BooleanField(label=_("Use this in every division of the season"), required=False)


class SchemeForm(RowForm[Competition]):
    every_division = _every_division()

    class Meta(RowForm.Meta):
        model = Competition
        fields = SCHEME_FIELDS

    def __init__(self, data: Any, *, league: League, instance: Competition) -> None:
        super().__init__(data, league=league, instance=instance)
        choices = {"": "–"} | {code: capfirst(label) for code, label in TIEBREAK_LABELS.items()}
        self.slots = [f"tiebreak_{slot}" for slot in range(max(4, len(instance.tiebreaks) + 1))]
        for slot, name in enumerate(self.slots):
            self.fields[name] = forms.ChoiceField(
                label=_("Then") if slot else _("First"), choices=choices, required=False
            )
        self.initial.update(zip(self.slots, instance.tiebreaks, strict=False))

    def clean(self) -> None:
        chosen = (self.cleaned_data.get(name) for name in self.slots)
        self.instance.tiebreaks = list(dict.fromkeys(filter(None, chosen)))

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        names = {
            gettext("A match"): SCHEME_FIELDS[:4],
            gettext("Teams level on points"): self.slots,
            gettext("Bonuses"): SCHEME_FIELDS[4:8],
            gettext("Matches not played out"): SCHEME_FIELDS[8:],
        }
        return [(title, [self[name] for name in fields]) for title, fields in names.items()]


class RunForm(forms.Form):
    """So many games of one kind, one after another on the card."""

    count = forms.IntegerField(label=_("How many"), min_value=0, max_value=MAX_LINES, required=False)
    players = forms.TypedChoiceField(
        label=_("Played by"), choices={2: _("Pairs"), 1: _("Singles")}, coerce=int, required=False
    )
    rules = forms.ChoiceField(label=_("Game"), choices={**GAMES, "": _("Another game")}, required=False)
    name = forms.CharField(label=_("If another game, its name"), max_length=MAX_NAME, required=False)
    target = forms.IntegerField(label=_("Played to"), min_value=1, max_value=9999, required=False)
    best_of = forms.TypedChoiceField(
        label=_("Best of"),
        choices={n: str(n) for n in range(1, MAX_BEST_OF + 1, 2)},
        coerce=int,
        required=False,
    )
    options = forms.CharField(label=_("House rules"), max_length=300, required=False)

    def clean(self) -> None:
        chosen, self.lines = self.cleaned_data, []
        if self.errors or not chosen["count"]:
            return
        pairs = (option.partition(":") for option in chosen["options"].split(";") if option.strip())
        options = {key.strip(): value.strip() for key, _colon, value in pairs}
        if chosen["target"] and chosen["rules"]:
            options["Target"] = str(chosen["target"])
        try:
            line = Line(
                players=chosen["players"] or 2,
                rules=chosen["rules"],
                name="" if chosen["rules"] else chosen["name"],
                options=options,
                best_of=chosen["best_of"] or 1,
            )
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
        self.lines = [line] * chosen["count"]


class CardFormatForm(forms.Form):
    SPARE_ROWS = 2

    max_appearances = forms.IntegerField(
        label=_("The most games that one player may play"), min_value=1, max_value=MAX_LINES, required=False
    )
    adds_scores = forms.BooleanField(
        label=_("The match score adds up the games' own scores, such as 212–97"), required=False
    )
    every_division = _every_division()

    def __init__(self, data: Any, *, card: CardFormat) -> None:
        super().__init__(
            data, initial={"max_appearances": card.max_appearances, "adds_scores": card.adds_scores}
        )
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
            self.card = CardFormat(
                lines=tuple(line for run in self.runs for line in run.lines),
                max_appearances=self.cleaned_data["max_appearances"],
                adds_scores=self.cleaned_data["adds_scores"],
            )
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
        "options": "; ".join(f"{key}: {value}" for key, value in line.options.items() if key != "Target"),
    }
