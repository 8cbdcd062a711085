"""What is derived from results: tables, brackets and ratings."""

from league.services.standings.brackets import LaterTiesPlayed, advance_brackets
from league.services.standings.ratings import work_out_ratings
from league.services.standings.requests import request_ratings, request_tables
from league.services.standings.tables import enqueue_stale_tables, rebuild_table

__all__ = [
    "LaterTiesPlayed",
    "advance_brackets",
    "enqueue_stale_tables",
    "rebuild_table",
    "request_ratings",
    "request_tables",
    "work_out_ratings",
]
