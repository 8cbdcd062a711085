from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from league import languages
from league.views import cookies


@never_cache
def choose(request: HttpRequest) -> HttpResponse:
    """By GET, as a page with a CSRF token could not be kept. It stores nothing but a cookie."""
    back = request.GET.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    response = redirect(back if is_ours else "home")
    if language := languages.asked_for(request):
        cookies.remember(request, response, languages.COOKIE, language)
    return response
