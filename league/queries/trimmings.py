"""What a league has added to every page of its site."""

from typing import NamedTuple

from league.models import League, Sponsor
from league.queries.played import Named


class Trimmings(NamedTuple):
    pages: list[Named]
    sponsors: list[Sponsor]
    badges: dict[int, str]  # each file's key, by team


def trimmings_of(league: League) -> Trimmings:
    return Trimmings(
        list(map(Named._make, league.pages.values_list("pk", "title"))),
        list(Sponsor.objects.filter(league=league.pk)),
        dict(league.teams.exclude(badge=None).order_by().values_list("pk", "badge")),
    )
