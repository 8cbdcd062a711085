"""The `Key: value` lines at the top of a record."""

import re
from typing import NamedTuple

from games.faults import Illegal
from games.options import BadRules, option_named, squashed
from games.rules import Rules, rules_for
from games.rulesets import rule_set_named
from games.translation import gettext as _
from games.words import SEATS, one_line, quoted

HEADER_LINE = re.compile(r"(?!hand\s*:)([^\W\d_][^:#;\d]*+):(.*)", re.IGNORECASE)

_SCORE = re.compile(r"[0-9]{1,9}(?:(?: ?[-–—,:/|] ?| )[0-9]{1,9})*+")


class Entry(NamedTuple):
    line: int
    value: str


class WrittenScore(NamedTuple):
    line: int
    totals: tuple[int, ...]


def is_score(key: str) -> bool:
    return squashed(key) == "score"


def read_score(value: str, line: int) -> WrittenScore:
    totals = " ".join(value.partition("#")[0].split())
    if not _SCORE.fullmatch(totals):
        message = _("The score %(text)s cannot be read. Give a number a side, like “Score: 58 0”.")
        raise Illegal("syntax", message % {"text": quoted(value)}, line)
    return WrittenScore(line, tuple(map(int, re.findall("[0-9]+", totals))))


def given_twice(key: str, first: int, line: int) -> Illegal:
    message = _("%(key)s was already given, at line %(line)s.")
    return Illegal("syntax", message % {"key": key, "line": first}, line)


class Header:
    """Checks each line as it comes, and how they go together at the end."""

    def __init__(self) -> None:
        self.entries: dict[str, Entry] = {}

    def add(self, key: str, value: str, line: int) -> None:
        try:
            key = _checked_key(key, value)
        except BadRules as error:
            hint = _("In a header line # and ; are part of the value.") if {"#", ";"} & set(value) else ""
            raise Illegal("bad_rules", f"{error} {hint}".rstrip(), line) from error
        if key in self.entries:
            raise given_twice(key, self.entries[key].line, line)
        self.entries[key] = Entry(line, value)

    def close(self) -> tuple[Rules, tuple[str, ...]]:
        """The rules and the seats' names."""
        values = {key: entry.value for key, entry in self.entries.items()}
        if "Rules" not in values:
            message = _(
                "The record does not say which game it is. Start it with a line like “Rules: matador”."
            )
            raise Illegal("bad_rules", message)
        seats = self._seats()
        names = tuple(one_line(values.pop(seat)) for seat in seats)
        try:
            return rules_for(values.pop("Rules"), len(seats), values), names
        except BadRules as error:
            hint = _("Give each seat a line, like “A: Ann”.") if len(seats) < 2 else ""
            blamed = self.entries.get(error.option, self.entries["Rules"])
            raise Illegal("bad_rules", f"{error} {hint}".rstrip(), blamed.line) from error

    def _seats(self) -> list[str]:
        seats = [seat for seat in SEATS if seat in self.entries]
        for seat, expected in zip(seats, SEATS, strict=False):
            if seat != expected:
                message = _("There is a seat %(seat)s but no seat %(expected)s.") % {
                    "seat": seat,
                    "expected": expected,
                }
                raise Illegal("bad_rules", message, self.entries[seat].line)
        return seats


def _checked_key(key: str, value: str) -> str:
    word = squashed(key).capitalize()
    if word == "Rules":
        rule_set_named(value)
        return word
    if len(word) == 1:
        if word not in SEATS:
            raise BadRules(_("There is no seat %(seat)s: the seats are A to D.") % {"seat": word})
        return word
    option = option_named(key)
    option.read(value)
    return option.key
