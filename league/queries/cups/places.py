"""Where a cup's match is played: at which pub, or at which table in the room."""

from collections.abc import Collection, Mapping, Sequence

from league.competition.matching import table_numbers
from league.models import Event, Fixture


def venue_for(fixture: Fixture, event: Event) -> int | None:
    if fixture.is_bye:
        return None
    if fixture.round and fixture.round.venue_id:
        return fixture.round.venue_id
    return fixture.home.club_id if fixture.home and not event.in_one_room else None


def give_tables(
    matches: Sequence[Fixture],
    event: Event,
    taken: Collection[int] = (),
    kept: Collection[int | None] = (),
    were_at: Mapping[int, int | None] | None = None,
) -> None:
    """`were_at` has, by fixture, the table that its sides should not have to leave."""
    wishes = [table_wanted(match) or (were_at or {}).get(match.pk) for match in matches]
    widths = [_tables_for(match, event) for match in matches]
    for match, table, width in zip(matches, table_numbers(wishes, taken, kept, widths), widths, strict=True):
        match.table, match.last_table = table, table + width - 1 if width > 1 else None


def _tables_for(match: Fixture, event: Event) -> int:
    return len(match.card.lines) if event.table_each_game and match.card.is_a_game_a_table else 1


def table_wanted(fixture: Fixture) -> int | None:
    return min((entry.fixed_table for entry in fixture.entries if entry.fixed_table), default=None)
