"""The pages that belong to no league."""

from functools import partial

from django.contrib.admin.views.decorators import staff_member_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.cache import never_cache

from league.forms.fields import whole_number
from league.models import Job, Standings
from league.queries import backups
from league.queries.directory import public_leagues
from league.queries.health import examine
from league.queries.search import LONGEST
from league.sheets.names import tidy
from league.views import caching
from league.views.access import page


def home(request: HttpRequest) -> HttpResponse:
    """No one value tells whether any league has changed, so the list itself is the page's version."""
    asked, number = tidy(request.GET.get("q", "")[:LONGEST]), whole_number(request.GET, "page") or 1
    listing = public_leagues(asked, number)
    if number > 1 and not listing.leagues:
        number, listing = 1, public_leagues(asked, 1)
    draw = partial(page, request, "site/home", asked=asked, longest=LONGEST, number=number, listing=listing)
    return caching.kept(request, draw, version=listing) if caching.is_visitor(request) else draw()


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    found = examine()
    return JsonResponse(found.as_json(), status=503 if found.status == "down" else 200)


@never_cache
@staff_member_required(login_url="sign-in")
def operator(request: HttpRequest) -> HttpResponse:
    health = examine()
    words = {
        "ok": pgettext("health", "ok"),
        "degraded": pgettext("health", "degraded"),
        "down": pgettext("health", "down"),
        "none": _("none: this process does the work"),
    }
    return page(
        request,
        "site/operator",
        health=health,
        in_words={part: words[getattr(health, part)] for part in ("status", "database", "broker")},
        last_backup=backups.last_made(),
        backup_failure=backups.failure(),
        tables=Standings.objects.exclude(stale_since=None).select_related("competition__season__league")[:50],
        jobs=Job.objects.exclude(state=Job.State.DONE)
        .exclude(is_cancelled=True)
        .select_related("league")[:50],
    )
