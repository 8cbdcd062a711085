"""The warnings that stand."""

from collections.abc import Iterable

from league.competition.checks import SeasonWarning, warnings_in
from league.models import Competition, Season
from league.queries.facts import Facts


def warnings_of(season: Season) -> list[SeasonWarning]:
    facts = Facts(season.league, season)
    facts.read_season()
    facts.read_other_seasons()
    facts.read_positions({})
    return warnings_in(facts.season)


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
