"""What is derived from results: tables, brackets and ratings."""

from league.services.standings.brackets import LaterTiesPlayed
from league.services.standings.ratings import mark_ratings_stale, names_players, work_out_ratings
from league.services.standings.tables import mark_stale, rebuild_table, ring_for_stale_tables

__all__ = [
    "LaterTiesPlayed",
    "mark_ratings_stale",
    "mark_stale",
    "names_players",
    "rebuild_table",
    "ring_for_stale_tables",
    "work_out_ratings",
]
