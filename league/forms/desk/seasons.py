"""A season's dates and fees, and rolling it over."""

import re
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import RULE_SETS
from league import presets
from league.forms.desk.base import RowForm
from league.forms.fields import DayField, PointsField
from league.models import BlockedDate, Competition, Entry, Fee, Season
from league.models.fields import NAME_LENGTH
from league.queries.divisions import Move

MEETINGS = {1: _("Once"), 2: _("Twice: home and away"), 3: _("Three times"), 4: _("Four times")}
GAMES = {name: lazy(getattr, str)(rule_set, "title") for name, rule_set in RULE_SETS.items()}
CARDS = {key: shape.label for key, shape in presets.CARDS.items()}
SCHEMES = {key: points.label for key, points in presets.SCHEMES.items()}


def season_name(start: date) -> str:
    """A winter league runs into the next year."""
    return f"{start.year}–{(start.year + 1) % 100:02}" if start.month > 6 else str(start.year)


def _name_after(season: Season, start: date) -> str:
    """In the league's own style: "2026/27" is followed by "2027/28"."""
    if not re.search(r"\d{4}", season.name):
        return season_name(start)
    return re.sub(
        r"\d{4}|(?<=\d[-–/])\d\d\b", lambda year: str(int(year[0]) + 1).zfill(2)[-len(year[0]) :], season.name
    )


class SeasonForm(RowForm[Season]):
    class Meta(RowForm.Meta):
        model = Season
        fields = ["name", "starts_on", "ends_on", "match_night", "match_time"]
        labels = {"name": _("Name of the season")}
        help_texts = {"ends_on": _("Leave this empty to take as many weeks as are needed.")}


class SquadLimitsForm(RowForm[Season]):
    class Meta(RowForm.Meta):
        model = Season
        fields = ["max_squad", "signings_close_on"]
        help_texts = {
            "max_squad": _("At any one time: a player who leaves makes room. Empty: any number."),
            "signings_close_on": _("A transfer is a signing too. Empty: all season."),
        }


class BlockedDateForm(RowForm[BlockedDate]):
    class Meta(RowForm.Meta):
        model = BlockedDate
        fields = ["date", "club", "team", "reason"]
        labels = {"club": _("Only this pub cannot host"), "team": _("Only this team cannot play")}


class FeeForm(RowForm[Fee]):
    amount = PointsField(label=_("Amount"), max_value=Decimal("999999.99"))

    class Meta(RowForm.Meta):
        model = Fee
        fields = ["team", "description", "amount"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["team"].required = False
        self.fields["team"].empty_label = _("Every team in a division")  # type: ignore[attr-defined]


class RollOverForm(forms.Form):
    name = forms.CharField(label=_("Name of the next season"), max_length=NAME_LENGTH)
    starts_on = DayField(label=_("It starts on"))

    def __init__(self, data: Any, *, season: Season, divisions: list[Competition], moves: list[Move]) -> None:
        start = season.starts_on + timedelta(weeks=52)
        super().__init__(data, initial={"name": _name_after(season, start), "starts_on": start})
        self.moves, self.divisions = moves, {str(division.pk): division for division in divisions}
        choices = {pk: division.name for pk, division in self.divisions.items()} | {"": gettext("Leaving")}
        for move in moves:
            self.fields[f"entry_{move.entry.pk}"] = forms.ChoiceField(
                label=move.entry.name, choices=choices, initial=move.to.pk if move.to else "", required=False
            )

    def rows(self) -> list[dict[str, Any]]:
        return [{"move": move, "field": self[f"entry_{move.entry.pk}"]} for move in self.moves]

    def placed(self) -> dict[Entry, Competition | None]:
        return {m.entry: self.divisions.get(self.cleaned_data[f"entry_{m.entry.pk}"]) for m in self.moves}
