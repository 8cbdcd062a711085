from codecs import BOM_UTF8
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

import games

LEVEL_NAMES = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}


class NewGameForm(forms.Form):
    seats = forms.TypedChoiceField(label=_("Players, counting you"), coerce=int, widget=forms.RadioSelect)
    target = forms.ChoiceField(label=_("Points to win"), widget=forms.RadioSelect)
    level = forms.ChoiceField(
        label=_("The computer's level"), choices=LEVEL_NAMES, initial="medium", widget=forms.RadioSelect
    )

    def __init__(self, rule_set: games.RuleSet, data: Any = None) -> None:
        usual = games.rules_for(rule_set.name)
        super().__init__(data, initial={"seats": rule_set.seats[0], "target": usual.target})
        self.rule_set = rule_set
        targets = {50, 100, 150, usual.target, *([200] if usual.join.matadors else [])}
        self._offer("target", sorted(targets))
        self._offer("seats", list(rule_set.seats))

    def _offer(self, name: str, numbers: list[int]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(number, str(number)) for number in numbers]
        if len(numbers) == 1:
            field.widget = forms.HiddenInput()

    def rules(self) -> games.Rules:
        chosen = self.cleaned_data
        return games.rules_for(self.rule_set.name, chosen["seats"], {"Target": chosen["target"]})


class RecordField(forms.CharField):
    """Any text at all, with its lines where they were: what is wrong with it is for the referee to say."""

    def __init__(self, **options: Any) -> None:
        box = forms.Textarea({"rows": 10, "spellcheck": "false", "autocapitalize": "off"})
        super().__init__(strip=False, widget=box, **options)
        self.validators = []


def _as_file(text: str) -> bytes:
    """Marked as UTF-8, so that its encoding is not guessed, unless the mark would make it too large."""
    content = text.encode(errors="replace")
    return content if len(BOM_UTF8 + content) > games.MAX_BYTES else BOM_UTF8 + content


class RecordForm(forms.Form):
    """Once valid it has the record's `content` and its `verdict`. A fault in the play is no bar."""

    text = RecordField(label=_("Paste the record"), required=False)
    file = forms.FileField(label=_("Or choose a text file"), required=False)

    def clean(self) -> None:
        if self.errors:
            return
        text, file = self.cleaned_data["text"], self.cleaned_data["file"]
        if file and text.strip():
            raise forms.ValidationError(_("Give either the text or a file, not both."))
        if not file and not text.strip():
            raise forms.ValidationError(_("Paste a record, or choose a file that holds one."))
        self.content: bytes = file.read(games.MAX_BYTES + 1) if file else _as_file(text)
        self.verdict = games.replay(self.content)
        if not self.verdict.hands:
            why = self.verdict.error or _("This record has no hands yet, so there is nothing to replay.")
            self.add_error("file" if file else "text", str(why))
