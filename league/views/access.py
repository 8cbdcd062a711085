"""Who may see a league's pages. Each decorator turns the address's slug into what its view needs."""

from collections.abc import Callable
from functools import partial, wraps
from hashlib import sha256
from itertools import chain
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseForbidden
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from league.models import League, Role
from league.services import sent_forms
from league.services.transaction import Actor
from league.views import links

View = Callable[..., HttpResponse]


def page(request: HttpRequest, template: str, /, **context: Any) -> TemplateResponse:
    return TemplateResponse(request, f"{template}.html", context)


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
            if "X-Requested-With" in request.headers:  # the card's script would take a redirect for success
                return HttpResponseForbidden()
            return redirect_to_login(request.get_full_path())
        by = Actor.signed_in(request.user, get_object_or_404(League, slug=slug))
        if by is None or not by.is_secretary:
            raise Http404
        timezone.activate(by.league.zone)
        answer = partial(view, request, by, **arguments)
        digest = form_digest(request)
        return in_league(
            sent_forms.once(digest=digest, answer=answer, by=by) if digest else answer(), by.league, by
        )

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


def form_digest(request: HttpRequest) -> str | None:
    """The CSRF token is masked anew on each page, so only the same form, sent again, has the same digest."""
    if "csrfmiddlewaretoken" not in request.POST:
        return None
    files = []
    for file in chain.from_iterable(sent for _name, sent in request.FILES.lists()):
        files += [sha256(chunk).digest() for chunk in file.chunks()]
        file.seek(0)
    return sha256(repr((request.path, list(request.POST.lists()), files)).encode()).hexdigest()


def in_league(response: HttpResponse, league: League, by: Actor | None) -> HttpResponse:
    if isinstance(response, TemplateResponse):
        response.context_data = {"league": league, "by": by, **(response.context_data or {})}
    if by:
        add_never_cache_headers(response)
    return response
