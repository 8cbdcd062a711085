"""What the secretary has written."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from league.models import League, RuleBook
from league.views.access import league_page, page

PAGE_SIZE = 5


@league_page
def notices(request: HttpRequest, league: League) -> HttpResponse:
    shown = Paginator(league.notices.all(), PAGE_SIZE).get_page(request.GET.get("page"))
    return page(request, "public/notices", shown=shown)


@league_page
def notice(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    return page(request, "public/notice", notice=get_object_or_404(league.notices, pk=pk))


@league_page
def rule_book(request: HttpRequest, league: League) -> HttpResponse:
    season = league.current_season()
    return page(
        request,
        "public/rule_book",
        book=RuleBook.of(league),
        competitions=season.competitions.only("name", "season") if season else [],
    )


@league_page
def own_page(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    return page(request, "public/page", own=get_object_or_404(league.pages, pk=pk))
