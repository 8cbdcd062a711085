"""Who may see a league's pages. Each decorator turns the address's slug into what its view needs."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseForbidden
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from league.models import League, Role
from league.services.transaction import Actor
from league.views import double_clicks, links, questions
from league.views.desk.base import picked_season

View = Callable[..., HttpResponse]


def page(request: HttpRequest, template: str, /, **context: Any) -> TemplateResponse:
    return TemplateResponse(request, f"{template}.html", context)


def with_context(response: HttpResponse, more: Callable[[], dict[str, Any]]) -> HttpResponse:
    """For what is costly to work out, and is not wanted if the answer is a redirect."""
    if isinstance(response, TemplateResponse):
        response.context_data = more() | (response.context_data or {})
    return response


def league_page(view: View) -> View:
    """Gives the view the league. A private one is a 404 to outsiders, as if it did not exist."""

    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        league = get_object_or_404(League, slug=slug)
        by = Actor.signed_in(request.user, league) or _link_holder(request, slug)
        if not league.is_public and by is None:
            raise Http404
        timezone.activate(league.zone)
        return in_league(view(request, league, **arguments), league, by)

    return guarded


def desk_page(view: View) -> View:
    """Gives the view the secretary."""

    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            if "X-Requested-With" in request.headers:  # a redirect would pass for the card's being saved
                return HttpResponseForbidden()
            return redirect_to_login(request.get_full_path())
        by = Actor.signed_in(request.user, get_object_or_404(League, slug=slug))
        if by is None or not by.is_secretary:
            raise Http404
        timezone.activate(by.league.zone)
        questions.will_ask(request, by)
        response = double_clicks.guarded(request, by, partial(view, request, by, **arguments))
        return in_league(response, by.league, by, picked_season=partial(picked_season, request, by))

    return guarded


def captain_page(view: View) -> View:
    """Gives the view the captain whose private link was opened in this browser."""

    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        by = _link_holder(request, slug)
        if by is None or by.role != Role.CAPTAIN:
            return links.ask_for_link(request)
        timezone.activate(by.league.zone)
        return in_league(view(request, by, **arguments), by.league, by)

    return guarded


def _link_holder(request: HttpRequest, slug: str) -> Actor | None:
    key = links.key_of(request, slug)
    return Actor.with_key(key) if key else None


def in_league(response: HttpResponse, league: League, by: Actor | None, **more: Any) -> HttpResponse:
    if by:
        add_never_cache_headers(response)
    return with_context(response, lambda: {"league": league, "by": by, **more})
