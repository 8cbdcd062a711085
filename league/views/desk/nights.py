"""Saving a team or a division, whose matches follow a new night."""

from collections.abc import Callable
from copy import deepcopy
from typing import TypeVar

from django.utils.translation import ngettext

from league.dates import written_date
from league.models import Competition, Fixture, Team
from league.queries.clashes import kept_free
from league.services.home_nights import changes_night
from league.services.transaction import Actor, rehearsal

Row = TypeVar("Row", Competition, Team)


def what_would_move(row: Row, save: Callable[[Row], list[Fixture]], by: Actor) -> list[str]:
    """For a preview. It is empty unless published matches would move."""
    if not changes_night(row):
        return []
    moved: list[Fixture]
    with rehearsal():
        moved = [fixture for fixture in save(deepcopy(row)) if not fixture.is_bye]
    if not moved:
        return []
    first = min(fixture.starts_at for fixture in moved if fixture.starts_at).astimezone(by.league.zone)
    words = ngettext(
        "%(count)d match that is already published moves, to %(start)s.",
        "%(count)d matches that are already published move. The first will be on %(start)s.",
        len(moved),
    )
    about = {"count": len(moved), "start": written_date(first, "l j F Y, H:i")}
    return [words % about, *kept_free(moved, by.league)]
