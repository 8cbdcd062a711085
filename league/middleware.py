from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone

Handler = Callable[[HttpRequest], HttpResponse]


def forget_time_zone(get_response: Handler) -> Handler:
    """A league's views switch to its time zone, which must not carry over to the thread's next request."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            return get_response(request)
        finally:
            timezone.deactivate()

    return middleware


def refuse_null_characters(get_response: Handler) -> Handler:
    """PostgreSQL cannot even be asked about text with a null character in it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "\0" in request.path:
            raise Http404
        return get_response(request)

    return middleware
