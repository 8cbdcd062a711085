"""The sections and the kinds of game that a season's averages can be narrowed to."""

from typing import NamedTuple

from league.competition.cards import KINDS
from league.models import Game, League, Season
from league.queries.played import FIXTURE, in_order

A_SIDE = {kind: players for players, kind in KINDS.items()}


class Choices(NamedTuple):
    """Each is empty where there would be nothing to choose between."""

    sections: list[str]
    a_side: list[int]
    played: set[tuple[str, int | None]]  # each section with each of its kinds


def choices_in(league: League, season: Season | None) -> Choices:
    """From the games that count, as a card format may have changed since. With no season, the friendlies."""
    games = (
        Game.objects.filter(**{f"{FIXTURE}competition__season": season})
        if season
        else league.games.filter(result=None)
    )
    played = set(games.order_by().values_list("section", "a_side").distinct())
    sections, a_side = in_order(name for name, _ in played), sorted({n for _, n in played if n})
    return Choices(
        [name for name in sections if name] if len(sections) > 1 else [],
        a_side if len(a_side) > 1 else [],
        played,
    )


def sections_in(league: League, season: Season | None) -> list[str]:
    """All that may be asked for: those that have been played, and those of its cards that are yet to be."""
    to_play = (name for each in (season.competitions.all() if season else ()) for name in each.card.sections)
    return in_order([*to_play, *(name for name, _ in choices_in(league, season).played if name)])


def section_called(asked: str, sections: list[str]) -> str | None:
    """Whatever its case, unless two divisions spell it differently."""
    alike = (name for name in sections if name.casefold() == " ".join(asked.split()).casefold())
    return asked if asked in sections else next(alike, None)
