"""The players on a card: a line-up for each side, which the card's rota deals out to its games."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from league.competition.cards import CardFormat
from league.competition.matches import Side
from league.competition.rota import rota
from league.models import Fixture, Team
from league.models.fields import NAME_LENGTH
from league.queries import line_ups
from league.services.results import Card, Newcomer, Seat
from league.services.transaction import Actor

NEW, NOBODY = "new", "nobody"


class LineUp:
    """Adds its fields to the card's form: one for each place, and one for each seat to overrule the rota."""

    def __init__(self, form: forms.Form, fixture: Fixture, side: Side, sent: Card | None, by: Actor) -> None:
        entry = fixture.entry(side)
        assert entry is not None
        self.form, self.fixture, self.side, self.entry = form, fixture, side, entry
        self.rota = rota(fixture.card, side)
        self.size = max((max(places) + 1 for places in self.rota), default=0)
        self.may_sign = entry.team.kind == Team.Kind.SQUAD and (
            by.is_secretary or by.team_id == entry.team_id
        )
        on_card = {game.line: getattr(game, f"{side}_players") for game in sent.games} if sent else {}
        seated = [player for players in on_card.values() for player in players]
        self.names = {str(p.pk): p.name for p in line_ups.available(fixture, entry, also=seated)}
        self._add_fields(on_card)

    def _add_fields(self, on_card: dict[int, tuple[int, ...]]) -> None:
        picked = self._places(on_card) if on_card else dict(enumerate(self._last_time()))
        choices = {"": "–", **self.names} | ({NEW: _("Someone new…")} if self.may_sign else {})
        for place in range(self.size):
            label = _("Player %(number)d") % {"number": place + 1}
            self._add(f"{self.side}_{place}", label, choices, picked.get(place))
            if self.may_sign:
                new = forms.CharField(label=_("Their name"), max_length=NAME_LENGTH, required=False)
                self.form.fields[f"{self.side}_{place}_new"] = new
        choices = {"": _("No change"), **self.names, NOBODY: _("Not known")}
        for line, places in enumerate(self.rota, 1):
            sat = dict(enumerate(on_card.get(line, ())))
            for seat, place in enumerate(places):
                differs = line in on_card and sat.get(seat) != picked.get(place)
                name = f"line{line}_{self.side}_{seat}"
                self._add(name, self.entry.name, choices, sat.get(seat, NOBODY) if differs else None)
                self.form.fields[name].widget.attrs["data-place"] = f"{self.side}_{place}"

    def _add(self, name: str, label: str, choices: dict[str, str], initial: object) -> None:
        self.form.fields[name] = forms.ChoiceField(
            label=label, choices=choices, initial=initial, required=False
        )

    def _places(self, on_card: dict[int, tuple[int, ...]]) -> dict[int, int]:
        picked: dict[int, int] = {}
        for line, places in enumerate(self.rota, 1):
            for place, player in zip(places, on_card.get(line, ()), strict=False):
                if player not in picked.values():
                    picked.setdefault(place, player)
        return picked

    def _last_time(self) -> list[int]:
        if self.entry.team.kind != Team.Kind.SQUAD:
            return [int(pk) for pk in self.names]
        played = line_ups.last_line_up(self.entry.team_id, other_than=self.fixture)
        return [player for player in played if str(player) in self.names]

    def places(self) -> list[dict[str, Any]]:
        form, names = self.form, (f"{self.side}_{place}" for place in range(self.size))
        return [{"pick": form[name], "new": form[f"{name}_new"] if self.may_sign else None} for name in names]

    def seats(self, line: int) -> list[forms.BoundField]:
        return [self.form[f"line{line}_{self.side}_{seat}"] for seat in range(len(self.rota[line - 1]))]

    def clean(self) -> None:
        typed, seen = self.form.cleaned_data, set()
        for name in (f"{self.side}_{place}" for place in range(self.size)):
            if typed.get(name) == NEW and not typed.get(f"{name}_new"):
                self.form.add_error(f"{name}_new", _("Type the new player's name."))
            elif typed.get(name) in seen:
                self.form.add_error(name, _("This player is in the line-up twice."))
            elif typed.get(name) in self.names:
                seen.add(typed[name])

    def players(self) -> list[tuple[Seat, ...]]:
        """For each line."""
        picked = [f"{self.side}_{place}" for place in range(self.size)]
        lines = []
        for line, places in enumerate(self.rota, 1):
            chosen = (
                seat.name if self.form.cleaned_data[seat.name] else picked[place]
                for seat, place in zip(self.seats(line), places, strict=True)
            )
            lines.append(tuple(player for name in chosen if (player := self._player(name))))
        return lines

    def _player(self, name: str) -> Seat | None:
        choice = self.form.cleaned_data[name]
        if choice == NEW:
            return Newcomer(self.form.cleaned_data[f"{name}_new"])
        return None if choice in ("", NOBODY) else int(choice)


def keep_seats(typed: QueryDict, card_format: CardFormat) -> None:
    """After a swap each team has the other's rota, but its players sat where they sat."""
    for side in Side:
        rotas = zip(rota(card_format, side.other), rota(card_format, side), strict=True)
        for line, (places_then, places_now) in enumerate(rotas, 1):
            for seat, places in enumerate(zip(places_then, places_now, strict=True)):
                sat, dealt = (typed.get(f"{side}_{place}", "") for place in places)
                if sat != dealt and not typed.get(name := f"line{line}_{side}_{seat}"):
                    typed[name] = NOBODY if sat in ("", NEW) else sat
