from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from league.models import Fixture, League
from league.views.access import league_page, page
from league.views.public.tables import Table

SHOWN = 12


@league_page
def home(request: HttpRequest, league: League) -> HttpResponse:
    season = league.seasons.current()
    competitions = list(season.competitions.select_related("standings", "event")) if season else []
    cups = [competition for competition in competitions if hasattr(competition, "event")]
    fixtures = Fixture.objects.filter(competition__in=competitions).for_listing()
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    to_come = list(fixtures.to_play().filter(starts_at__gte=midnight)[:SHOWN])
    played = list(
        fixtures.filter(result__isnull=False, starts_at__isnull=False).order_by("-starts_at", "id")[:SHOWN]
    )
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
        to_come=_first_night(to_come),
        played=_first_night(played),
        other_seasons=league.seasons.exclude(pk=season.pk).prefetch_related("competitions") if season else [],
    )


def _first_night(fixtures: list[Fixture]) -> list[Fixture]:
    """Those within a few days of the first: one week's matches, rearranged ones included."""
    starts = [fixture.starts_at for fixture in fixtures if fixture.starts_at]
    return [f for f, start in zip(fixtures, starts, strict=True) if abs(start - starts[0]).days < 6]
