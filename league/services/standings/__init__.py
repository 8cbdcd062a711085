"""What is derived from results: tables, brackets and ratings."""

from league.services.standings.brackets import LaterTiesPlayed, advance_brackets
from league.services.standings.ratings import work_out_ratings
from league.services.standings.requests import outdate_ratings, request_ratings, request_tables
from league.services.standings.tables import rebuild_table, stale_tables

__all__ = [
    "LaterTiesPlayed",
    "advance_brackets",
    "outdate_ratings",
    "rebuild_table",
    "request_ratings",
    "request_tables",
    "stale_tables",
    "work_out_ratings",
]
