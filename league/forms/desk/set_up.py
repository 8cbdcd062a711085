"""The one page on which a season is set up, and on which that is edited until its fixtures are out."""

import csv
import re
from contextlib import suppress
from datetime import date
from io import StringIO
from itertools import groupby
from operator import itemgetter
from typing import Any

from django import forms
from django.utils.dates import WEEKDAYS
from django.utils.translation import gettext, pgettext
from django.utils.translation import gettext_lazy as _

from games.words import either
from league import presets, sheets
from league.dates import written_date
from league.forms.desk.chosen_rules import ChosenRules
from league.forms.desk.seasons import SeasonForm
from league.models import Competition, League, Season
from league.queries.divisions import divisions_of
from league.queries.set_ups import blank_nights
from league.services import seasons
from league.sheets.dates import read_date
from league.sheets.names import name_key
from league.sheets.problems import Slip, Unreadable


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
        if kind in presets.KINDS and presets.KINDS[kind].has_nights:
            self._ask_for_nights()
        if instance.pk:
            self.initial["teams"] = _as_a_list(divisions)
            self.initial["blank_dates"] = "\n".join(
                f"{each.date:%d/%m/%Y}" for each in blank_nights(instance)
            )

    def _ask_for_nights(self) -> None:
        teams = self.fields["teams"]
        teams.widget.attrs["placeholder"] = gettext(
            "Men (Monday 8.30pm)\nRed Lion A\nRed Lion B\nCrown (Tuesday)\n\n"
            "Ladies (Thursday 8pm)\nRed Lion Ladies\nCrown Ladies"
        )
        teams.help_text = _(
            "One on each line, under a heading with its night and time: “Ladies (Thursday 8pm)”. Give a team "
            "its own home night like this: “Crown (Tuesday)”. Red Lion A and Red Lion Ladies are taken to "
            "share a pub. Or paste a spreadsheet's columns, headed Team, Division, Pub, Capacity and Night."
        )
        for name in ("match_night", "match_time"):
            self.fields[name].help_text = _("Unless a heading gives another.")
        self.fields["blank_dates"].help_text = _(
            "One on each line, day first: 24/12/2026. A date stops only that night, so list each night of a "
            "week off."
        )

    def doubts(self) -> list[str]:
        """To be asked about before anything is stored."""
        words = gettext("“%(name)s” will be a team. If it is the heading of a division, end it with a colon.")
        moves = gettext(
            "%(name)s gets a new home night at once, so its matches that are already published move."
        )
        rows = self.cleaned_data["teams"]
        return [
            *(words % {"name": row.team} for row in rows if row.may_be_a_heading),
            *(moves % {"name": team} for team in seasons.changing_night_in_play(self.instance, rows)),
        ]

    def clean_teams(self) -> list[sheets.TeamRow]:
        try:
            found = sheets.read_teams(self.cleaned_data["teams"])
        except sheets.SheetError as error:
            raise forms.ValidationError([str(problem) for problem in error.problems]) from error
        asked = {row.place for row in found.rows if row.may_be_a_heading}
        self.warnings = [str(w) for w in found.warnings if w.place not in asked or isinstance(w, Slip)]
        if len(found.rows) < 2:
            raise forms.ValidationError(
                _("A league needs at least two teams. Put each on a line of its own.")
            )
        return found.rows

    def clean_blank_dates(self) -> list[date]:
        days, nights = [], self._nights()
        for written in filter(None, map(str.strip, re.split(r"[\n,;]", self.cleaned_data["blank_dates"]))):
            days.append(_day_first(written))
            if nights and days[-1].weekday() not in nights:
                played = either(WEEKDAYS[night] for night in sorted(nights))
                about = {"day": written_date(days[-1], "l j F Y"), "night": played}
                raise forms.ValidationError(
                    gettext("%(day)s is not a %(night)s, so it has no matches anyway.") % about
                )
        return days

    def _nights(self) -> set[int]:
        """Those that will be played on. Empty if what says so was refused."""
        usual, rows = self.cleaned_data.get("match_night"), self.cleaned_data.get("teams")
        if usual is None or rows is None:
            return set()
        known = self.instance.league.teams.exclude(home_night=None).values_list("name", "home_night")
        own = {name_key(name): night for name, night in known}
        kept = (own.get(name_key(row.team)) for row in rows if row.night is None)
        given = (usual if row.home_night is None else row.home_night for row in rows)
        return {night for night in (*given, *kept) if night is not None}


def _day_first(written: str) -> date:
    with suppress(Unreadable):
        if (read := read_date(written)) and read.day_first and read.has_year:
            return read.day_first
    message = gettext("“%(text)s” is not a date. Write it like 24/12/2026.")
    raise forms.ValidationError(message % {"text": written})


def _as_a_list(divisions: list[Competition]) -> str:
    """Under headings, unless that would not be read back as it is."""
    teams = [
        (division, entry.name, entry.team.home_night)
        for division in divisions
        for entry in division.entries.select_related("team").order_by("id")
    ]
    lines: list[list[str]] = []
    for division, its in groupby(teams, itemgetter(0)):
        lines += [[_heading(division)], *([_with_night(name, night)] for _division, name, night in its)]
    with suppress(sheets.SheetError):
        read = sheets.read_teams(text := _as_text(lines)).rows
        as_read = [(row.division, row.team, row.night) for row in read if not row.may_be_a_heading]
        if as_read == [(division.name, name, night) for division, name, night in teams]:
            return text
    columns = [[name, _heading(d), "" if night is None else str(WEEKDAYS[night])] for d, name, night in teams]
    width = 3 if any(row[2] for row in columns) else 2
    # Translators: the spreadsheet reader must know these headings.
    headings = pgettext("headings of a list of teams", "Team,Division,Night").split(",")
    return _as_text([row[:width] for row in (headings, *columns)])


def _heading(division: Competition) -> str:
    if division.match_time is None:
        return _with_night(division.name, division.match_night)
    return f"{division.name} ({WEEKDAYS[division.usual_night]} {division.match_time:%H:%M})"


def _with_night(name: str, night: int | None) -> str:
    return name if night is None else f"{name} ({WEEKDAYS[night]})"


def _as_text(rows: list[list[str]]) -> str:
    csv.writer(text := StringIO(), lineterminator="\n").writerows(rows)
    return text.getvalue()
