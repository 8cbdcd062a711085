"""The set-up's questions about what is played, which are answered with presets."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games import RULE_SETS
from league import presets
from league.competition.cards import MAX_NAME, CardFormat
from league.forms.desk.seasons import CARDS, GAMES, MEETINGS, SCHEMES
from league.models import Competition
from league.models.scoring import SCORING_FIELDS, default_tiebreaks

AS_IT_IS = "own"


class ChosenRules(forms.Form):
    meetings = forms.TypedChoiceField(
        label=_("How often do teams meet?"), choices=MEETINGS, coerce=int, initial=2
    )
    game = forms.ChoiceField(
        label=pgettext_lazy("kind of game", "The game"),
        choices={**GAMES, presets.ANOTHER_GAME: _("Another game")},
        initial=presets.DEFAULT_GAME,
        help_text=presets.ABOUT_KIN,
    )
    other_game = forms.CharField(label=_("What is the game called?"), max_length=MAX_NAME, required=False)
    card = forms.ChoiceField(label=_("What makes a match?"), initial="nine-pairs", widget=forms.RadioSelect)
    points = forms.ChoiceField(label=_("Points"), initial="two-for-a-win", widget=forms.RadioSelect)

    def offer_rules(self, top: Competition | None, kind: presets.Kind | None) -> None:
        """The usual presets, with any of that `kind` of league, and any that the `top` division has now."""
        self.top = top or Competition()
        if top:
            self.initial.update(meetings=top.meetings, **_card_of(top.card), points=_points_of(top))
        if kind and kind.cards:
            self.initial.update(card=kind.cards[0], points=kind.points, game=kind.game)
        own = {AS_IT_IS: _("As it is now")} if top else {}
        self._offer("card", own | CARDS, kind.cards if kind else (), presets.USUAL_CARDS)
        self._offer("points", own | SCHEMES, (), presets.USUAL_SCHEMES)

    def _offer(self, name: str, labels: dict[str, Any], asked_for: tuple[str, ...], usual: Any) -> None:
        chosen = (self.initial.get(name), self[name].data)
        keys = (*asked_for, *(key for key in chosen if key in labels and key not in usual), *usual)
        self.fields[name].choices = {key: labels[key] for key in keys}  # type: ignore[attr-defined]

    @property
    def asks_for_a_name(self) -> bool:
        return self["game"].value() == presets.ANOTHER_GAME or bool(self["other_game"].value())

    def clean(self) -> None:
        super().clean()
        chosen = self.cleaned_data
        if "game" not in chosen or "other_game" not in chosen or chosen.get("card") not in presets.CARDS:
            return None
        is_another, shape = chosen["game"] == presets.ANOTHER_GAME, presets.CARDS[chosen["card"]]
        if is_another and shape.lines and not chosen["other_game"]:
            return self.add_error("other_game", _("Type the name of the game."))
        if chosen["other_game"] and not is_another:
            return self.add_error("other_game", _("Choose “Another game” above, or empty this box."))
        game = chosen["other_game"] or chosen["game"]
        try:
            self._card = self.top.card if shape.makes(self.top.card, game) else shape.card(game)
        except ValueError as error:
            self.add_error("game", str(error))

    def rules(self) -> Competition:
        chosen = self.cleaned_data
        rules = Competition(meetings=chosen["meetings"], **{f: getattr(self.top, f) for f in SCORING_FIELDS})
        if chosen["card"] != AS_IT_IS:
            rules.card_format = self._card.as_json()
        points, before = (presets.SCHEMES.get(key) for key in (chosen["points"], _points_of(self.top)))
        if points and points is not before:
            # Tie-breaks that came with a preset go with it.
            own = default_tiebreaks() if before and before.tiebreaks else rules.tiebreaks
            rules.scheme, rules.tiebreaks = points.scheme, list(points.tiebreaks) or own
        return rules


def _card_of(card: CardFormat) -> dict[str, str]:
    """The answers that made it. One that has been changed since can be left as it is."""
    return next(_answers_making(card), {"card": AS_IT_IS})


def _answers_making(card: CardFormat) -> Iterator[dict[str, str]]:
    """Its own games come before their kin, which would make the same card."""
    own = dict.fromkeys(line.rules or line.name for line in reversed(card.lines))
    for game in (presets.DEFAULT_GAME, *own):
        named = {"game": game} if game in RULE_SETS else {"game": presets.ANOTHER_GAME, "other_game": game}
        for key, shape in presets.CARDS.items():
            if shape.makes(card, game):
                yield {"card": key, **named}


def _points_of(division: Competition) -> str:
    return next((key for key, each in presets.SCHEMES.items() if each.scheme == division.scheme), AS_IT_IS)
