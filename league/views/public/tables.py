from django.http import HttpRequest, HttpResponse

from league.models import Competition, League
from league.models.competitions import Format
from league.queries.cups.brackets import Bracket
from league.views.access import league_page, page
from league.views.cups.brackets import ShownBracket
from league.views.public.rules_in_words import card_in_words, scheme_in_words
from league.views.standings import Table, competition_of, notes_on


@league_page
def table(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    competition = competition_of(league, pk)
    if competition.format == Format.KNOCKOUT:
        return page(
            request,
            "cups/bracket",
            competition=competition,
            draw=ShownBracket(Bracket(competition)),
            card=card_in_words(competition.card, is_knockout=True),
            groups=Competition.objects.filter(event__group_of=pk),
        )
    shown = Table.asked_for(request, competition).paged(request)
    return page(
        request,
        "public/table",
        competition=competition,
        table=shown,
        **notes_on(shown),
        scheme=scheme_in_words(competition),
        card=card_in_words(competition.card),
    )
