"""A marker's tap, and the record that it makes. Lines are only ever added to the end, or taken off it."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

import games
from games.words import SEATS
from league.forms.desk.seasons import GAMES
from league.forms.practice import RecordField
from league.models.fields import NAME_LENGTH

# A few hundred hands. Every tap has the whole record refereed again.
LONGEST_RECORD = 100_000
HAND = re.compile(r"\s*hand\b", re.IGNORECASE)
BARE_HAND = re.compile(r"\s*hand[\s\d]*", re.IGNORECASE)
LAYS_A_TILE = re.compile(rf"[{SEATS}] \d-\d")
SCORE = re.compile(r"\s*score\s*:", re.IGNORECASE)


class TableForm(forms.Form):
    """What game is to be recorded, and who sits where."""

    rules = forms.ChoiceField(label=pgettext_lazy("kind of game", "Game"), choices=GAMES)
    target = forms.IntegerField(label=_("Points to win, if not the usual"), min_value=1, required=False)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        for seat in SEATS:
            label = _("Seat %(letter)s") % {"letter": seat}
            self.fields[seat] = forms.CharField(label=label, max_length=2 * NAME_LENGTH + 3, required=False)

    def header(self) -> str:
        """The table is the smallest that seats everybody who is named. Raises `BadRules`."""
        typed = self.cleaned_data
        named = max((place + 1 for place, seat in enumerate(SEATS) if typed[seat]), default=0)
        seats = min((size for size in games.RULE_SETS[typed["rules"]].seats if size >= named), default=named)
        rules = games.rules_for(typed["rules"], seats, {"Target": typed["target"]} if typed["target"] else {})
        return games.Record(rules, tuple(typed[seat] for seat in SEATS[:seats])).text()


class TapForm(TableForm):
    record = RecordField(required=False)
    picked = forms.CharField(max_length=400, required=False)
    # The tap itself is one of these, or none at all for a first look.
    move = forms.CharField(max_length=400, required=False)
    pick = forms.CharField(max_length=400, required=False)
    undo = forms.ChoiceField(choices={"tap": "tap", "hand": "hand"}, required=False)

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["rules"].required = not data.get("record", "").strip()

    def clean_record(self) -> str:
        record: str = self.cleaned_data["record"]
        if len(record) > LONGEST_RECORD:
            raise forms.ValidationError(_("This record is too long to go on with by tapping."))
        return record

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["record"].strip():
            try:
                self.cleaned_data["record"] = self.header()
            except games.BadRules as error:
                raise forms.ValidationError(str(error)) from error

    def after_the_tap(self) -> tuple[str, str]:
        """The record, and what is picked but not yet written in it."""
        typed = self.cleaned_data
        lines = [line for line in typed["record"].rstrip().splitlines() if not SCORE.match(line)]
        if move := typed["move"]:
            # Only a lead names no end.
            is_new_hand = LAYS_A_TILE.fullmatch(move) and not BARE_HAND.fullmatch(lines[-1] if lines else "")
            return _text([*lines, *(["Hand"] if is_new_hand else []), move]), ""
        if typed["undo"] == "tap" and (picked := typed["picked"]):
            return typed["record"], picked.rpartition(" ")[0]
        if typed["undo"] and (starts := [at for at, line in enumerate(lines) if HAND.match(line)]):
            if typed["undo"] == "hand" or len(lines) - starts[-1] <= 2:
                return _text(lines[: starts[-1]]), ""
            return _text(lines[:-1]), _all_but_its_last_tile(lines[-1])
        return typed["record"], typed["pick"] or typed["picked"]


def _all_but_its_last_tile(line: str) -> str:
    match line.split():
        case ["left", _seat, *tiles, _last]:
            return " ".join(["left", *tiles])
    return ""


def _text(lines: list[str]) -> str:
    return "\n".join(lines).rstrip() + "\n"
