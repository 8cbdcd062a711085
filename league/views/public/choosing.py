"""What a visitor picks in a page's address."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from django.db import models
from django.http import Http404, HttpRequest

from league.models import League, Season

Row = TypeVar("Row", bound=models.Model)


def chosen(request: HttpRequest, name: str, rows: Iterable[Row]) -> Row | None:
    """None if nothing was asked for, and a 404 if it is not among the rows."""
    if not (asked := request.GET.get(name)):
        return None
    if row := next((row for row in rows if str(row.pk) == asked), None):
        return row
    raise Http404


def chosen_season(request: HttpRequest, league: League, among: Sequence[int]) -> Season | None:
    """Of those that a team or a player took part in, by default the one in play."""
    seasons = league.seasons.filter(pk__in=among)
    return chosen(request, "season", seasons) or seasons.in_play(league.today())
