from django.http import HttpRequest, HttpResponse

from league.models import Fixture, League
from league.queries import match_lists
from league.queries.listings import listed
from league.views.access import league_page, page
from league.views.standings import Table

SHOWN = 12
NOTICES = 3


@league_page
def home(request: HttpRequest, league: League) -> HttpResponse:
    season = league.current_season()
    competitions = list(season.competitions.select_related("standings", "event")) if season else []
    cups = [competition for competition in competitions if hasattr(competition, "event")]
    fixtures = Fixture.objects.filter(competition__in=competitions)
    to_come, played = match_lists.to_come(league, fixtures), match_lists.latest_results(fixtures)
    return page(
        request,
        "public/home",
        season=season,
        tables=[
            Table(competition, competition.standings.rows)
            for competition in competitions
            if competition not in cups
        ],
        cups=cups,
        to_come=_first_night(listed(to_come[:SHOWN])),
        played=_first_night(listed(played[:SHOWN])),
        notices=league.notices.up_on(league.today())[:NOTICES],
    )


def _first_night(fixtures: list[Fixture]) -> list[Fixture]:
    """Those within a few days of the first: one week's matches, rearranged ones included."""
    starts = [fixture.starts_at for fixture in fixtures if fixture.starts_at]
    return [f for f, start in zip(fixtures, starts, strict=True) if abs(start - starts[0]).days < 6]
