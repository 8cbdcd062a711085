"""A competition's page, kept for visitors under the version of the data that it shows."""

from functools import wraps
from hashlib import sha256
from typing import Any, cast

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from league.models import Standings
from league.views.access import View

# Every write gives the league a new edition, and the rest change when a table is rebuilt, or fails to be.
VERSION = ("competition__season__league__edition", "built", "failures")


def kept_for_visitors(view: View) -> View:
    """Anyone with a cookie may be signed in or have a message waiting, and gets a page of their own."""

    @wraps(view)
    def cached(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
        if request.method != "GET" or request.COOKIES.keys() - {"csrftoken"}:
            return view(request, slug=slug, pk=pk)
        version: list[Any] = list(Standings.objects.filter(pk=pk).values_list(*VERSION))
        key = sha256(f"{request.build_absolute_uri()}{version}".encode()).hexdigest()
        if content := cache.get(key):
            return HttpResponse(content, headers={"Vary": "Cookie"})
        response = view(request, slug=slug, pk=pk)
        if response.status_code == 200:
            cache.set(key, cast(TemplateResponse, response).render().content)
        return response

    return cached
