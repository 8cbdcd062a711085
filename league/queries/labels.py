"""Names for a spreadsheet, which has no ids to tell namesakes apart by."""

from collections.abc import Iterable

from league.models import Entry, Player
from league.sheets.names import told_apart


def team_labels(entries: Iterable[Entry]) -> dict[int, str]:
    """By the team's id, for a season's entries."""
    return told_apart({entry.team_id: entry.name for entry in sorted(entries, key=lambda entry: -entry.pk)})


def player_labels(players: Iterable[Player]) -> dict[int, str]:
    return told_apart({player.pk: player.name for player in players})
