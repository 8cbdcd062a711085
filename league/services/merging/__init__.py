"""Making one of two teams, or of two divisions, that should never have been two."""

from league.services.merging.divisions import merge_divisions
from league.services.merging.teams import merge_teams

__all__ = ["merge_divisions", "merge_teams"]
