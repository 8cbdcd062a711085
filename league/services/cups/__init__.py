"""Cups and tournament days."""

from league.services.cups.clock import set_clock
from league.services.cups.entrants import (
    add_entrants,
    change_entrant,
    check_in,
    remove_entrant,
    replace_partner,
    seed_by_rating,
)
from league.services.cups.events import (
    appoint_scorer,
    delete_event,
    revoke_scorers,
    save_event,
    shuffled,
    usual_rules,
)
from league.services.cups.groups import Level, LevelAtTheCut, make_groups, qualify
from league.services.cups.knockouts import correct_tie, draw_round, undo_draw
from league.services.cups.pairing import pair_round, swap_entrants, undo_round, work_out_pairing
from league.services.cups.rounds import arrange_round

__all__ = [
    "Level",
    "LevelAtTheCut",
    "add_entrants",
    "appoint_scorer",
    "arrange_round",
    "change_entrant",
    "check_in",
    "correct_tie",
    "delete_event",
    "draw_round",
    "make_groups",
    "pair_round",
    "qualify",
    "remove_entrant",
    "replace_partner",
    "revoke_scorers",
    "save_event",
    "seed_by_rating",
    "set_clock",
    "shuffled",
    "swap_entrants",
    "undo_draw",
    "undo_round",
    "usual_rules",
    "work_out_pairing",
]
