from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from league.models import Upload
from league.models.fields import NAME_LENGTH
from league.services.imports import Choices, FileKind
from league.sheets import MAX_BYTES
from league.sheets.lists import PLAYER_FIELDS, TEAM_FIELDS
from league.sheets.problems import column_letters
from league.sheets.results import RESULTS
from league.sheets.seasons import heading

FIELDS = {FileKind.RESULTS: RESULTS.fields, FileKind.TEAMS: TEAM_FIELDS, FileKind.PLAYERS: PLAYER_FIELDS}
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
MOST_ASKED = 300  # Django takes a thousand fields in one form.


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
        self._ask_where()
        self._ask_encoding()
        self._ask_day_order()
        self._ask_columns()
        self._ask_near_misses()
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
        read_as = {column: field for field, column in self._preview.get("columns", {}).items()}
        options = [
            ("", _("Left out")),
            *((f, heading(f)) for f in FIELDS.get(FileKind(self._choices.kind), ())),
        ]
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
                label=f"“{near['name']}”",
                choices=[("", _("New: keep it apart")), *same],
                initial=near["chosen"],
                widget=forms.RadioSelect,
                required=False,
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
        starts = ("season", "division", "encoding", "day_first", "column", "near", "overwrite")
        return {start: [field for field in self if field.name.startswith(start)] for start in starts}

    def clean(self) -> None:
        chosen = [field for name, field in self.cleaned_data.items() if name.startswith("column_") and field]
        if twice := next((field for field in chosen if chosen.count(field) > 1), None):
            raise forms.ValidationError(_("Two columns are read as “%s”. Leave one out.") % heading(twice))

    def choices(self) -> Choices:
        given: dict[str, Any] = self.cleaned_data
        same_as = self._choices.same_as | {
            n["name"]: given[f"near_{i}"] for i, n in enumerate(self._near_misses)
        }
        columns = self._choices.columns
        if any(name.startswith("column_") for name in self.changed_data):
            chosen = {field: c for c in range(len(self._headings)) if (field := given[f"column_{c}"])}
            columns = dict.fromkeys(FIELDS[FileKind(self._choices.kind)]) | chosen
        return replace(
            self._choices,
            season=given["season"],
            division=given.get("division", self._choices.division),
            day_first=given["day_first"] == "True" if "day_first" in given else None,
            encoding=given["encoding"],
            columns=columns,
            same_as={name: meant for name, meant in same_as.items() if meant},
            overwrite=given.get("overwrite", []),
            overwrite_all=given.get("overwrite_all", False),
        )
