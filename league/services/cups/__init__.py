"""Cups and tournament days."""

from league.services.cups.clock import set_clock
from league.services.cups.correcting import correct_tie
from league.services.cups.entrants import (
    add_entrants,
    change_entrant,
    check_in,
    remove_entrant,
    seed_by_rating,
)
from league.services.cups.events import (
    across_tables,
    appoint_scorer,
    finish,
    revoke_scorers,
    save_event,
    shuffled,
    usual_rules,
)
from league.services.cups.groups import make_groups, undo_groups
from league.services.cups.knockouts import draw_round, undo_draw
from league.services.cups.names import BETWEEN_PARTNERS, SPANISH_AND
from league.services.cups.pairing import pair_round, undo_round, work_out_pairing
from league.services.cups.planning import plan_rounds
from league.services.cups.qualifying import Level, LevelAtTheCut, qualify
from league.services.cups.removing import delete_event
from league.services.cups.replacing import replace_entrant, replace_partner
from league.services.cups.rounds import arrange_round
from league.services.cups.slips import SentSlip, SlipReply, enter_slip
from league.services.cups.swapping import swap_entrants

__all__ = [
    "BETWEEN_PARTNERS",
    "SPANISH_AND",
    "Level",
    "LevelAtTheCut",
    "SentSlip",
    "SlipReply",
    "across_tables",
    "add_entrants",
    "appoint_scorer",
    "arrange_round",
    "change_entrant",
    "check_in",
    "correct_tie",
    "delete_event",
    "draw_round",
    "enter_slip",
    "finish",
    "make_groups",
    "pair_round",
    "plan_rounds",
    "qualify",
    "remove_entrant",
    "replace_entrant",
    "replace_partner",
    "revoke_scorers",
    "save_event",
    "seed_by_rating",
    "set_clock",
    "shuffled",
    "swap_entrants",
    "undo_draw",
    "undo_groups",
    "undo_round",
    "usual_rules",
    "work_out_pairing",
]
