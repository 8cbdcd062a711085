"""The fields of one game on a card."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from league.competition.cards import Line
from league.competition.matches import Side
from league.forms.line_up import LineUp
from league.forms.records import RefereedField
from league.services.results import CardGame

DRAWN = "drawn"
TO_NIL = "-nil"  # after a side: it won to nothing, which earns a bonus game
DETAIL = ("home_score", "away_score", "conceded", "record")
PARTS = ("winner", *DETAIL)
NUMBER = {"inputmode": "numeric", "class": "number", "autocomplete": "off"}


class GameFields:
    """It starts with only who won. Its detail and its seats are added if it is to show them."""

    def __init__(self, form: forms.Form, prefix: str, line: Line, winners: dict[str, str]) -> None:
        self.form, self.prefix, self.line, self.winners = form, prefix, line, winners
        self.parts: dict[str, forms.BoundField] = {}
        self.seats_prefix = ""
        self.seats_of: dict[LineUp, list[forms.BoundField]] = {}
        self._add("winner", forms.ChoiceField(label=_("Who won?"), choices=winners, widget=forms.RadioSelect))

    def _add(self, part: str, field: forms.Field) -> None:
        field.required = False
        self.form.fields[f"{self.prefix}_{part}"] = field
        self.parts[part] = self.form[f"{self.prefix}_{part}"]

    def add_detail(self) -> None:
        for side in Side:
            box = forms.IntegerField(label=self.winners[side], widget=forms.TextInput(NUMBER))
            self._add(f"{side}_score", box)
        self._add("conceded", forms.BooleanField(label=_("Conceded, not played")))
        self._add("record", RefereedField(label=_("The game's record")))

    def add_seats(
        self, prefix: str, number: int, line_ups: list[LineUp], *, takes_a_name: bool = False
    ) -> None:
        self.seats_prefix = prefix
        self.seats_of = {each: each.add_seats(prefix, number, takes_a_name=takes_a_name) for each in line_ups}

    @property
    def has_detail(self) -> bool:
        return "record" in self.parts

    @property
    def seats(self) -> list[forms.BoundField]:
        """Round the table, from the home side's first."""
        return [seat for pair in zip(*self.seats_of.values(), strict=True) for seat in pair]

    @property
    def newcomers(self) -> list[dict[str, Any]]:
        """Each box for a name, with the seats that it is for."""
        names = {f"{self.seats_prefix}_{each.side}_new": seats for each, seats in self.seats_of.items()}
        return [
            {"box": self.form[name], "seats": " ".join(seat.name for seat in seats)}
            for name, seats in names.items()
            if name in self.form.fields
        ]

    @property
    def is_played(self) -> bool:
        return any(field.data for field in self.parts.values())

    @property
    def is_open(self) -> bool:
        """Whether its detail has a fault, or was asked for."""
        detail = [field for part, field in self.parts.items() if part in DETAIL]
        fields = [*detail, *self.seats, *(each["box"] for each in self.newcomers)]
        return self.form.data.get("more") == self.prefix or any(field.errors for field in fields)

    def _given(self) -> dict[str, Any]:
        typed = self.form.cleaned_data
        return {part: typed[field.name] for part, field in self.parts.items() if field.name in typed}

    def clean(self) -> None:
        for line_up, seats in self.seats_of.items():
            line_up.clean_seats(self.seats_prefix, seats)
        given = self._given()
        scores = given.get("home_score"), given.get("away_score")
        if given.get("winner", "").endswith(TO_NIL) and all(scores):
            self.form.add_error(self.parts["winner"].name, _("By its score it was not won to nothing."))

    def as_played(self, **more: Any) -> CardGame:
        given = self._given()
        said = given.pop("winner")
        side = said.removesuffix(TO_NIL)
        winner = Side(side) if side in list(Side) else None
        has_score = given.get("record") or any(given.get(f"{each}_score") is not None for each in Side)
        if winner and said != side and not has_score:
            given |= {f"{winner}_score": self.line.target, f"{winner.other}_score": 0}
        return CardGame(winner=winner, drawn=said == DRAWN, **given, **more)


def as_typed(game: CardGame, line: Line, *, has_bonus: bool) -> dict[str, Any]:
    """By part, what to show for a game that was sent."""
    typed = {part: getattr(game, part) for part in DETAIL} | {"winner": DRAWN if game.drawn else game.winner}
    is_shutout = has_bonus and line.is_won_to_nothing(game.scores)
    if is_shutout:
        typed["winner"] = f"{game.winner}{TO_NIL}"
    if game.record or (is_shutout and line.target in (game.home_score, game.away_score)):
        typed |= {"home_score": None, "away_score": None}
    return typed
