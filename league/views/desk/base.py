"""The season that the desk works on: the one on show, unless the secretary has picked another open one."""

from django.http import Http404, HttpRequest

from league.models import Season
from league.services.transaction import Actor


def season_in_hand(request: HttpRequest, by: Actor) -> Season:
    if season := find_season_in_hand(request, by):
        return season
    raise Http404


def find_season_in_hand(request: HttpRequest, by: Actor) -> Season | None:
    return picked_season(request, by) or by.league.current_season()


def picked_season(request: HttpRequest, by: Actor) -> Season | None:
    pk = request.session.get(_key(by))
    return by.league.seasons.filter(pk=pk, is_closed=False).first() if pk else None


def pick_season(request: HttpRequest, by: Actor, season: Season) -> None:
    pk = None if season == by.league.current_season() else season.pk
    if request.session.get(_key(by)) != pk:
        request.session[_key(by)] = pk
        request.session.save()  # here, where a write gives up if it is kept waiting


def _key(by: Actor) -> str:
    return f"season-of-{by.league.pk}"
