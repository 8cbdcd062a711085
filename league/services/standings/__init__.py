"""What is derived from results: tables, brackets and ratings."""

from league.services.standings.brackets import LaterTiesPlayed
from league.services.standings.ratings import mark_ratings_stale, names_players, work_out_ratings
from league.services.standings.tables import enqueue_stale_tables, mark_stale, rebuild_table

__all__ = [
    "LaterTiesPlayed",
    "enqueue_stale_tables",
    "mark_ratings_stale",
    "mark_stale",
    "names_players",
    "rebuild_table",
    "work_out_ratings",
]
