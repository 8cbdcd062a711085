"""Reads results, teams and players from files as people save them, and writes spreadsheets."""

from league.sheets.limits import MAX_BYTES
from league.sheets.lists import PlayerRow, TeamRow, read_players, read_teams
from league.sheets.problems import ColumnsNeeded, DayOrderNeeded, Place, SheetError, SheetProblem
from league.sheets.results import ResultRow, read_results
from league.sheets.scores import Status
from league.sheets.seasons import SeasonBook, is_season, read_season
from league.sheets.tables import Reading
from league.sheets.writing import write_csv, write_xlsx

__all__ = [
    "MAX_BYTES",
    "ColumnsNeeded",
    "DayOrderNeeded",
    "Place",
    "PlayerRow",
    "Reading",
    "ResultRow",
    "SeasonBook",
    "SheetError",
    "SheetProblem",
    "Status",
    "TeamRow",
    "is_season",
    "read_players",
    "read_results",
    "read_season",
    "read_teams",
    "write_csv",
    "write_xlsx",
]
