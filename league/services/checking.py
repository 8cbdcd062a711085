"""Asking before a write that would add a warning to a season."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import TypeVar

from league.competition.checks import SeasonWarning, added
from league.languages import in_english
from league.models import Role
from league.queries.warnings import warnings_of_all
from league.services.transaction import Actor, rehearsal, write

Returned = TypeVar("Returned")


class NewWarnings(Exception):
    """The write would add these, and they have not been agreed to. Nothing was stored."""

    def __init__(self, warnings: Sequence[SeasonWarning]) -> None:
        super().__init__(" ".join(map(str, warnings)))
        self.warnings = warnings


def agreement_to(warnings: Sequence[SeasonWarning]) -> str:
    """Stands for their words, so that a yes covers only what was read, in whichever language."""
    with in_english():
        return sha256("\n".join(map(str, warnings)).encode()).hexdigest()


@write(Role.ASSISTANT)
def unless_warned(*, act: Callable[[], Returned], agreed: str, by: Actor) -> Returned:
    """Raises NewWarnings, unless there are none or `agreed` is the agreement to them."""
    returned, warnings = _watched(act, by)
    if warnings and agreed != agreement_to(warnings):
        raise NewWarnings(warnings)
    return returned


@write(Role.ASSISTANT)
def foresee(*, act: Callable[[], Returned], by: Actor) -> tuple[Returned, list[SeasonWarning]]:
    """What `act` would return, and the warnings that it would add. Nothing is kept."""
    with rehearsal():
        return _watched(act, by)


def _watched(act: Callable[[], Returned], by: Actor) -> tuple[Returned, list[SeasonWarning]]:
    seasons = list(by.league.seasons.all())
    before = warnings_of_all(season for season in seasons if not season.is_closed)
    returned = act()
    # Reopening a season adds nothing to it.
    were_closed = [season.pk for season in seasons if season.is_closed]
    after = warnings_of_all(by.league.seasons.filter(is_closed=False).exclude(pk__in=were_closed))
    return returned, added(before, after)
