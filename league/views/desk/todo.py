"""The desk's front page: what needs the secretary."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from league.queries.reminders import for_group_chat
from league.queries.todo import to_do
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.desk.base import find_season_in_hand
from league.views.forms import url


@desk_page
def todo(request: HttpRequest, by: Actor) -> HttpResponse:
    season = find_season_in_hand(request, by)
    if season is None:
        return redirect(url("desk-setup", by))
    lists = to_do(season)
    reminder = for_group_chat(
        [*lists.missing.first, *lists.waiting.first], lists.missing.in_all + lists.waiting.in_all
    )
    return page(
        request, "desk/todo", season=season, all_clear=not any(lists), reminder=reminder, **lists._asdict()
    )
