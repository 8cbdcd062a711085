"""The link at the foot of a captain's email."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from league import languages
from league.queries.email_words import address_to_stop
from league.services import background
from league.views.access import enter, page


@csrf_exempt  # a mail program posts here by itself, and the link's signature is the proof
@never_cache
def stop_mail(request: HttpRequest, signed: str) -> HttpResponse:
    """Opening it stops nothing, as programs that scan mail open every link."""
    if (address := address_to_stop(signed)) is None:
        raise Http404
    enter(address.league, languages.chosen(request))
    if request.method == "POST":
        (background.resume_emails if "resume" in request.POST else background.stop_emails)(address)
    is_stopped = address.league.stopped_addresses.filter(digest=address.digest).exists()
    return page(request, "site/stop_mail", name=address.league.name, is_stopped=is_stopped)
