"""The warnings that stand."""

from collections.abc import Iterable

from league.competition.checks import SeasonWarning, warnings_in
from league.models import Competition, Season
from league.queries.facts import Facts


def warnings_of(season: Season) -> list[SeasonWarning]:
    return warnings_in(Facts.stored(season.league, season).season)


def warnings_about(competition: Competition) -> list[SeasonWarning]:
    """Those that name it, or any of its matches."""
    ours = set(competition.fixtures.values_list("pk", flat=True))
    return [
        each
        for each in warnings_of(competition.season)
        if competition.pk in each.ids("division", "cup") or ours.intersection(each.ids("fixture"))
    ]


def warnings_of_all(seasons: Iterable[Season]) -> list[SeasonWarning]:
    """A clash between two of the seasons is given once."""
    found = {tuple(each.faults): each for season in seasons for each in warnings_of(season)}
    return list(found.values())
