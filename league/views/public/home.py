"""A league's front page: each division's last night, its table and its next night."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Q, Window
from django.db.models.functions import RowNumber
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from league.models import Competition, Fixture, League, Season, Team
from league.models.fixtures import FixtureQuerySet
from league.queries import match_lists
from league.queries.listings import listed
from league.queries.teams import Placing, placings
from league.views import favourites
from league.views.access import league_page_by_favourite, page
from league.views.standings import Table

NOTICES = 3
MOST_IN_A_NIGHT, MOST_IN_ALL = 12, 72  # of results, and as many again of matches to come
CUPS_NEWS = timedelta(days=14)


class Panel(NamedTuple):
    competition: Competition
    table: Table | None  # a cup has none here
    played: list[Fixture]
    to_come: list[Fixture]


class Mine(NamedTuple):
    team: Team
    placings: list[Placing]
    played: list[Fixture]
    to_come: list[Fixture]


@league_page_by_favourite
def home(request: HttpRequest, league: League) -> HttpResponse:
    season = league.current_season()
    competitions = list(season.competitions.select_related("standings", "event")) if season else []
    cups = [competition for competition in competitions if hasattr(competition, "event")]
    panels, mine = _panels(league, competitions, cups), _mine(league, season, favourites.of(request))
    if mine:
        own = {placing.competition.id for placing in mine.placings}
        panels.sort(key=lambda panel: panel.competition.pk not in own)
    return page(
        request,
        "public/home",
        season=season,
        mine=mine,
        highlighted=mine and mine.team.pk,
        panels=panels,
        cups=cups,
        notices=league.notices.up_on(league.today())[:NOTICES],
    )


def _panels(league: League, competitions: list[Competition], cups: list[Competition]) -> list[Panel]:
    """One for each division, and then for each cup that has matches about now."""
    divisions, now = [each for each in competitions if each not in cups], timezone.now()
    about_now = Q(competition__in=cups, starts_at__range=(now - CUPS_NEWS, now + CUPS_NEWS))
    fixtures = Fixture.objects.filter(Q(competition__in=divisions) | about_now)
    most = max(1, min(MOST_IN_A_NIGHT, MOST_IN_ALL // max(1, len(divisions))))
    latest = _first_of_each(match_lists.latest_results(fixtures), "-starts_at", most)
    soonest = _first_of_each(match_lists.to_come(league, fixtures), "starts_at", most)
    found = {each.pk: each for each in listed(Fixture.objects.filter(pk__in=[*latest, *soonest]).order_by())}
    played, to_come = (_nights(found[pk] for pk in ids if pk in found) for ids in (latest, soonest))
    return [
        *(
            Panel(each, Table(each, each.standings.rows), played[each.pk], to_come[each.pk])
            for each in divisions
        ),
        *(
            Panel(cup, None, played[cup.pk], to_come[cup.pk])
            for cup in cups
            if played[cup.pk] or to_come[cup.pk]
        ),
    ]


def _first_of_each(fixtures: FixtureQuerySet, order: str, most: int) -> list[int]:
    """The ids of each competition's first few."""
    place = Window(RowNumber(), partition_by="competition", order_by=[order, "id"])
    rows = fixtures.order_by().annotate(place=place).filter(place__lte=most).values_list("place", "pk")
    return [pk for _place, pk in sorted(rows)]


def _nights(fixtures: Iterable[Fixture]) -> dict[int, list[Fixture]]:
    """By competition, those within a few days of its first: one week's matches, rearranged ones included."""
    nights: dict[int, list[Fixture]] = defaultdict(list)
    for fixture in fixtures:
        night = nights[fixture.competition_id]
        first = (night or [fixture])[0].starts_at
        if first and fixture.starts_at and abs(fixture.starts_at - first).days < 6:
            night.append(fixture)
    return nights


def _mine(league: League, season: Season | None, team_id: int | None) -> Mine | None:
    if not (team := league.teams.filter(pk=team_id).first() if team_id else None):
        return None
    entries = team.entries.filter(competition__season=season)
    matches = match_lists.matches_of(entries)
    return Mine(
        team,
        placings(entries.filter(competition__event=None)),
        listed(match_lists.latest_results(matches)[:1]),
        listed(match_lists.to_come(league, matches)[:1]),
    )
