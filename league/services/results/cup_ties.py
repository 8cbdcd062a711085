"""What a knockout asks of a result."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from league.competition import brackets
from league.competition.matches import Side
from league.competition.meaning import meaning_of
from league.errors import Refused
from league.models import Entry, Fixture
from league.models.competitions import Format
from league.queries.cups.brackets import leg_of, legs_beside
from league.services.results.cards import Card


def with_decider(card: Card, decider: Side | None, fixture: Fixture) -> Card:
    """A decider is kept only where it may decide. The same score again keeps the one that counts."""
    counting, cup = fixture.result, fixture.competition
    if (
        counting
        and counting.decider
        and (counting.home_score, counting.away_score) == (card.home_score, card.away_score)
    ):
        decider = decider or Side(counting.decider)
    if decider and cup.format != Format.KNOCKOUT:
        raise Refused(_("Only a cup tie has a decider."), field="decider")
    if decider and fixture.home_id:
        ours = meaning_of(card.as_match(fixture.home_id, fixture.away_id), cup.scheme)
        beside = legs_beside(fixture)
        others = [leg_of(leg, leg.result, cup) for leg in beside]
        may_decide = (
            ours and ours.decided_by == "play" and (not all(others) or brackets.is_level([ours, *others]))
        )
        if may_decide and not any(_holds_it(leg, fixture.entry(decider)) for leg in beside):
            return replace(card, decider=decider)
    return replace(card, decider=None)


def _holds_it(other: Fixture, winners: Entry | None) -> bool:
    """A tie has one decider, which stays with the leg that it was sent with."""
    if not (other.result and other.result.decider):
        return False
    if (theirs := other.entry(Side(other.result.decider))) != winners:
        message = _("The other leg says that %(team)s won the decider. Correct it there.")
        raise Refused(message % {"team": theirs}, field="decider")
    return True


def check_not_drawn(fixtures: Sequence[Fixture]) -> None:
    """Checks the cards just stored, confirmed or not, so that whoever sent one hears of it."""
    sent = {fixture.pk for fixture in fixtures if fixture.competition.format == Format.KNOCKOUT}
    stored = Fixture.objects.filter(pk__in=sent).select_related("competition", "round", "latest")
    for fixture in stored if sent else ():
        legs = [fixture, *legs_beside(fixture)]
        said = [leg.latest if leg.pk in sent else leg.result or leg.latest for leg in legs]
        cards = [leg_of(leg, card, fixture.competition) for leg, card in zip(legs, said, strict=True)]
        if brackets.is_drawn(cards):
            message = _(
                "That leaves %(tie)s level, and a cup tie needs a winner. Play a decider, and say who won it."
            )
            raise Refused(message % {"tie": fixture}, field="home_score", code="tie_drawn")
