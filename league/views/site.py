"""The pages that belong to no league."""

from django.contrib.admin.views.decorators import staff_member_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from league.models import Job, League, Standings
from league.queries.health import examine
from league.views.access import page


def home(request: HttpRequest) -> HttpResponse:
    return page(request, "site/home", leagues=League.objects.filter(is_public=True))


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    found = examine()
    return JsonResponse(found.as_json(), status=503 if found.status == "down" else 200)


@never_cache
@staff_member_required(login_url="sign-in")
def operator(request: HttpRequest) -> HttpResponse:
    return page(
        request,
        "site/operator",
        health=examine(),
        tables=Standings.objects.exclude(stale_since=None).select_related("competition__season__league")[:50],
        jobs=Job.objects.exclude(state=Job.State.DONE).select_related("league")[:50],
    )
