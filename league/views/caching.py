"""Public pages, kept in each process's memory for whoever is not signed in.

Each request first asks the database for the version of what its page shows. So a kept page is never sent
after a change, whichever process made it. The decorators in `access.py` come here, and no view need.
"""

from collections.abc import Callable, Hashable
from datetime import datetime, timedelta
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache
from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from django.utils import timezone
from django.utils.translation import get_language

from league import languages
from league.compression import Packed

MOST_BYTES = 32 * 2**20
LARGEST = 2**18  # compressed
OVERHEAD = 2000  # a page's headers and version, and Python's own bytes
LONGEST_ADDRESS = 500
# The limit on how long it takes for a change made in the database itself to show.
LONGEST_KEPT = timedelta(minutes=15)
# Downloads are left out: they are large, and seldom asked for twice.
KINDS = ("text/html", "text/calendar", "application/json")
UNTIL, NEEDS_CSRF_COOKIE = "matador.until", "CSRF_COOKIE_NEEDS_UPDATE"


class Kept(NamedTuple):
    value: Any
    version: object
    until: datetime
    size: int


class Store:
    """Things that are each right for one version, and for a while. The least lately used make room."""

    def __init__(self, most_bytes: int) -> None:
        self._kept: LRUCache[Hashable, Kept] = LRUCache(most_bytes, lambda kept: kept.size)
        self._lock = Lock()

    def get(self, key: Hashable, version: object) -> Any:
        with self._lock:
            kept = self._kept.get(key)
        return kept.value if kept and kept.version == version and timezone.now() < kept.until else None

    def put(
        self, key: Hashable, version: object, value: Any, *, size: int = 0, until: datetime | None = None
    ) -> None:
        latest = timezone.now() + LONGEST_KEPT
        with self._lock:
            self._kept[key] = Kept(value, version, min(until or latest, latest), size + OVERHEAD)

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()


store = Store(MOST_BYTES)


def is_visitor(request: HttpRequest) -> bool:
    """Not signed in, and with no message waiting to be shown. Any other cookie makes no difference."""
    return not request.user.is_authenticated and not len(get_messages(request))


def changes_in(request: HttpRequest, wait: timedelta) -> None:
    """For a page that will differ by then, on the same day and though nothing has been written."""
    request.META[UNTIL] = timezone.now() + wait


def do_not_keep(request: HttpRequest) -> None:
    changes_in(request, timedelta())


def kept(
    request: HttpRequest, draw: Callable[[], HttpResponse], *, version: object, audience: Hashable = None
) -> HttpResponse:
    """The page as it was drawn for this audience. `version` must be read before anything that it shows."""
    address = request.scheme, request.get_host(), request.path, request.META.get("QUERY_STRING", "")
    size = sum(len(part or "") for part in address)
    if request.method not in ("GET", "HEAD") or size > LONGEST_ADDRESS:
        return draw()
    # A league's own language holds unless one is chosen, and is part of its version.
    language = languages.chosen(request), get_language()
    key = address, audience, language, bool(request.META.get("HTTP_HX_REQUEST"))
    if (page := store.get(key, version)) is None:
        response, has_csrf_token = _drawn(request, draw)
        if has_csrf_token or not _can_be_shared(response):
            return response
        page = Packed.of(response)
        if len(page.body) <= LARGEST:
            store.put(key, version, page, size=size + len(page.body), until=request.META.get(UNTIL))
    reply: HttpResponse = page.reply_to(request)
    return reply


def _drawn(request: HttpRequest, draw: Callable[[], HttpResponse]) -> tuple[HttpResponse, bool]:
    """And whether it asked for a CSRF token. Django raises the same flag for a damaged cookie."""
    is_damaged = request.META.pop(NEEDS_CSRF_COOKIE, False)
    response = draw()
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    has_token = request.META.get(NEEDS_CSRF_COOKIE, False)
    request.META[NEEDS_CSRF_COOKIE] = has_token or is_damaged
    return response, has_token


def _can_be_shared(response: HttpResponse) -> bool:
    is_a_page = response.status_code == 200 and response["Content-Type"].startswith(KINDS)
    return is_a_page and not (response.streaming or response.cookies)
