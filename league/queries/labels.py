"""Names for a spreadsheet, which has no ids to tell namesakes apart by."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from league.models import Competition, Entry, League, Player, Team
from league.sheets.names import name_key, told_apart

Row = TypeVar("Row", Team, Competition)


def team_labels(entries: Iterable[Entry]) -> dict[int, str]:
    """By the team's id, for a season's entries."""
    return told_apart({entry.team_id: entry.name for entry in sorted(entries, key=lambda entry: -entry.pk)})


def player_labels(players: Iterable[Player]) -> dict[int, str]:
    return told_apart({player.pk: player.name for player in players})


def old_spellings(
    league: League, of: Literal["team", "competition"], rows: Mapping[int, Row]
) -> dict[str, Row]:
    """The names that were merged into any of these rows, unless one of them has that name now."""
    in_use = {name_key(row.name) for row in rows.values()}
    spellings = league.spellings.values_list("name", of)
    return {name: rows[pk] for name, pk in spellings if pk in rows and name_key(name) not in in_use}
