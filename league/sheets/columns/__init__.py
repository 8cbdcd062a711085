"""Which columns of a table of results hold what."""

from league.sheets.columns.checks import check_columns
from league.sheets.columns.contents import GAME_FIELDS
from league.sheets.columns.guessed import from_cells
from league.sheets.columns.headed import from_header
from league.sheets.columns.sections import SECTION_FIELDS

__all__ = ["GAME_FIELDS", "SECTION_FIELDS", "check_columns", "from_cells", "from_header"]
