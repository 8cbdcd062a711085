"""Who may see a league's pages. Each decorator turns the address's slug into what its view needs."""

from collections.abc import Callable, Hashable
from functools import partial, wraps
from operator import attrgetter
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseForbidden
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.utils import timezone, translation
from django.utils.cache import add_never_cache_headers

from league import languages
from league.models import League, Role
from league.queries.versions import version_of
from league.services.transaction import Actor
from league.views import caching, double_clicks, favourites, links, questions
from league.views.desk.base import picked_season

View = Callable[..., HttpResponse]


def page(request: HttpRequest, template: str, /, **context: Any) -> TemplateResponse:
    return TemplateResponse(request, f"{template}.html", context)


def with_context(response: HttpResponse, more: Callable[[], dict[str, Any]]) -> HttpResponse:
    """For what is costly to work out, and is not wanted if the answer is a redirect."""
    if isinstance(response, TemplateResponse):
        response.context_data = more() | (response.context_data or {})
    return response


def site_page(view: View) -> View:
    """For a public page that reads nothing from the database."""

    @wraps(view)
    def shown(request: HttpRequest, **arguments: Any) -> HttpResponse:
        draw = partial(view, request, **arguments)
        return caching.kept(request, draw, version=None) if caching.is_visitor(request) else draw()

    return shown


def league_page(view: View) -> View:
    """Gives the view the league. A private one is a 404 to outsiders, as if it did not exist.

    Visitors share the page. Of one who holds a link it is told only the role, so all captains share another.
    """
    return _league_page(view, by_team=False)


def league_page_by_team(view: View) -> View:
    """As `league_page`, but the page is told a captain's team, and so is kept for each team apart."""
    return _league_page(view, by_team=True)


def league_page_by_favourite(view: View) -> View:
    """As `league_page`, but kept apart for each team that visitors have marked as theirs."""
    return _league_page(view, by_team=False, also_by=favourites.of)


def _league_page(
    view: View, *, by_team: bool, also_by: Callable[[HttpRequest], Hashable] = lambda request: None
) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        if (version := version_of(slug)) is None:
            raise Http404
        holder = links.holder_of(request, slug, version)
        if holder and not by_team:
            holder = holder._replace(team_id=None)

        def draw() -> HttpResponse:
            league = get_object_or_404(League, slug=slug)
            by = Actor.signed_in(request.user, league) or (holder.as_actor(league) if holder else None)
            if not league.is_public and by is None:
                raise Http404
            enter(league, languages.chosen(request))
            return in_league(view(request, league, **arguments), league, by)

        if caching.is_visitor(request):
            return caching.kept(request, draw, version=version, audience=(holder, also_by(request)))
        return draw()

    return guarded


def same_for_everyone(view: View) -> View:
    """For what a league shows alike whatever a browser's cookies. A token is answered afresh."""

    @wraps(view)
    def shown(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        draw = partial(view, request, slug=slug, **arguments)
        version = None if "HTTP_AUTHORIZATION" in request.META else version_of(slug)
        return caching.kept(request, draw, version=version) if version else draw()

    return shown


def desk_page(view: View) -> View:
    """Gives the view the secretary."""
    return _desk_page(view, attrgetter("is_secretary"))


def results_page(view: View) -> View:
    """A page of the desk that an assistant may use too."""
    return _desk_page(view, attrgetter("settles_results"))


def _desk_page(view: View, is_allowed: Callable[[Actor], bool]) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            if "X-Requested-With" in request.headers:  # a redirect would pass for the card's being saved
                return HttpResponseForbidden()
            return redirect_to_login(request.get_full_path())
        by = Actor.signed_in(request.user, get_object_or_404(League, slug=slug))
        if by is None or not is_allowed(by):
            raise Http404
        enter(by.league, languages.chosen(request))
        questions.will_ask(request, by)
        response = double_clicks.guarded(request, by, partial(view, request, by, **arguments))
        return in_league(response, by.league, by, picked_season=partial(picked_season, request, by))

    return guarded


def captain_page(view: View) -> View:
    """Gives the view the captain whose private link was opened in this browser."""

    @wraps(view)
    def guarded(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        key = links.key_of(request, slug)
        if key is None or key.role != Role.CAPTAIN:
            return links.ask_for_link(request, slug)
        by = Actor.with_key(key)
        enter(by.league, languages.chosen(request))
        return in_league(view(request, by, **arguments), by.league, by)

    return guarded


def enter(league: League, language: str | None) -> None:
    """For the rest of the request, keep the league's time and use its words."""
    timezone.activate(league.zone)
    translation.activate(languages.dialect(league, language))


def in_league(response: HttpResponse, league: League, by: Actor | None, **more: Any) -> HttpResponse:
    if by:
        add_never_cache_headers(response)
    return with_context(response, lambda: {"league": league, "by": by, **more})
