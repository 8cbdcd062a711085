"""What is allowed, but worth a question."""

from collections.abc import Iterator
from decimal import Decimal

from django.utils.translation import gettext as _

from games.words import either
from league.competition.cards import CardFormat
from league.competition.matches import Outcome
from league.competition.numbers import written
from league.services.results.cards import Card
from league.services.results.revisions import Draft


def doubts_in(draft: Draft, card_format: CardFormat) -> list[str]:
    """Only a bare score raises any: a card's games have been checked one by one."""
    card, target = draft.card, card_format.target
    if card.games or card.home_score is None or card.away_score is None:
        return []
    counts_lines = (
        card.outcome is Outcome.PLAYED
        and card.total
        and not (card_format.adds_scores or card_format.first_to)
    )
    doubts = list(_games_missing(card, card_format)) if counts_lines else []
    if card.outcome is Outcome.PLAYED or card.total:
        doubts += odd_score(card.home_score, card.away_score, target)
    if card_format.sections and not card.sections:
        message = _("With no scores for %(sections)s, it counts only in the overall table, as one match.")
        doubts.append(message % {"sections": either(card_format.sections)})
    if card.games_won and not any(card.games_won) and draft.fixture.competition.counts_games:
        doubts.append(_("This does not say who won each game, so neither side is given any."))
    if any(result and result.games.exists() for result in {draft.fixture.latest, draft.fixture.result}):
        doubts.append(
            _(
                "A new score replaces the card, so its games leave the players' averages. "
                "To keep them, open the match's whole card and correct the game instead."
            )
        )
    return doubts


def odd_score(home: Decimal | int, away: Decimal | int, target: int | None) -> list[str]:
    low, high = sorted(map(Decimal, (home, away)))
    if not high:
        return [_("At 0–0, nothing was scored. If it was not played, say so instead.")]
    if target and (low >= target or high >= 3 * target):
        about = {"high": written(high), "low": written(low), "target": target}
        return [_("%(high)s to %(low)s is an odd score for a game to %(target)d.") % about]
    return []


def _games_missing(card: Card, card_format: CardFormat) -> Iterator[str]:
    for section in card.sections:
        total, lines = section.home_score + section.away_score, card_format.sections.get(section.name, 0)
        if total < lines:
            about = {"total": written(total), "lines": lines, "section": section.name}
            yield _("That makes only %(total)s of the %(lines)d games in %(section)s.") % about
    if not card.sections and card.total < (lines := len(card_format.lines)):
        yield _("That makes only %(total)s of the %(lines)d games.") % {
            "total": written(card.total),
            "lines": lines,
        }
