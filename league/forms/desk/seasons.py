"""Setting a season up, changing it, and rolling it over."""

import re
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from django import forms
from django.utils.dates import WEEKDAYS
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import RULE_SETS
from league import presets, sheets
from league.forms.desk.base import RowForm
from league.forms.fields import DayField
from league.models import BlockedDate, Competition, Entry, Fee, Season
from league.models.fields import NAME_LENGTH
from league.queries.divisions import Move
from league.sheets.dates import read_date
from league.sheets.problems import Unreadable

MEETINGS = {1: _("Once"), 2: _("Twice: home and away"), 3: _("Three times"), 4: _("Four times")}
GAMES = {name: rule_set.title for name, rule_set in RULE_SETS.items()}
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


def _day_first(written: str) -> date:
    with suppress(Unreadable):
        if (read := read_date(written)) and read.day_first:
            return read.day_first
    message = gettext("“%(text)s” is not a date. Write it like 24/12/2026.")
    raise forms.ValidationError(message % {"text": written})


class SeasonForm(RowForm[Season]):
    class Meta(RowForm.Meta):
        model = Season
        fields = ["name", "starts_on", "ends_on", "match_night", "match_time"]
        labels = {"name": _("Name of the season")}
        help_texts = {"ends_on": _("Leave this empty to take as many weeks as are needed.")}


class SetupForm(SeasonForm):
    teams = forms.CharField(
        label=_("The teams"),
        widget=forms.Textarea({"rows": 14}),
        help_text=_(
            "One on each line, under a heading such as “Division 1”. Red Lion A and Red Lion B are taken to "
            "share a pub. Or paste columns from a spreadsheet, headed Team, Division, Pub and Capacity."
        ),
    )
    meetings = forms.TypedChoiceField(
        label=_("How often do teams meet?"), choices=MEETINGS, coerce=int, initial=2
    )
    game = forms.ChoiceField(
        label=_("The game"), choices=GAMES, initial=presets.DEFAULT_GAME, help_text=presets.ABOUT_KIN
    )
    card = forms.ChoiceField(
        label=_("What makes a match?"), choices=CARDS, initial="nine-pairs", widget=forms.RadioSelect
    )
    points = forms.ChoiceField(
        label=_("Points"), choices=SCHEMES, initial="two-for-a-win", widget=forms.RadioSelect
    )
    blank_dates = forms.CharField(
        label=_("Match nights with no matches"),
        widget=forms.Textarea({"rows": 3}),
        required=False,
        help_text=_("One on each line, day first: 24/12/2026, or 31 December 2026."),
    )

    def clean_teams(self) -> list[sheets.TeamRow]:
        try:
            found = sheets.read_teams(self.cleaned_data["teams"])
        except sheets.SheetError as error:
            raise forms.ValidationError([str(problem) for problem in error.problems]) from error
        self.warnings = [str(warning) for warning in found.warnings]
        if len(found.rows) < 2:
            raise forms.ValidationError(
                _("A league needs at least two teams. Put each on a line of its own.")
            )
        return found.rows

    def clean_blank_dates(self) -> list[date]:
        days, night = [], self.cleaned_data.get("match_night")
        for written in filter(None, map(str.strip, re.split(r"[\n,;]", self.cleaned_data["blank_dates"]))):
            days.append(_day_first(written))
            if night is not None and days[-1].weekday() != night:
                about = {"day": date_format(days[-1], "l j F Y"), "night": WEEKDAYS[night]}
                raise forms.ValidationError(
                    gettext("%(day)s is not a %(night)s, so it has no matches anyway.") % about
                )
        return days

    def rules(self) -> Competition:
        chosen = self.cleaned_data
        rules = Competition(meetings=chosen["meetings"])
        rules.card_format = presets.CARDS[chosen["card"]].card(chosen["game"]).as_json()
        rules.scheme = presets.SCHEMES[chosen["points"]].scheme
        return rules


class BlockedDateForm(RowForm[BlockedDate]):
    class Meta(RowForm.Meta):
        model = BlockedDate
        fields = ["date", "club", "team", "reason"]
        labels = {"club": _("Only this pub cannot host"), "team": _("Only this team cannot play")}


class FeeForm(RowForm[Fee]):
    amount = forms.DecimalField(label=_("Amount"), min_value=0, max_digits=8, decimal_places=2)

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
