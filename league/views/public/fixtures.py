from collections.abc import Iterable
from datetime import date
from itertools import groupby
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from league.models import Competition, Fixture, League, Round
from league.views.access import league_page, page
from league.views.standings import competition_of

# A division of fourteen fits on one page.
PAGE_SIZE = 182


class Week(NamedTuple):
    round: Round | None
    night: date | None
    fixtures: list[Fixture]


def weeks_of(competition: Competition, fixtures: Iterable[Fixture]) -> list[Week]:
    """Fixtures by round, or by date where they have no round."""
    rounds = {week.pk: week for week in competition.rounds.all()}

    def heading(fixture: Fixture) -> tuple[Round | None, date | None]:
        if fixture.round_id:
            return rounds[fixture.round_id], rounds[fixture.round_id].night
        return None, timezone.localdate(fixture.starts_at) if fixture.starts_at else None

    return [Week(week, night, list(run)) for (week, night), run in groupby(fixtures, heading)]


@league_page
def fixtures(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    competition = competition_of(league, pk)
    in_order = competition.fixtures.for_listing().order_by(
        F("round__number").asc(nulls_last=True), "state", F("starts_at").asc(nulls_last=True), "table", "id"
    )
    past = competition.fixtures.filter(starts_at__lt=timezone.now()).count()
    shown = Paginator(in_order, PAGE_SIZE).get_page(request.GET.get("page") or past // PAGE_SIZE + 1)
    weeks, today = weeks_of(competition, shown), league.today()
    next_week = next((week for week in weeks if week.night and week.night >= today), None)
    return page(
        request, "public/fixtures", competition=competition, weeks=weeks, next_week=next_week, shown=shown
    )
