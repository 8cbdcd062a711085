"""A whole card, game by game. It works without JavaScript; card.js makes it quick and keeps it safe."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.cards import Line
from league.competition.matches import Outcome, Side
from league.errors import InputProblem
from league.forms.fields import PointsField
from league.forms.line_up import LineUp, keep_seats
from league.forms.pad import pad_for
from league.forms.records import RefereedField
from league.forms.results import WHY_CHANGED
from league.forms.sides import SidedForm
from league.models import Fixture
from league.models.fields import REASON_LENGTH
from league.queries.cards import positions_in
from league.services import results
from league.services.results import Card, CardGame, Submission
from league.services.transaction import Actor

DRAWN = "drawn"
PARTS = ("winner", "home_score", "away_score", "conceded", "record")


class CardForm(SidedForm):
    home_score = PointsField(required=False)
    away_score = PointsField(required=False)
    abandoned = forms.BooleanField(label=_("The match was abandoned before the end"), required=False)
    photo = forms.FileField(
        label=_("A photo of the paper card, if you like"),
        help_text=_("Only the two captains and the secretary see it."),
        widget=forms.FileInput({"accept": "image/*"}),
        required=False,
    )
    removes_photo = forms.BooleanField(label=_("Take off the photo that was sent before"), required=False)

    def __init__(self, data: Any, files: Any, *, fixture: Fixture, by: Actor) -> None:
        super().__init__(data, files, fixture=fixture, label_suffix="")
        self.format = fixture.card
        side = fixture.side_of(by.team_id)
        positions = positions_in(fixture)
        earlier = positions.cards.get(side) if side else fixture.latest
        self.with_photo = earlier if earlier and earlier.photo_id else None
        if not self.with_photo or side not in positions.open_cards:
            del self.fields["removes_photo"]
        self.sent = Card.of(earlier) if earlier else None
        self.fields["home_score"].label, self.fields["away_score"].label = (
            fixture.home_name,
            fixture.away_name,
        )
        if by.is_secretary and results.is_settled(fixture):
            self.fields["reason"] = forms.CharField(
                label=WHY_CHANGED, max_length=REASON_LENGTH, required=False
            )
        self.line_ups = [LineUp(self, fixture, each, self.sent, by) for each in Side]
        for number, line in enumerate(self.format.lines, 1):
            for prefix, is_decider in self._games_of(number, line):
                self._add_game(prefix, line, is_decider=is_decider)
        if self.sent:
            self.initial.update(self._as_typed(self.sent))

    def turned_round(self, data: QueryDict) -> QueryDict:
        turned = super().turned_round(data)
        keep_seats(turned, self.fixture.card)
        return turned

    @staticmethod
    def _games_of(number: int, line: Line) -> list[tuple[str, bool]]:
        """Each game's prefix, and whether the line may be over without it."""
        return [(f"game{number}_{leg}", leg >= line.wins_needed) for leg in range(line.best_of)]

    def _add_game(self, prefix: str, line: Line, *, is_decider: bool) -> None:
        winners: dict[str, Any] = {Side.HOME: self.fixture.home_name, Side.AWAY: self.fixture.away_name}
        winners |= {} if line.refereed else {DRAWN: gettext("Drawn")}
        winners |= {"": gettext("Not needed")} if is_decider else {}
        number = {"inputmode": "numeric", "class": "number", "autocomplete": "off"}
        parts = {
            "winner": forms.ChoiceField(label=gettext("Who won?"), choices=winners, widget=forms.RadioSelect),
            "home_score": forms.IntegerField(label=self.fixture.home_name, widget=forms.TextInput(number)),
            "away_score": forms.IntegerField(label=self.fixture.away_name, widget=forms.TextInput(number)),
            "conceded": forms.BooleanField(label=gettext("Conceded, not played")),
            "record": RefereedField(label=gettext("The game's record")),
        }
        for part, field in parts.items():
            field.required = False
            self.fields[f"{prefix}_{part}"] = field

    def _as_typed(self, card: Card) -> dict[str, Any]:
        typed: dict[str, Any] = {"abandoned": card.outcome is Outcome.ABANDONED}
        if not card.games:
            return typed | {"home_score": card.home_score, "away_score": card.away_score}
        legs: dict[int, int] = {}
        for game in card.games:
            legs[game.line] = legs.get(game.line, -1) + 1
            parts = {part: getattr(game, part) for part in PARTS} | {
                "winner": DRAWN if game.drawn else game.winner
            }
            if game.record:
                parts |= {"home_score": None, "away_score": None}
            typed |= {f"game{game.line}_{legs[game.line]}_{part}": value for part, value in parts.items()}
        return typed

    def lines(self) -> Iterator[dict[str, Any]]:
        for number, line in enumerate(self.format.lines, 1):
            home, away = (line_up.seats(number) for line_up in self.line_ups)
            played = [
                {part: self[f"{prefix}_{part}"] for part in PARTS}
                for prefix, _is_decider in self._games_of(number, line)
            ]
            yield {
                "number": number,
                "line": line,
                "seats": [seat for pair in zip(home, away, strict=True) for seat in pair],
                "games": [
                    game | {"is_open": any(game[part].errors for part in PARTS[1:])} for game in played
                ],
                "pad": pad_for(line.refereed) if line.refereed else "",
            }

    def clean_photo(self) -> bytes | None:
        upload = self.cleaned_data["photo"]
        return upload.read(results.MAX_PHOTO_BYTES + 1) if upload else None

    def clean(self) -> None:
        for line_up in self.line_ups:
            line_up.clean()
        typed = self.cleaned_data
        self.played = [
            (number, prefix)
            for number, line in enumerate(self.format.lines, 1)
            for prefix, _is_decider in self._games_of(number, line)
            if any(self[f"{prefix}_{part}"].data for part in PARTS)
        ]
        has_score = typed.get("home_score") is not None or typed.get("away_score") is not None
        if not self.errors and not typed["abandoned"] and (self.played or not has_score):
            for number in set(range(1, len(self.format.lines) + 1)) - set(dict(self.played)):
                self.add_error(f"game{number}_0_winner", gettext("Tap the side that won."))

    def submission(self) -> Submission:
        typed = self.cleaned_data
        home, away = (line_up.players() if self.played else [] for line_up in self.line_ups)
        played = []
        for number, prefix in self.played:
            parts = {part: typed[f"{prefix}_{part}"] for part in PARTS}
            said = parts.pop("winner")
            parts |= {"drawn": said == DRAWN, "winner": Side(said) if said in list(Side) else None}
            played.append(
                CardGame(line=number, home_players=home[number - 1], away_players=away[number - 1], **parts)
            )
        ending: dict[str, Any] = {"outcome": Outcome.ABANDONED if typed["abandoned"] else Outcome.PLAYED}
        if self.sent and self.sent.outcome is Outcome.AWARDED:
            ending = {"outcome": Outcome.AWARDED, "awarded_to": self.sent.awarded_to}
        card = Card(
            home_score=typed["home_score"], away_score=typed["away_score"], games=tuple(played), **ending
        )
        extras = {name: typed[name] for name in ("reason", "photo", "removes_photo") if name in typed}
        return Submission(self.fixture.pk, typed["revision"], card, **extras)

    def in_own_terms(self, problem: InputProblem) -> InputProblem:
        """The service calls a game's field something like `games.2.record`."""
        match (problem.field or "").split("."):
            case ["games", index, part]:
                prefix = self.played[int(index)][1]
                return problem._replace(field=f"{prefix}_{part if part in PARTS else 'winner'}")
        return problem
