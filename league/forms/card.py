"""A whole card, game by game. It works without JavaScript; card.js makes it quick and keeps it safe."""

from hashlib import sha256
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.cards import CardFormat
from league.competition.matches import Outcome, Side
from league.errors import InputProblem
from league.forms.card_games import GameFields
from league.forms.card_lines import CardLine, Table
from league.forms.deciders import ask_for_decider, at_the_decider, decider_in
from league.forms.line_up import LineUp, keep_seats, why_so_many
from league.forms.rendering import retype
from league.forms.results import WHY_CHANGED
from league.forms.scores import SCORES, ScoreBoxes
from league.forms.sides import SidedForm
from league.languages import in_english
from league.models import Fixture
from league.models.fields import REASON_LENGTH
from league.queries.cards import positions_in
from league.queries.shown_cards import fits, shown_card
from league.services import results
from league.services.files import MAX_PICTURE_BYTES
from league.services.results import Card, Submission
from league.services.transaction import Actor


class CardForm(SidedForm):
    layout = forms.CharField(widget=forms.HiddenInput, required=False)
    abandoned = forms.BooleanField(label=_("The match was abandoned before the end"), required=False)
    photo = forms.FileField(
        label=_("A photo of the paper card, if you like"),
        help_text=_("Only the two captains and the league's officials see it."),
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
        if by.settles_results and results.is_settled(fixture):
            self.fields["reason"] = forms.CharField(
                label=WHY_CHANGED, max_length=REASON_LENGTH, required=False
            )
        games = self.sent.games if self.sent else ()
        # Games that have no place on today's card are shown beside it, and stay while their score does.
        self.earlier_card = shown_card(earlier) if earlier and not fits(games, self.format) else None
        games = () if self.earlier_card else games
        self.scores = ScoreBoxes(self, fixture, None if games else earlier)
        ask_for_decider(self, fixture, earlier)
        self.line_ups = [LineUp(self, fixture, each, games, by) for each in Side]
        self.why_so_many = why_so_many(self.format)
        kind = Table if self.format.first_to and not self.format.adds_scores else CardLine
        self.lines = [
            kind(self, fixture, n, self.line_ups, games) for n, _line in enumerate(self.format.lines, 1)
        ]
        self.initial["abandoned"] = bool(self.sent and self.sent.outcome is Outcome.ABANDONED)
        self._follow_layout()

    def _follow_layout(self) -> None:
        """What was entered for one card's games must not go, unseen, as another's."""
        now = self.initial["layout"] = _layout_of(self.format)
        if self.data.get("layout", "") not in ("", now):
            retype(self, "layout", now)
            self.news += " " + gettext(
                "Nothing was saved: since you began, the secretary has changed the games on this card. "
                "Check each one, and send it again."
            )

    def turned_round(self, data: QueryDict) -> QueryDict:
        turned = super().turned_round(data)
        keep_seats(turned, self.fixture.card)
        return turned

    def sections(self) -> list[dict[str, Any]]:
        """A card that has none is all one, with no name."""
        return [
            {"name": name, "lines": [each for each in self.lines if each.line.section == name]}
            for name in self.format.sections or [""]
        ]

    @property
    def wants_more(self) -> bool:
        """With no script, this is how a race gets more games, or a game its detail. Nothing is sent."""
        return "more" in self.data

    def is_valid(self) -> bool:
        return super().is_valid() and not self.wants_more

    def full_clean(self) -> None:
        super().full_clean()
        if self.wants_more and not self.news:
            self.errors.clear()

    def clean_photo(self) -> bytes | None:
        upload = self.cleaned_data["photo"]
        return upload.read(MAX_PICTURE_BYTES + 1) if upload else None

    @property
    def played(self) -> list[GameFields]:
        return [game for line in self.lines for game in line.games if game.is_played]

    def clean(self) -> None:
        self.scores.clean()
        for line_up in self.line_ups:
            line_up.clean()
        for game in (game for line in self.lines for game in line.games):
            game.clean()
        is_just_a_score = not self.played and any(row.is_typed for row in self.scores.rows)
        if self.errors or self.cleaned_data["abandoned"] or is_just_a_score:
            return
        if self.format.first_to and self.played:  # in which a table may stand idle
            return
        for line in self.lines:
            if not any(game.is_played for game in line.games):
                self._ask_about(line.games[0])

    def _ask_about(self, game: GameFields) -> None:
        if self.format.adds_scores:
            self.add_error(game.parts["home_score"].name, gettext("Give the score."))
        else:
            self.add_error(game.parts["winner"].name, gettext("Tap the side that won."))

    def submission(self) -> Submission:
        typed = self.cleaned_data
        ending: dict[str, Any] = {"outcome": Outcome.ABANDONED if typed["abandoned"] else Outcome.PLAYED}
        if self.sent and self.sent.outcome is Outcome.AWARDED:
            ending = {"outcome": Outcome.AWARDED, "awarded_to": self.sent.awarded_to}
        games = tuple(game for line in self.lines for game in line.played())
        is_replaced = games and self.earlier_card and not self.scores.changed(self.scores.rows)
        card = Card(
            games=games, decider=decider_in(self), **({} if is_replaced else self.scores.score()), **ending
        )
        extras = {name: typed[name] for name in ("reason", "photo", "removes_photo") if name in typed}
        return Submission(self.fixture.pk, typed["revision"], card, **extras)

    def in_own_terms(self, problem: InputProblem) -> InputProblem:
        """The service calls a game's field something like `games.2.record`."""
        if asked := at_the_decider(problem, self):
            return asked
        match (problem.field or "").split("."):
            case ["games", index, part]:
                parts = self.played[int(index)].parts
                return problem._replace(field=parts.get(part, parts["winner"]).name)
            case [name] if name in SCORES and self.played and not self.scores.is_open:
                return problem._replace(field=None)  # it is about what the games add up to
        return self.scores.in_own_terms(problem)


def _layout_of(card_format: CardFormat) -> str:
    """The same in every language, as a draft may be begun in one and sent in another."""
    with in_english():
        lines = [(line.title, line.players, line.best_of, line.section) for line in card_format.lines]
    return sha256(repr([lines, bool(card_format.first_to)]).encode()).hexdigest()[:8]
