import logging
from collections.abc import Callable

from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from league import languages
from league.errors import Busy
from league.outages import is_outage
from league.services.patience import impatiently
from league.views.questions import sent_fields

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]

MOST_ESCAPES = 400_000  # a megabyte of moves has about half as many


def sign_replies(get_response: Handler) -> Handler:
    """So that a phone's scripts can tell Matador's reply from a proxy's, or a wifi login page's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["X-Matador"] = "1"
        return response

    return middleware


def speak_to_the_reader(get_response: Handler) -> Handler:
    """A league's views switch to its language and time zone, which must not outlast the request."""

    def middleware(request: HttpRequest) -> HttpResponse:
        translation.activate(languages.outside_a_league(request))
        try:
            response = get_response(request)
        finally:
            timezone.deactivate()
            translation.deactivate()
        if response.get("Content-Type", "").startswith("text/html"):
            patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return middleware


def refuse_null_characters(get_response: Handler) -> Handler:
    """PostgreSQL cannot even be asked about text with a null character in it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "\0" in request.path:
            raise Http404
        return get_response(request)

    return middleware


def give_up_when_busy(get_response: Handler) -> Handler:
    """So that writers who wait behind an import cannot take every thread."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with impatiently():
            return get_response(request)

    return middleware


def refuse_long_forms(get_response: Handler) -> Handler:
    """Each %41 in a form takes over 200 bytes to decode. Files and pasted cells are sent without any."""

    def middleware(request: HttpRequest) -> HttpResponse:
        is_escaped = request.content_type == "application/x-www-form-urlencoded"
        is_decoded = is_escaped and not request.path.startswith("/api/")  # which turns such forms down unread
        if is_decoded and request.body.count(b"%") > MOST_ESCAPES:
            raise RequestDataTooBig(f"The form has more than {MOST_ESCAPES:,} escaped bytes.")
        return get_response(request)

    return middleware


def _to_send_again(request: HttpRequest) -> list[tuple[str, str]] | None:
    """A form's fields. None if it has a file, which no page can hold, or a password, which none should."""
    if request.method != "POST" or request.FILES or any("password" in name for name in request.POST):
        return None
    return sent_fields(request)


class TryAgainLater(MiddlewareMixin):
    """If the database is away or busy, says 503, which tells any client to try again."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Busy):
            said = render_to_string(
                "busy.html", {"reason": exception, "sent": _to_send_again(request)}, request
            )
        elif is_outage(exception):
            logger.error("The database is not answering: %s", exception)
            said = render_to_string("503.html")
        else:
            return None
        return HttpResponse(said, status=503, headers={"Retry-After": Busy.RETRY_SECONDS})
