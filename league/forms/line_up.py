"""The players on a card: a line-up for each side, which the card's rota deals out to its games."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from league.competition.cards import CardFormat
from league.competition.matches import Side
from league.competition.rota import line_up_size, rota
from league.models import Fixture, Team
from league.models.fields import NAME_LENGTH
from league.queries import line_ups
from league.services.results import CardGame, Newcomer, Seat
from league.services.transaction import Actor

NEW, NOBODY = "new", "nobody"

Seated = list[Seat | None]


class LineUp:
    """Adds its fields to the card's form: one for each place, and one for each seat that may be changed."""

    def __init__(
        self, form: forms.Form, fixture: Fixture, side: Side, sent: Sequence[CardGame], by: Actor
    ) -> None:
        entry = fixture.entry(side)
        assert entry is not None
        self.form, self.fixture, self.side, self.entry = form, fixture, side, entry
        self.rota = rota(fixture.card, side)
        self.size = line_up_size(fixture.card) if self.rota else 0
        spare = sorted(set(range(self.size)).difference(*self.rota))
        self.substitutes = {
            place: _("Substitute %(number)d") % {"number": number} for number, place in enumerate(spare, 1)
        }
        self.may_sign = entry.team.kind == Team.Kind.SQUAD and (
            by.settles_results or by.team_id == entry.team_id
        )
        seated = [player for game in sent for player in game.players(side) if isinstance(player, int)]
        self.names = {str(p.pk): p.name for p in line_ups.available(fixture, entry, also=seated)}
        self.picked = self._places(sent) if sent else dict(enumerate(self._last_time()))
        for place in range(self.size):
            self._add_place(place)

    def _add_place(self, place: int) -> None:
        label = self.substitutes.get(place) or _("Player %(number)d") % {"number": place + 1}
        choices = {"": "–", **self.names} | ({NEW: _("Someone new…")} if self.may_sign else {})
        self.form.fields[f"{self.side}_{place}"] = forms.ChoiceField(
            label=label, choices=choices, initial=self.picked.get(place), required=False
        )
        if self.may_sign:
            self._add_name(f"{self.side}_{place}_new", _("Their name"))

    def _add_name(self, name: str, label: str) -> None:
        self.form.fields[name] = forms.CharField(label=label, max_length=NAME_LENGTH, required=False)

    def _places(self, sent: Sequence[CardGame]) -> dict[int, Seat]:
        """Whoever began a line has their place in it, and anybody else was a substitute."""
        picked: dict[int, Seat] = {}
        first_games = {game.line: game for game in reversed(sent)}
        for line, game in sorted(first_games.items()):
            for place, player in zip(self.rota[line - 1], game.players(self.side), strict=False):
                if player not in picked.values() or may_repeat(self.fixture.card):
                    picked.setdefault(place, player)
        everybody = dict.fromkeys(player for game in sent for player in game.players(self.side))
        others = [player for player in everybody if player not in picked.values()]
        return picked | dict(zip(self.substitutes, others, strict=False))

    def _last_time(self) -> list[Seat]:
        if self.entry.team.kind != Team.Kind.SQUAD:
            return [int(pk) for pk in self.names]
        played = line_ups.last_line_up(self.entry.team_id, other_than=self.fixture)
        return [player for player in played if str(player) in self.names]

    def places(self) -> list[dict[str, Any]]:
        form, names = self.form, (f"{self.side}_{place}" for place in range(self.size))
        return [{"pick": form[name], "new": form[f"{name}_new"] if self.may_sign else None} for name in names]

    def add_seats(self, prefix: str, line: int, *, takes_a_name: bool) -> list[forms.BoundField]:
        """With `takes_a_name`, somebody new can be named there and then, in `{prefix}_{side}_new`."""
        substitutes = {f"place{place}": label for place, label in self.substitutes.items()}
        choices = {"": _("No change"), **substitutes, **self.names, NOBODY: _("Not known")}
        if takes_a_name and self.may_sign:
            choices[NEW] = _("Someone new…")
            self._add_name(
                f"{prefix}_{self.side}_new", _("New to %(team)s: their name") % {"team": self.entry}
            )
        seats = {f"{prefix}_{self.side}_{seat}": place for seat, place in enumerate(self.rota[line - 1])}
        for name, place in seats.items():
            widget = forms.Select({"data-place": f"{self.side}_{place}"})
            self.form.fields[name] = forms.ChoiceField(
                label=self.entry.name, choices=choices, widget=widget, required=False
            )
        return [self.form[name] for name in seats]

    def changes(self, line: int, games: dict[str, CardGame]) -> dict[str, Any]:
        """What to show in the seats under each prefix, for those games of a line to have their players."""
        before, typed = [self.picked.get(place) for place in self.rota[line - 1]], {}
        for prefix, game in games.items():
            sat = dict(enumerate(game.players(self.side)))
            for seat, player in enumerate(before):
                if sat.get(seat) != player:
                    typed[f"{prefix}_{self.side}_{seat}"] = sat.get(seat, NOBODY)
            before = [sat.get(seat) for seat in range(len(before))]
        return typed

    def clean(self) -> None:
        typed, seen = self.form.cleaned_data, set()
        for name in (f"{self.side}_{place}" for place in range(self.size)):
            if typed.get(name) == NEW:
                self._ask_for(f"{name}_new")
            elif typed.get(name) in seen and not may_repeat(self.fixture.card):
                self.form.add_error(name, _("This player is in the line-up twice."))
            elif typed.get(name) in self.names:
                seen.add(typed[name])

    def clean_seats(self, prefix: str, seats: Sequence[forms.BoundField]) -> None:
        for seat in seats:
            choice = self.form.cleaned_data.get(seat.name, "")
            if choice == NEW:
                self._ask_for(f"{prefix}_{self.side}_new")
            elif (place := self._place_in(choice)) and not self.form[place].data:
                message = _("Say who %(place)s is, under “Choose the players”.")
                self.form.add_error(seat.name, message % {"place": self.form[place].label})

    def _ask_for(self, name: str) -> None:
        if self.form.cleaned_data.get(name) == "":
            self.form.add_error(name, _("Type the new player's name."))

    def _place_in(self, choice: str) -> str:
        return f"{self.side}_{choice.removeprefix('place')}" if choice.startswith("place") else ""

    def dealt(self, line: int) -> Seated:
        return [self._in_place(f"{self.side}_{place}") for place in self.rota[line - 1]]

    def after_changes(self, prefix: str, before: Seated) -> Seated:
        chosen = (self.form.cleaned_data.get(f"{prefix}_{self.side}_{n}") for n in range(len(before)))
        return [
            self._player(choice, f"{prefix}_{self.side}_new") if choice else player
            for choice, player in zip(chosen, before, strict=True)
        ]

    def _in_place(self, name: str) -> Seat | None:
        return self._player(self.form.cleaned_data[name], f"{name}_new")

    def _player(self, choice: str, named_in: str) -> Seat | None:
        if place := self._place_in(choice):
            return self._in_place(place)
        if choice == NEW:
            return Newcomer(self.form.cleaned_data[named_in])
        return None if choice in ("", NOBODY) else int(choice)


def may_repeat(card: CardFormat) -> bool:
    """With no size and no limit there is a place for every seat, and a smaller team fills them all."""
    return not (card.team_size or card.max_appearances or card.limits or card.first_to)


def why_so_many(card: CardFormat) -> str:
    """Nothing, where the card states the size of a team or it is plain to see."""
    if card.team_size or len(card.lines) < 2:
        return ""
    if card.first_to:
        words = _("%(count)d a side, as the tables all play at once.")
    elif may_repeat(card):
        words = _(
            "This card does not state the size of a team, so it asks who sits in each of its "
            "%(count)d seats, in the order of the games. A name can be chosen more than once."
        )
    else:
        words = _("%(count)d a side: the fewest who can fill the card with nobody playing too often.")
    return words % {"count": line_up_size(card)}


def keep_seats(typed: QueryDict, card_format: CardFormat) -> None:
    """After a swap each team has the other's rota, but its players sat where they sat."""
    for side in Side:
        rotas = zip(rota(card_format, side.other), rota(card_format, side), strict=True)
        for line, (places_then, places_now) in enumerate(rotas, 1):
            for seat, places in enumerate(zip(places_then, places_now, strict=True)):
                sat, dealt = (typed.get(f"{side}_{place}", "") for place in places)
                if sat != dealt and not typed.get(name := f"line{line}_{side}_{seat}"):
                    typed[name] = NOBODY if sat in ("", NEW) else sat
