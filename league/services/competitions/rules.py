"""A competition itself: its name, its card and its points."""

from collections.abc import Iterable

from league.models import Competition
from league.services.rows import save
from league.services.transaction import Actor, check_open, write


@write()
def save_competition(*, competition: Competition, by: Actor) -> None:
    check_open(competition.season)
    save(competition, by=by)


@write()
def save_competitions(*, competitions: Iterable[Competition], by: Actor) -> None:
    for competition in competitions:
        save_competition(competition=competition, by=by)
