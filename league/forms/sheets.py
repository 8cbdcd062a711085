from dataclasses import replace
from operator import itemgetter
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.words import in_quotes
from league.models import Upload
from league.models.fields import NAME_LENGTH
from league.services.imports import Choices, FileKind
from league.sheets import MAX_BYTES
from league.sheets.columns import GAME_FIELDS, SECTION_FIELDS
from league.sheets.lists import PLAYER_FIELDS, TEAM_FIELDS
from league.sheets.names import plain_name
from league.sheets.problems import column_letters
from league.sheets.results import FIELDS as RESULT_FIELDS

# Each stands for many fields, which are given out from left to right.
MANY = {"games": GAME_FIELDS, "sections": SECTION_FIELDS}
ONE_OF = {field: name for name, fields in MANY.items() for field in fields}
FIELDS = {
    FileKind.RESULTS: (*RESULT_FIELDS, *MANY),
    FileKind.TEAMS: TEAM_FIELDS,
    FileKind.PLAYERS: PLAYER_FIELDS,
}
LABELS = {
    "home": _("Home team"),
    "away": _("Away team"),
    "match": _("Both teams"),
    "status": _("Notes"),
    "kind": _("League or cup"),
    "round": _("Week or round"),
    "game": _("Game number"),
    "winner": _("Game's winner"),
    "games": _("One game's score"),
    "section": _("Section's name, such as Darts"),
    "sections": _("One section's score"),
    "table": _("Table in a race"),
    "home_games": _("Home games won"),
    "away_games": _("Away games won"),
    "home_total": _("Home points, beside games"),
    "away_total": _("Away points, beside games"),
    "home_third": _("Home third player"),
    "away_third": _("Away third player"),
    "home_score": pgettext_lazy("a column holds", "Home score"),
    "away_score": pgettext_lazy("a column holds", "Away score"),
    "score": pgettext_lazy("a column holds", "Score"),
    "division": pgettext_lazy("a column holds", "Division"),
    "date": pgettext_lazy("a column holds", "Date"),
    "time": pgettext_lazy("a column holds", "Time"),
    "season": pgettext_lazy("a column holds", "Season"),
    "home_player": pgettext_lazy("a column holds", "Home player"),
    "home_partner": pgettext_lazy("a column holds", "Home partner"),
    "away_player": pgettext_lazy("a column holds", "Away player"),
    "away_partner": pgettext_lazy("a column holds", "Away partner"),
    "team": pgettext_lazy("a column holds", "Team"),
    "club": pgettext_lazy("a column holds", "Pub"),
    "capacity": pgettext_lazy("a column holds", "Capacity"),
    "night": pgettext_lazy("a column holds", "Night"),
    "name": pgettext_lazy("a column holds", "Name"),
    "first_name": pgettext_lazy("a column holds", "First name"),
    "last_name": pgettext_lazy("a column holds", "Last name"),
    "email": pgettext_lazy("a column holds", "Email"),
    "phone": pgettext_lazy("a column holds", "Phone"),
}
ENCODINGS = {
    "": _("Work it out"),
    "utf-8": _("Unicode (UTF-8)"),
    "cp1252": _("Western European, Windows (cp1252)"),
    "mac-roman": _("Western European, Mac"),
    "cp850": _("Western European, DOS"),
    "cp1250": _("Central European"),
    "cp1257": _("Baltic"),
    "cp1251": _("Cyrillic (cp1251)"),
    "cp1253": _("Greek"),
    "cp1254": _("Turkish"),
    "cp932": _("Japanese (cp932)"),
    "gb18030": _("Chinese, simplified"),
    "big5": _("Chinese, traditional"),
    "cp949": _("Korean"),
    "utf-16-be": _("Unicode (UTF-16, big-endian)"),
}
GROUPS = ("season", "division", "encoding", "day_first", "column", "near", "new", "replace", "overwrite")
MOST_ASKED = 190  # of each kind. Django takes a thousand fields in one form.
MOST_NEW_TEAMS = 60  # Each has a list of all the others.


class UploadForm(forms.Form):
    kind = forms.ChoiceField(label=_("What is in it?"), choices=FileKind.choices, widget=forms.RadioSelect)
    file = forms.FileField(
        label=_("Choose a file"), help_text=_("Excel, ods or CSV, up to 20 MB."), required=False
    )
    text = forms.CharField(
        label=_("Or paste the cells"),
        help_text=_("Copy them from your spreadsheet, with their headings."),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "spellcheck": "false", "wrap": "off"}),
    )

    def clean(self) -> None:
        given = [self.cleaned_data.get("file"), self.cleaned_data.get("text", "").strip()]
        if not self.errors and sum(map(bool, given)) != 1:
            raise forms.ValidationError(_("Choose a file or paste some cells: one or the other."))

    def contents(self) -> tuple[str, bytes]:
        if file := self.cleaned_data["file"]:
            return file.name, file.read(MAX_BYTES + 1)
        return str(_("Pasted cells")), self.cleaned_data["text"].encode()

    def choices(self) -> Choices:
        return Choices(kind=self.cleaned_data["kind"], encoding="" if self.cleaned_data["file"] else "utf-8")


class ChoicesForm(forms.Form):
    """The questions that a preview raises, each starting at the answer that the preview assumed."""

    def __init__(self, data: QueryDict | None, *, upload: Upload) -> None:
        super().__init__(data)
        self._choices, self._preview = Choices(**upload.choices), upload.preview
        self._near_misses = self._preview.get("near_misses", [])[:MOST_ASKED]
        self._headings = self._preview.get("headings", [])[:MOST_ASKED]
        self._new_teams = self._preview.get("new_teams", [])[:MOST_NEW_TEAMS]
        self._replacements = sorted(self._preview.get("replacements", []), key=itemgetter("is_plain"))[
            :MOST_ASKED
        ]
        self._offered = FIELDS.get(FileKind(self._choices.kind), ())
        self._ask_where()
        self._ask_encoding()
        self._ask_day_order()
        self._ask_columns()
        self._ask_near_misses()
        self._ask_new_teams()
        self._ask_replacements()
        self._ask_conflicts()

    def _ask_where(self) -> None:
        hints = {
            "season": (
                _("Season"),
                _("Empty: the open one that fits, or the workbook's. A new name starts a season."),
            )
        }
        if self._preview.get("kind") in (FileKind.RESULTS, FileKind.TEAMS):
            hints["division"] = (_("Division"), _("For rows that name none."))
        for name, (label, hint) in hints.items():
            initial = getattr(self._choices, name)
            self.fields[name] = forms.CharField(
                label=label, help_text=hint, initial=initial, required=False, max_length=NAME_LENGTH
            )

    def _ask_encoding(self) -> None:
        named = self._choices.encoding  # through the API it may be any
        self.fields["encoding"] = forms.ChoiceField(
            label=_("Encoding"),
            help_text=_("For a CSV file whose accented letters look wrong."),
            choices={named: named} | ENCODINGS if named not in ENCODINGS else ENCODINGS,
            initial=named,
            required=False,
        )

    def _ask_day_order(self) -> None:
        if self._preview.get("needs_day_order") or self._choices.day_first is not None:
            self.fields["day_first"] = forms.ChoiceField(
                label=_("In this file, what date would 03/04 be?"),
                choices={"True": _("3 April: the day is first"), "False": _("March 4: the month is first")},
                initial="" if self._choices.day_first is None else str(self._choices.day_first),
                widget=forms.RadioSelect,
            )

    def _ask_columns(self) -> None:
        read_as = {c: ONE_OF.get(field, field) for field, c in self._preview.get("columns", {}).items()}
        options = [("", _("Left out")), *((f, LABELS[f]) for f in self._offered)]
        for column, title in enumerate(self._headings):
            self.fields[f"column_{column}"] = forms.ChoiceField(
                label=f"{column_letters(column)}: {title[:40]}".rstrip(": "),
                choices=options,
                initial=read_as.get(column, ""),
                required=False,
            )

    def _ask_near_misses(self) -> None:
        for index, near in enumerate(self._near_misses):
            same = [(name, _("The same as “%s”") % name) for name in near["candidates"]]
            self.fields[f"near_{index}"] = forms.ChoiceField(
                label=in_quotes(near["name"]),
                choices=[("", _("New: keep it apart")), *same],
                initial=near["chosen"],
                widget=forms.RadioSelect,
                required=False,
            )

    def _ask_new_teams(self) -> None:
        teams = sorted(self._preview.get("team_names", []), key=plain_name)
        for index, name in enumerate(self._new_teams if len(teams) > 1 else ()):
            self.fields[f"new_{index}"] = forms.ChoiceField(
                label=in_quotes(name),
                choices=[("", _("A new team")), *((team, team) for team in teams if team != name)],
                required=False,
            )

    def _ask_replacements(self) -> None:
        for each in self._replacements:
            self.fields[f"replace_{each['fixture']}"] = forms.ChoiceField(
                label=_("%(in_file)s (%(place)s)") % each,
                choices={
                    "True": _("It replaces %(earlier)s") % each,
                    "False": _("It is another match: keep both"),
                },
                initial=str(each["replaced"]),
                widget=forms.RadioSelect,
                required=False,
            )

        if sum(not each["replaced"] for each in self._replacements) > 1 or self._choices.replace_all:
            self.fields["replace_all"] = forms.BooleanField(
                label=_("They are all corrections"), initial=bool(self._choices.replace_all), required=False
            )

    def _ask_conflicts(self) -> None:
        conflicts = self._preview.get("conflicts", [])
        words = _("%(match)s: replace %(here)s with the file's %(in_file)s (%(place)s)")
        if conflicts:
            self.fields["overwrite"] = forms.TypedMultipleChoiceField(
                label=_("Tick those where the file is right"),
                choices=[(conflict["fixture"], words % conflict) for conflict in conflicts[:MOST_ASKED]],
                initial=sorted({c["fixture"] for c in conflicts} & set(self._choices.overwrite)),
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )
        if len(conflicts) > 1:
            self.fields["overwrite_all"] = forms.BooleanField(
                label=_("The file is right about all %d") % len(conflicts),
                initial=self._choices.overwrite_all,
                required=False,
            )

    def groups(self) -> dict[str, list[forms.BoundField]]:
        return {start: [field for field in self if field.name.startswith(start)] for start in GROUPS}

    def clean(self) -> None:
        chosen = [field for name, field in self.cleaned_data.items() if name.startswith("column_") and field]
        if twice := next((field for field in chosen if field not in MANY and chosen.count(field) > 1), None):
            name = LABELS[twice]
            raise forms.ValidationError(_("Two columns are read as “%s”. Leave one out.") % name)

    def choices(self) -> Choices:
        given: dict[str, Any] = self.cleaned_data
        return replace(
            self._choices,
            season=given["season"],
            division=given.get("division", self._choices.division),
            day_first=given["day_first"] == "True" if "day_first" in given else None,
            encoding=given["encoding"],
            columns=self._columns(),
            same_as=self._same_as(),
            overwrite=given.get("overwrite", []),
            overwrite_all=given.get("overwrite_all", False),
            replace=self._replace(),
            replace_all=given.get("replace_all", self._choices.replace_all) or None,
        )

    def _replace(self) -> dict[str, bool]:
        """Ticking them all overrules any earlier answers."""
        if "replace_all" in self.changed_data:
            return {}
        answers = {name: self.cleaned_data[name] for name in self.changed_data if name.startswith("replace_")}
        return self._choices.replace | {
            name.removeprefix("replace_"): its == "True" for name, its in answers.items() if its
        }

    def _columns(self) -> dict[str, int | None]:
        """Where the reader asked, leaving its guess as it is counts as an answer."""
        if not self._preview.get("needs_columns") and not any(
            n.startswith("column_") for n in self.changed_data
        ):
            return self._choices.columns
        read_as = [self.cleaned_data[f"column_{column}"] for column in range(len(self._headings))]
        chosen: dict[str, int | None] = {}
        for name in self._offered:
            fields = MANY.get(name, (name,))
            columns = (column for column, field in enumerate(read_as) if field == name)
            chosen |= dict.fromkeys(fields) | dict(zip(fields, columns, strict=False))
        return chosen

    def _same_as(self) -> dict[str, str]:
        same_as = dict(self._choices.same_as)
        for index, near in enumerate(self._near_misses):
            if f"near_{index}" in self.changed_data:  # A name that is itself is kept apart.
                same_as[near["name"]] = self.cleaned_data[f"near_{index}"] or near["name"]
        meant = {name: self.cleaned_data.get(f"new_{index}") for index, name in enumerate(self._new_teams)}
        return same_as | {name: team for name, team in meant.items() if team}
