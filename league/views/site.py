"""The pages that belong to no league."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from league.models import League
from league.views.access import page


def home(request: HttpRequest) -> HttpResponse:
    return page(request, "site/home", leagues=League.objects.filter(is_public=True))


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        League.objects.exists()
    except DatabaseError:
        return JsonResponse({"database": "down"}, status=503)
    return JsonResponse({"database": "ok"})
