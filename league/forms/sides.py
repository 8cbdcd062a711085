"""A form that was begun before its match's sides changed. Each team keeps what was typed for it."""

import re
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games.reading.header import HEADER_LINE, is_score
from games.words import SEATS
from league.competition.matches import Side
from league.forms.fields import RevisionField
from league.models import Fixture

SIDE = re.compile(r"(?<![a-z])(home|away)(?![a-z])")
SEAT = re.compile(rf"\b[{SEATS}]\b", re.IGNORECASE)


def sides_of(fixture: Fixture) -> str:
    return f"{fixture.home_id}-{fixture.away_id}"


def has_turned_round(fixture: Fixture, sides_then: str) -> bool:
    """Whether either team has gone from home to away, or the other way."""
    home, _dash, away = sides_then.partition("-")
    return home == str(fixture.away_id) or away == str(fixture.home_id)


class SidedForm(forms.Form):
    """If the sides have changed it is not saved, but comes back the right way round to be checked."""

    revision = RevisionField()
    sides = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: QueryDict | None, *more: Any, fixture: Fixture, **options: Any) -> None:
        self.fixture, self.news = fixture, ""
        now = {"revision": str(fixture.revision), "sides": sides_of(fixture)}
        # With `check`, a script asks only to have a kept draft put right.
        if data and ((was := data.get("sides", now["sides"])) != now["sides"] or "check" in data):
            data = self.turned_round(data) if has_turned_round(fixture, was) else data.copy()
            data.update(now)
            self.news = _(
                "Nothing was saved: since you began, this match has become %(match)s. "
                "Each team has kept what you entered for it. Check it, and send it again."
            ) % {"match": fixture}
        super().__init__(data, *more, **options)
        self.initial.update(now)

    def turned_round(self, data: QueryDict) -> QueryDict:
        turned = QueryDict(mutable=True)
        for name in data:
            value = str(data[name])
            if name.endswith(("_winner", "outcome", "decider")):
                value = other_way(value)
            elif name.endswith("_record"):
                value = _moved_on_a_seat(value)
            turned[other_way(name)] = value
        return turned

    def full_clean(self) -> None:
        super().full_clean()
        if self.news:  # it may be half filled in, which is no fault yet
            self.errors.clear()
            self.add_error(None, self.news)


def other_way(text: str) -> str:
    return SIDE.sub(lambda side: Side(side[0]).other.value, text)


def _moved_on_a_seat(record: str) -> str:
    """Everybody moves one seat clockwise, so that the other side sits at A. The record need not be legal."""
    lines = [(line, HEADER_LINE.fullmatch(line.strip())) for line in record.splitlines()]
    seats = "".join(sorted({header[1].strip().upper() for _line, header in lines if header} & set(SEATS)))
    onward = dict(zip(seats, seats[1:] + seats[:1], strict=True))

    def moved(text: str) -> str:
        said, sign, comment = text.partition("#")
        return SEAT.sub(lambda seat: onward.get(seat[0].upper(), seat[0]), said) + sign + comment

    def moved_header(key: str, value: str) -> str:
        if is_score(key):
            value = re.sub(r"(\d+)(\D+)(\d+)", r"\3\2\1", value, count=1)
        return f"{moved(key)}:{value}"

    return "\n".join(moved_header(*header.groups()) if header else moved(line) for line, header in lines)
