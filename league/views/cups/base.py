"""What the pages of a cup have in common."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse

from league.models import Event, League
from league.queries.cups.events import events_of
from league.services.transaction import Actor
from league.views.access import View, desk_page


def event_of(league: League, pk: int) -> Event:
    return get_object_or_404(events_of(league), pk=pk)


def organiser_page(view: View) -> View:
    """Gives the view the secretary and the event."""

    @desk_page
    @wraps(view)
    def with_event(request: HttpRequest, by: Actor, pk: int, **arguments: Any) -> HttpResponse:
        event = event_of(by.league, pk)
        response = view(request, by, event, **arguments)
        if isinstance(response, TemplateResponse):
            response.context_data = {"event": event, **(response.context_data or {})}
        return response

    return with_event
