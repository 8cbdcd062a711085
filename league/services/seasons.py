from league.models import Season
from league.services.writing import Actor, check_open, save, write


@write()
def save_season(*, season: Season, by: Actor) -> None:
    check_open(season)
    save(season, by=by)
