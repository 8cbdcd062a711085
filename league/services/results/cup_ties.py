"""What a knockout asks of a result."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.competition import brackets
from league.errors import Refused
from league.models import Fixture
from league.models.competitions import Format
from league.queries.cups.brackets import Bracket, leg_of


def check_not_drawn(fixtures: Sequence[Fixture]) -> None:
    """Checks the cards just stored, confirmed or not, so that whoever sent one hears of it."""
    sent = {fixture.pk for fixture in fixtures}
    for competition in {f.competition for f in fixtures if f.competition.format == Format.KNOCKOUT}:
        bracket = Bracket(competition)
        for legs in bracket.legs.values():
            cards = [
                leg_of(leg, leg.latest if leg.pk in sent else leg.result, bracket.competition) for leg in legs
            ]
            if any(leg.pk in sent for leg in legs) and brackets.is_drawn(cards):
                message = _(
                    "That leaves %(tie)s level, and a cup tie needs a winner. Play a decider. Then add it "
                    "to the score, or have the score entered as awarded to the side that won it."
                )
                raise Refused(message % {"tie": legs[0]}, field="home_score", code="tie_drawn")
