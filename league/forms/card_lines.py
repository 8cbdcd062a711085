"""The lines of a card's form: each a game or the best of several, or in a race a table."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from league.competition.cards import MAX_GAMES
from league.competition.matches import Side
from league.forms.card_games import DRAWN, TO_NIL, GameFields, as_typed
from league.forms.line_up import LineUp
from league.forms.pad import pad_for
from league.models import Fixture
from league.models.games import KIND_NAMES
from league.services.results import CardGame

# Empty games on a race's form, over all its tables, for a browser that has no script to add them.
MOST_SPARE, FEWEST_SPARE = 30, 3


class CardLine:
    """Adds its games to the form, filled in with those that were `sent`."""

    is_table = False

    def __init__(
        self,
        form: forms.Form,
        fixture: Fixture,
        number: int,
        line_ups: list[LineUp],
        sent: Sequence[CardGame],
    ) -> None:
        self.form, self.fixture, self.number, self.line_ups = form, fixture, number, line_ups
        self.line = fixture.card.lines[number - 1]
        self.target = self.line.target
        self.pad = pad_for(self.line.refereed) if self.line.refereed else ""
        self._fill_in([game for game in sent if game.line == number])
        self.games = self._add_games()

    def _prefix(self, turn: int | str) -> str:
        return f"game{self.number}_{turn}"

    def _fill_in(self, sent: list[CardGame]) -> None:
        for turn, game in enumerate(sent):
            typed = as_typed(game, self.line, has_bonus=self.fixture.card.shutout_bonus)
            self.form.initial.update({f"{self._prefix(turn)}_{part}": value for part, value in typed.items()})
        for line_up in self.line_ups:
            self.form.initial.update(line_up.changes(self.number, self._with_seats(sent)))

    def _with_seats(self, games: list[CardGame]) -> dict[str, CardGame]:
        """Those at which the players can change, by the prefix of their seats."""
        return {f"line{self.number}": game for game in games[:1]}

    @cached_property
    def _winners(self) -> dict[str, str]:
        sides: dict[str, str] = {Side.HOME: self.fixture.home_name, Side.AWAY: self.fixture.away_name}
        won = _("%(team)s %(target)d–0") if self.line.refereed else _("%(team)s, to nothing")
        to_nil = {side + TO_NIL: won % {"team": name, "target": self.target} for side, name in sides.items()}
        drawn = {} if self.line.refereed else {DRAWN: pgettext("one game", "Drawn")}
        return sides | (to_nil if self.fixture.card.shutout_bonus else {}) | drawn

    def _add_games(self) -> list[GameFields]:
        games = []
        for leg in range(self.line.best_of):
            unneeded = {"": _("Not needed")} if leg >= self.line.wins_needed else {}
            games.append(GameFields(self.form, self._prefix(leg), self.line, self._winners | unneeded))
            games[-1].add_detail()
        games[0].add_seats(f"line{self.number}", self.number, self.line_ups)
        return games

    @property
    def about(self) -> str:
        """What is played, unless its section says so, and by whom, if the card has more than one kind."""
        line, kinds = self.line, {each.players for each in self.fixture.card.lines}
        said = [line.title] if line.title != line.section else []
        said += [str(KIND_NAMES[line.players])] if len(kinds) > 1 else []
        said += [_("best of %(most)s") % {"most": line.best_of}] if line.best_of > 1 else []
        return ", ".join(said)

    @property
    def places(self) -> str:
        """Those of the line-ups that are dealt to it, round the table."""
        sides = ([f"{each.side}_{place}" for place in each.rota[self.number - 1]] for each in self.line_ups)
        return " ".join(place for pair in zip(*sides, strict=True) for place in pair)

    def played(self) -> Iterator[CardGame]:
        """Whoever takes a seat keeps it for the line's later games."""
        seated = {line_up: line_up.dealt(self.number) for line_up in self.line_ups}
        for game in self.games:
            if game.seats_prefix:
                seated = {each: each.after_changes(game.seats_prefix, sat) for each, sat in seated.items()}
            if game.is_played:
                players = {f"{each.side}_players": tuple(filter(None, sat)) for each, sat in seated.items()}
                yield game.as_played(line=self.number, **players)


class Table(CardLine):
    """In a race to so many games. It has those that were played and a few more, most with only a winner.

    card-race.js adds others from the `blank`. With no script, a button named `more` has the form drawn again.
    """

    is_table = True

    def _with_seats(self, games: list[CardGame]) -> dict[str, CardGame]:
        return {self._prefix(turn): game for turn, game in enumerate(games)}

    def _add_games(self) -> list[GameFields]:
        self.blank = self._game("TURN", in_full=True)
        typed: dict[str, Any] = dict(self.form.data.items() if self.form.is_bound else self.form.initial)
        typed[f"{self.form.data.get('more')}_asked"] = True
        begun, detailed = set(), set()
        for name, value in typed.items():
            found = re.fullmatch(self._prefix(r"(\d{1,3})_(\w+)"), name)
            if found and value not in (None, "") and value is not False:
                begun.add(int(found[1]))
                detailed |= set() if found[2] == "winner" else {int(found[1])}
        so_far = max(begun, default=-1) + 1
        turns = range(min(so_far + self._spare(so_far), MAX_GAMES))
        return [self._game(turn, in_full=turn in detailed) for turn in turns]

    def _spare(self, so_far: int) -> int:
        card = self.fixture.card
        share = ceil(2 * (card.first_to or 0) / len(card.lines))
        return max(FEWEST_SPARE, min(share - so_far, MOST_SPARE // len(card.lines)))

    def _game(self, turn: int | str, *, in_full: bool) -> GameFields:
        game = GameFields(self.form, self._prefix(turn), self.line, self._winners | {"": _("Not played")})
        if in_full:
            game.add_detail()
            game.add_seats(game.prefix, self.number, self.line_ups, takes_a_name=True)
        return game
