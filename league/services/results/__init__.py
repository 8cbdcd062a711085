"""Everything that is decided about a result, whichever door it comes in by."""

from league.services.results.card_checks import checked_card
from league.services.results.cards import Card, CardGame
from league.services.results.friendlies import record_friendly, remove_friendly
from league.services.results.photos import MAX_BYTES, cleaned
from league.services.results.revisions import Draft, append, chunks
from league.services.results.sending import (
    Submission,
    confirm_result,
    confirm_unanswered_cards,
    dispute_result,
    is_party_to,
    record_result,
    record_results,
    restore_result,
)

__all__ = [
    "MAX_BYTES",
    "Card",
    "CardGame",
    "Draft",
    "Submission",
    "append",
    "checked_card",
    "chunks",
    "cleaned",
    "confirm_result",
    "confirm_unanswered_cards",
    "dispute_result",
    "is_party_to",
    "record_friendly",
    "record_result",
    "record_results",
    "remove_friendly",
    "restore_result",
]
