"""Where a cup's match is played: at which pub, or at which table in the room."""

from collections.abc import Collection, Sequence

from league.competition.matching import table_numbers
from league.models import Event, Fixture


def venue_for(fixture: Fixture, event: Event) -> int | None:
    if fixture.is_bye:
        return None
    if fixture.round and fixture.round.venue_id:
        return fixture.round.venue_id
    return fixture.home.club_id if fixture.home and not event.in_one_room else None


def give_tables(
    matches: Sequence[Fixture], taken: Collection[int] = (), kept: Collection[int | None] = ()
) -> None:
    for match, table in zip(
        matches, table_numbers(list(map(table_wanted, matches)), taken, kept), strict=True
    ):
        match.table = table


def table_wanted(fixture: Fixture) -> int | None:
    return min((entry.fixed_table for entry in fixture.entries if entry.fixed_table), default=None)
