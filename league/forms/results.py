from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from league.competition.matches import SCORED, Outcome, Side
from league.competition.numbers import written
from league.forms.fields import PointsField, RevisionField
from league.models import Fixture
from league.models.competitions import Format
from league.models.fields import REASON_LENGTH
from league.queries.cups.brackets import leg_of
from league.services.results import Card


def doubts_about(fixture: Fixture, card: Card) -> list[str]:
    """What to ask before saving a typed score that is allowed, but may not be meant."""
    if card.games or card.home_score is None or card.away_score is None:
        return []
    about = {"match": fixture, "total": written(card.total), "lines": len(fixture.card.lines)}
    doubts = []
    if (
        card.outcome is Outcome.PLAYED
        and not fixture.card.adds_scores
        and card.total < len(fixture.card.lines)
    ):
        doubts.append(gettext("%(match)s: that makes only %(total)s of the %(lines)d games.") % about)
    low, high = sorted((card.home_score, card.away_score))
    target = fixture.card.target
    if target and len(fixture.card.lines) == 1 and (low >= target or high >= 3 * target):
        message = gettext("%(match)s: %(high)s to %(low)s is an odd score for a game to %(target)d.")
        doubts.append(message % (about | {"high": written(high), "low": written(low), "target": target}))
    if fixture.latest and fixture.latest.games.exists():
        message = gettext(
            "%(match)s: a new score replaces the card, so its games leave the players' averages. "
            "To keep them, open the match's whole card and correct the game instead."
        )
        doubts.append(message % about)
    return doubts


class ResultForm(forms.Form):
    """A secretary's word on a match: its score, or some other outcome."""

    revision = RevisionField()
    home_score = PointsField(required=False)
    away_score = PointsField(required=False)
    outcome = forms.ChoiceField(label=_("What happened?"))
    reason = forms.CharField(label=_("Reason"), max_length=REASON_LENGTH, required=False)

    def __init__(self, data: Any = None, *, fixture: Fixture) -> None:
        self.fixture = fixture
        is_cup_tie = fixture.competition.format == Format.KNOCKOUT
        is_replay = is_cup_tie and fixture.result and not leg_of(fixture, fixture.result, fixture.competition)
        initial: dict[str, Any] = {"revision": fixture.revision}
        if (latest := fixture.latest) and latest.outcome != Outcome.UNPLAYED and not is_replay:
            initial |= {"home_score": latest.home_score, "away_score": latest.away_score}
            initial["outcome"] = f"{latest.outcome} {latest.awarded_to}".strip()
        super().__init__(data, initial=initial)
        self.fields["home_score"].label = fixture.home_name
        self.fields["away_score"].label = fixture.away_name
        self.fields["outcome"].choices = self._outcomes()  # type: ignore[attr-defined]
        if fixture.result and not is_replay:
            self.fields["reason"].required = True
            self.fields["reason"].label = _("Why is the result being changed?")
        self.fields["reason"].error_messages["required"] = _("Say why the result is being changed.")

    def _outcomes(self) -> list[tuple[str, str]]:
        names = {Side.HOME: self.fixture.home_name, Side.AWAY: self.fixture.away_name}

        def to_each_side(outcome: Outcome, words: str) -> list[tuple[str, str]]:
            return [(f"{outcome} {side}", words % {"team": names[side]}) for side in Side]

        return [
            (Outcome.PLAYED, gettext("It was played")),
            *to_each_side(Outcome.WALKOVER, gettext("Walkover to %(team)s")),
            (Outcome.BOTH_FORFEIT, gettext("Neither team turned up")),
            (Outcome.ABANDONED, gettext("Abandoned at this score")),
            *to_each_side(Outcome.AWARDED, gettext("Played, but awarded to %(team)s")),
            (Outcome.VOID, gettext("Void: it does not count")),
            (Outcome.UNPLAYED, gettext("Not played yet: take the result away")),
        ]

    def clean(self) -> None:
        """A score that was there already goes with its outcome. One just typed was surely meant."""
        outcome = self.cleaned_data.get("outcome", Outcome.PLAYED).partition(" ")[0]
        typed = [name for name in ("home_score", "away_score") if self.cleaned_data.get(name) is not None]
        if outcome not in SCORED and set(typed) & set(self.changed_data):
            self.add_error("outcome", _("This has no score. Choose “It was played”, or empty the boxes."))

    def card(self) -> Card:
        """While the score stands, so do the games behind it."""
        outcome, _, side = self.cleaned_data["outcome"].partition(" ")
        ending: dict[str, Any] = {"outcome": Outcome(outcome), "awarded_to": Side(side) if side else None}
        if outcome not in SCORED:
            return Card(**ending)
        score = {name: self.cleaned_data[name] for name in ("home_score", "away_score")}
        latest = self.fixture.latest
        same_score = latest and all(getattr(latest, name) == value for name, value in score.items())
        return Card(**ending, **score, games=Card.of(latest).games if latest and same_score else ())
