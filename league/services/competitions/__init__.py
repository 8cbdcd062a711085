"""A competition's rules, who is in it, and adjustments to its table."""

from league.services.competitions.adjustments import adjust, order_level_teams, remove_adjustment
from league.services.competitions.entries import (
    check_kinds,
    enter_teams,
    withdraw,
)
from league.services.competitions.removing import remove_competition, remove_entry
from league.services.competitions.returning import has_been_left_behind
from league.services.competitions.rules import save_competition, save_competitions

__all__ = [
    "adjust",
    "check_kinds",
    "enter_teams",
    "has_been_left_behind",
    "order_level_teams",
    "remove_adjustment",
    "remove_competition",
    "remove_entry",
    "save_competition",
    "save_competitions",
    "withdraw",
]
