"""Seasons: setting one up, its dates and fees, and starting the next."""

from league.services.seasons.dates import block_date, save_season, set_closed, unblock_date
from league.services.seasons.fees import remove_fee, save_fees
from league.services.seasons.rollover import roll_over
from league.services.seasons.setup import set_up_season

__all__ = [
    "block_date",
    "remove_fee",
    "roll_over",
    "save_fees",
    "save_season",
    "set_closed",
    "set_up_season",
    "unblock_date",
]
