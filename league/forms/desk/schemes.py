"""A competition's points scheme and tie-breaks."""

from typing import Any

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from league.competition.tiebreaks import GAMES_TIEBREAKS
from league.forms.desk.base import RowForm
from league.models import Competition, League
from league.models.competitions import Format
from league.models.scoring import SCHEME_FIELDS, TIEBREAK_LABELS


def every_division_field() -> forms.BooleanField:
    return forms.BooleanField(label=_("Use this in every division of the season"), required=False)


class SchemeForm(RowForm[Competition]):
    every_division = every_division_field()

    class Meta(RowForm.Meta):
        model = Competition
        fields = ["rank_by", *SCHEME_FIELDS]

    def __init__(self, data: Any, *, league: League, instance: Competition) -> None:
        super().__init__(data, league=league, instance=instance)
        labels = dict(TIEBREAK_LABELS)
        if not instance.per_game:  # so this changes no table
            self.initial["per_game_counts"] = "games"
        if not instance.card.adds_scores:
            labels = {
                c: each for c, each in labels.items() if c not in GAMES_TIEBREAKS - {*instance.tiebreaks}
            }
            del self.fields["won_on"], self.fields["per_game_counts"]
        if instance.format != Format.SWISS:
            del self.fields["bye_points"], self.fields["bye_score"]
        for name in {"rank_by", "won_on", "per_game_counts"} & self.fields.keys():
            self.fields[name].required = False
        choices = {"": "–"} | {code: capfirst(label) for code, label in labels.items()}
        self.slots = [f"tiebreak_{slot}" for slot in range(max(4, len(instance.tiebreaks) + 1))]
        for slot, name in enumerate(self.slots):
            self.fields[name] = forms.ChoiceField(
                label=_("Then") if slot else pgettext_lazy("before then", "First"),
                choices=choices,
                required=False,
            )
        self.initial.update(zip(self.slots, instance.tiebreaks, strict=False))

    def clean(self) -> None:
        typed = self.cleaned_data
        self.instance.tiebreaks = list(dict.fromkeys(filter(None, map(typed.get, self.slots))))
        counts = typed.pop("per_game_counts", "") or self.initial["per_game_counts"]
        if typed.get("per_game"):
            self.instance.per_game_counts = counts

    def sections(self) -> list[tuple[str, list[forms.BoundField]]]:
        names = {
            gettext("A match"): ["won_on", *SCHEME_FIELDS[:4], "per_game_counts"],
            gettext("The order of the table"): ["rank_by"],
            gettext("Teams that are level"): self.slots,
            gettext("Bonuses"): SCHEME_FIELDS[4:8],
            gettext("Matches not played out"): [*SCHEME_FIELDS[8:-4], "bye_points", "bye_score"],
        }
        return [(title, [self[n] for n in fields if n in self.fields]) for title, fields in names.items()]
