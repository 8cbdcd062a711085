"""What is allowed, but worth a question."""

from django.utils.translation import gettext as _

from league.competition.cards import CardFormat
from league.competition.matches import Outcome
from league.competition.numbers import written
from league.services.results.revisions import Draft


def doubts_in(draft: Draft, card_format: CardFormat) -> list[str]:
    """Only a bare score raises any: a card's games have been checked one by one."""
    card, lines, target = draft.card, len(card_format.lines), card_format.target
    if card.games or card.home_score is None or card.away_score is None:
        return []
    doubts = []
    if card.outcome is Outcome.PLAYED and not card_format.adds_scores and card.total < lines:
        about = {"total": written(card.total), "lines": lines}
        doubts.append(_("That makes only %(total)s of the %(lines)d games.") % about)
    low, high = sorted((card.home_score, card.away_score))
    if target and (low >= target or high >= 3 * target):
        about = {"high": written(high), "low": written(low), "target": target}
        doubts.append(_("%(high)s to %(low)s is an odd score for a game to %(target)d.") % about)
    if any(result and result.games.exists() for result in {draft.fixture.latest, draft.fixture.result}):
        doubts.append(
            _(
                "A new score replaces the card, so its games leave the players' averages. "
                "To keep them, open the match's whole card and correct the game instead."
            )
        )
    return doubts
