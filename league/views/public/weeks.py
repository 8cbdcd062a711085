"""A week of the calendar, across all of a league's competitions."""

from datetime import date
from typing import cast

from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse

from league.models import Competition, League
from league.models.fixtures import FixtureQuerySet
from league.queries import match_lists
from league.queries.listings import listed
from league.views.access import league_page, page
from league.views.public.fixtures import PAGE_SIZE


@league_page
def week(request: HttpRequest, league: League, day: str | None = None) -> HttpResponse:
    try:
        monday = match_lists.monday_of(date.fromisoformat(day) if day else league.today())
    except ValueError:
        raise Http404 from None
    fixtures = match_lists.matches_in_week(league, monday)
    in_order = fixtures.order_by(
        F("competition__tier").asc(nulls_last=True),
        "competition__id",
        F("starts_at").asc(nulls_last=True),
        "id",
    )
    shown = Paginator(in_order, PAGE_SIZE).get_page(request.GET.get("page"))
    return page(
        request,
        "public/week",
        monday=monday,
        is_this_week=monday == match_lists.monday_of(league.today()),
        around=match_lists.weeks_around(league, monday),
        shown=shown,
        fixtures=listed(cast(FixtureQuerySet, shown.object_list), competition=Competition.objects.all()),
    )
