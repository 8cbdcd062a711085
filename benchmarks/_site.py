"""Settings and routes for the benchmarks: the real ones, and an empty view to compare with."""

from django.http import HttpRequest, HttpResponse
from django.urls import include, path
from django.utils.functional import SimpleLazyObject

from matador.settings import *  # noqa: F403

ROOT_URLCONF = __name__


def empty(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


urlpatterns = SimpleLazyObject(lambda: [path("empty/", empty), path("", include("matador.urls"))])
