"""Private links, for captains and scorers.

The secret is in the link's fragment, which browsers send to no server, so it reaches no log, referrer or
cache. The page that the link opens trades it for a cookie. Nothing stored changes when it is fetched.
"""

from functools import lru_cache
from typing import NamedTuple

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from league import languages
from league.models import AccessKey, League, Role
from league.queries.versions import Version
from league.services.transaction import Actor
from league.views import cookies
from league.views.caching import store

COOKIE = "matador_link"


class Holder(NamedTuple):
    """All that a public page may know of somebody's link. It is kept for everybody of whom that is true."""

    role: str
    team_id: int | None

    def as_actor(self, league: League) -> Actor:
        return Actor(league, self.role, key=AccessKey(role=self.role, team_id=self.team_id))


def absolute(request: HttpRequest, path: str) -> str:
    return settings.SITE_URL + path if settings.SITE_URL else request.build_absolute_uri(path)


def link_url(request: HttpRequest, slug: str, secret: str) -> str:
    return f"{absolute(request, reverse('link', args=[slug]))}#{secret}"


def as_handed_out(request: HttpRequest, key: AccessKey, secret: str) -> str:
    """A token as it is; a link or an invitation as its whole address."""
    if key.kind == AccessKey.Kind.INVITATION:
        return absolute(request, reverse("join", args=[secret]))
    return link_url(request, key.league.slug, secret) if key.kind == AccessKey.Kind.LINK else secret


def qr_code(url: str) -> SafeString:
    return _qr_code(url, _("QR code"))


def public_qr_code(url: str) -> SafeString:
    return _kept_qr_code(url, _("QR code"))


def _qr_code(url: str, title: str) -> SafeString:
    svg = segno.make(url, error="m").svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title)
    return mark_safe(svg)


# Working one out takes longer than the rest of its page. A private link's is never kept.
_kept_qr_code = lru_cache(maxsize=500)(_qr_code)


def key_of(request: HttpRequest, slug: str) -> AccessKey | None:
    """The live key whose link was opened in this browser."""
    secret = request.COOKIES.get(COOKIE)
    return _key(secret, slug) if secret else None


def holder_of(request: HttpRequest, slug: str, version: Version) -> Holder | None:
    """Looked up once for each edition, as issuing or revoking a link makes a new one."""
    if not (secret := request.COOKIES.get(COOKIE)):
        return None
    name = slug, AccessKey.digest_of(secret)
    found: list[Holder | None] | None = store.get(name, version.edition)
    if found is None:  # it is kept in a list, so that a dead link's None is kept too
        key = _key(secret, slug)
        found = [Holder(key.role, key.team_id) if key else None]
        store.put(name, version.edition, found, until=key.expires_at if key else None)
    return found[0]


def _key(secret: str, slug: str) -> AccessKey | None:
    return AccessKey.objects.opened_by(secret).filter(kind=AccessKey.Kind.LINK, league__slug=slug).first()


def ask_for_link(request: HttpRequest, slug: str) -> HttpResponse:
    return _link_page(request, slug, refused=COOKIE in request.COOKIES, status=403)


def _link_page(request: HttpRequest, slug: str, *, refused: bool = False, status: int = 200) -> HttpResponse:
    """A private league's language would give away that it exists."""
    if league := League.objects.filter(slug=slug, is_public=True).first():
        translation.activate(languages.dialect(league, languages.chosen(request)))
    return render(request, "captain/link.html", {"refused": refused}, status=status)


@never_cache
def open_link(request: HttpRequest, slug: str) -> HttpResponse:
    """Says nothing of the league, which may be private."""
    if request.method != "POST":
        return _link_page(request, slug)
    secret = request.POST.get("link", "").strip().rpartition("#")[2]
    if (key := _key(secret, slug)) is None:
        return _link_page(request, slug, refused=True, status=403)
    response = (
        redirect("scorer", slug, key.competition_id) if key.role == Role.SCORER else redirect("captain", slug)
    )
    cookies.remember(request, response, COOKIE, secret, reverse("league", args=[slug]))
    return response
