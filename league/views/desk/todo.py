"""The desk's front page: what needs the secretary, or an assistant."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from league.queries.cups.events import events_of
from league.queries.reminders import for_group_chat
from league.queries.todo import cards_to_settle, to_do
from league.services.transaction import Actor
from league.views.access import page, results_page
from league.views.desk.base import find_season_in_hand
from league.views.forms import url


@results_page
def todo(request: HttpRequest, by: Actor) -> HttpResponse:
    if not by.is_secretary:
        cards = cards_to_settle(by.league)
        events = events_of(by.league).filter(competition__season__is_closed=False, group_of=None)
        return page(request, "desk/assistant", all_clear=not any(cards.values()), events=events, **cards)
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
