from collections.abc import Iterable
from datetime import date
from itertools import groupby
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import Count, F, Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from league.models import Competition, Fixture, League, Round
from league.models.competitions import Format
from league.queries.listings import listed
from league.queries.match_lists import midnight
from league.views.access import league_page, page
from league.views.standings import competition_of

# A division of fourteen fits on one page.
PAGE_SIZE = 182


class Week(NamedTuple):
    round: Round | None
    night: date | None
    fixtures: list[Fixture]


def weeks_of(competition: Competition, fixtures: Iterable[Fixture]) -> list[Week]:
    """A round whose matches are on different days is listed on each of them."""
    planned = competition.rounds.defer("card_format")
    rounds, zone = {week.pk: week for week in planned}, timezone.get_current_timezone()

    def heading(fixture: Fixture) -> tuple[Round | None, date | None]:
        week = rounds.get(fixture.round_id or 0)
        if fixture.starts_at:
            return week, fixture.starts_at.astimezone(zone).date()
        return week, week.night_of(fixture.leg) if week else None

    return [Week(week, night, list(run)) for (week, night), run in groupby(fixtures, heading)]


@league_page
def fixtures(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    competition = competition_of(league, pk)
    counts = competition.fixtures.wanted().aggregate(
        all=Count("pk"), dated=Count("starts_at"), past=Count("pk", filter=Q(starts_at__lt=midnight(league)))
    )
    is_league = competition.format == Format.LEAGUE and counts["dated"]
    in_order = competition.fixtures.wanted().by_night(
        *([] if is_league else [F("round__number").asc(nulls_last=True)])
    )
    number = request.GET.get("page") or counts["past"] // PAGE_SIZE + 1
    shown = Paginator(range(counts["all"]), PAGE_SIZE).get_page(number)
    on_the_page = listed(in_order[(shown.number - 1) * PAGE_SIZE : shown.end_index()])
    weeks, today = weeks_of(competition, on_the_page), league.today()
    to_come = (week for week in weeks if week.night and week.night >= today)
    next_week = next((week for week in to_come if any(map(_is_to_play, week.fixtures))), None)
    return page(
        request, "public/fixtures", competition=competition, weeks=weeks, next_week=next_week, shown=shown
    )


def _is_to_play(fixture: Fixture) -> bool:
    return not (fixture.result or fixture.is_bye or fixture.is_postponed or fixture.withdrawn)
