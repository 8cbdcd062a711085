"""The team that a visitor has marked as theirs. It is only a cookie, and so needs no account."""

from django.http import HttpRequest, HttpResponse

from league.forms.fields import whole_numbers
from league.models import League
from league.views import cookies

COOKIE = "matador_team"


def of(request: HttpRequest) -> int | None:
    return next(iter(whole_numbers([request.COOKIES.get(COOKIE, "")])), None)


def mark(request: HttpRequest, response: HttpResponse, league: League, team_id: int | None) -> None:
    if team_id:
        cookies.remember(request, response, COOKIE, str(team_id), league.get_absolute_url())
    else:
        response.delete_cookie(COOKIE, league.get_absolute_url(), samesite="Lax")
