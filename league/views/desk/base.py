from django.http import Http404

from league.models import Season
from league.services.transaction import Actor


def current_season(by: Actor) -> Season:
    if season := by.league.seasons.current():
        return season
    raise Http404
