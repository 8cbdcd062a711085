"""The options of a record's header: how each is spelled, read and written."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from games.translation import gettext as _
from games.words import either, listed, quoted

Value: TypeAlias = int | bool | str


class BadRules(ValueError):
    """Rules that cannot be played. `option` is the header key to blame."""

    def __init__(self, message: str, option: str = "Rules") -> None:
        super().__init__(message)
        self.option = option


@dataclass(frozen=True, slots=True)
class Option:
    """A header key and the field of `Rules` that it sets. Without `choices` it takes a number."""

    key: str
    field: str
    choices: Mapping[str, Value] | None = None
    least: int = 1

    def read(self, text: str) -> Value:
        word = text.strip().lower()
        if self.choices is None:
            if re.fullmatch("[0-9]{1,9}", word) and int(word) >= self.least:
                return int(word)
            message = _("%(key)s must be a whole number from %(least)s up, not %(text)s.")
        elif word in self.choices:
            return self.choices[word]
        else:
            message = _("%(key)s must be %(choices)s, not %(text)s.")
        about = {"key": self.key, "least": self.least, "choices": either(self.choices or ())}
        raise BadRules(message % {**about, "text": quoted(text)}, self.key)

    def write(self, value: Value) -> str:
        return next((word for word, meant in (self.choices or {}).items() if meant == value), str(value))


def _words(*words: str) -> dict[str, Value]:
    return {word: word for word in words}


_YES_NO = {"yes": True, "no": False}

OPTIONS: Mapping[str, Option] = {
    option.key: option
    for option in (
        Option("Target", "target"),
        Option("Set", "top", {"6": 6, "9": 9}),
        Option("Tiles", "tiles"),
        Option("Teams", "teams", _YES_NO),
        Option("Five up", "five_up", _YES_NO),
        Option("Blind", "blind", _YES_NO),
        Option("Round up", "round_up", _YES_NO),
        Option("Lead", "lead", _words("any", "rotate", "winner", "highest")),
        Option("Reserve", "reserve", least=0),
        Option("Free draw", "free_draw", _YES_NO),
        Option("Scoring", "scoring", _words("pips", "hands")),
        Option("Count", "count", _words("opponents", "all")),
    )
}


def squashed(key: str) -> str:
    """What is left of a key once case, spaces and hyphens are set aside."""
    return re.sub(r"[\s_–-]", "", key).lower()


_BY_SQUASHED_KEY = {squashed(key): option for key, option in OPTIONS.items()}


def option_named(key: str) -> Option:
    if option := _BY_SQUASHED_KEY.get(squashed(key)):
        return option
    message = _("There is no option %(key)s. The options are %(options)s.")
    raise BadRules(message % {"key": quoted(key), "options": listed(OPTIONS)}, key)
