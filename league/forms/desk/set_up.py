"""The one page on which a season is set up, and on which that is edited until its fixtures are out."""

import csv
import re
from contextlib import suppress
from datetime import date
from io import StringIO
from typing import Any

from django import forms
from django.utils.dates import WEEKDAYS
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league import presets, sheets
from league.forms.desk.chosen_rules import ChosenRules
from league.forms.desk.seasons import SeasonForm
from league.models import Competition, League, Season
from league.queries.divisions import divisions_of
from league.queries.set_ups import blank_nights
from league.sheets.dates import read_date
from league.sheets.divisions import DIVISION_CAPTION
from league.sheets.problems import Unreadable


class SetupForm(ChosenRules, SeasonForm):
    teams = forms.CharField(
        label=_("The teams"),
        widget=forms.Textarea({"rows": 14}),
        help_text=_(
            "One on each line, under a heading such as “Division 1”. Red Lion A and Red Lion B are taken to "
            "share a pub. Or paste columns from a spreadsheet, headed Team, Division, Pub and Capacity."
        ),
    )
    blank_dates = forms.CharField(
        label=_("Match nights with no matches"),
        widget=forms.Textarea({"rows": 3}),
        required=False,
        help_text=_("One on each line, day first: 24/12/2026, or 31 December 2026."),
    )

    def __init__(self, data: Any, *, league: League, instance: Season, kind: str = "") -> None:
        """`kind` is one of the presets' kinds of league."""
        super().__init__(data, league=league, instance=instance)
        divisions = divisions_of(instance) if instance.pk else []
        self.offer_rules(divisions[0] if divisions else None, presets.KINDS.get(kind))
        if instance.pk:
            self.initial["teams"] = _as_a_list(divisions)
            self.initial["blank_dates"] = "\n".join(
                f"{each.date:%d/%m/%Y}" for each in blank_nights(instance)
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


def _day_first(written: str) -> date:
    with suppress(Unreadable):
        if (read := read_date(written)) and read.day_first and read.has_year:
            return read.day_first
    message = gettext("“%(text)s” is not a date. Write it like 24/12/2026.")
    raise forms.ValidationError(message % {"text": written})


def _as_a_list(divisions: list[Competition]) -> str:
    """Under headings, unless a division's name would not be read as one."""
    teams = {d.name: list(d.entries.order_by("id").values_list("name", flat=True)) for d in divisions}
    if all(map(DIVISION_CAPTION.fullmatch, teams)):
        rows = [[line] for division, names in teams.items() for line in (division, *names)]
    else:
        rows = [
            ["Team", "Division"],
            *([name, division] for division, names in teams.items() for name in names),
        ]
    csv.writer(text := StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue()
