"""The tables that are in, of a workbook's match that waits for its others."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.errors import Refused
from league.queries.cups.slips import games_at_tables
from league.services import results
from league.services.imports.meetings import Meeting
from league.services.imports.plan import Plan
from league.services.results import CardGame


def plan_slips(meeting: Meeting, games: Sequence[CardGame], plan: Plan) -> None:
    """They come only with a new match. One that is here has its own scorer."""
    fixture = meeting.fixture
    if fixture is None or fixture.has_card or not fixture.last_table:
        return
    card, slips = plan.card_format_of(meeting.competition, fixture.round), {}
    for game in games:
        try:
            if not 1 <= game.line <= len(card.lines):
                raise Refused(_("The card has no game %d.") % game.line)
            line = card.lines[game.line - 1]
            checked = results.checked_game(game, line, players=(), may_be_cut_short=card.adds_scores)
        except Refused as refusal:
            plan.preview.refuse(meeting.place, f"{meeting}: {refusal}")
            return
        slips[game.line] = checked.as_slip(fixture)
    if len(slips) == len(card.lines):
        plan.preview.refuse(meeting.place, _("All its tables are in, so give the match its score."))
    elif not fixture.pk:
        plan.with_fixtures += slips.values()
    else:
        here = {each.number: str(each.slip) for each in games_at_tables(fixture) if each.slip}
        if any(here.get(line) != str(slip) for line, slip in slips.items()):
            plan.preview.doubt(meeting.place, _("Its tables' results were left out. Enter them as scorer."))
