"""Seasons: setting one up, its dates and fees, removing it, and starting the next."""

from league.services.seasons.dates import block_date, save_season, set_closed, unblock_date
from league.services.seasons.fees import remove_fee, save_fees
from league.services.seasons.removing import remove_season
from league.services.seasons.rollover import roll_over
from league.services.seasons.setup import changing_night_in_play, set_up_season

__all__ = [
    "block_date",
    "changing_night_in_play",
    "remove_fee",
    "remove_season",
    "roll_over",
    "save_fees",
    "save_season",
    "set_closed",
    "set_up_season",
    "unblock_date",
]
