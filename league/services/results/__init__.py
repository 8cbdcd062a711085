"""Everything that is decided about a result, whichever door it comes in by."""

from league.services.results.answering import (
    confirm_result,
    confirm_unanswered_cards,
    dispute_result,
    restore_result,
    why_not_confirmable,
    withdraw_result,
)
from league.services.results.card_checks import as_scored, checked_card
from league.services.results.cards import Card, CardGame, Newcomer, Seat
from league.services.results.completing import completed
from league.services.results.doubts import doubts_in, odd_score
from league.services.results.fixture_checks import check_current, load_fixtures, side_of
from league.services.results.friendlies import record_friendly, remove_friendly
from league.services.results.game_checks import checked_game
from league.services.results.imported import (
    NO_RESULT,
    counts_already,
    store_imported,
    weigh_imported,
    wind_back,
    without_imported,
)
from league.services.results.records import Refereed, refereed
from league.services.results.revisions import Draft, chunks
from league.services.results.sending import doubts_about, record_result, record_results
from league.services.results.submissions import Effect, Reply, Submission
from league.services.results.weighing import is_settled

__all__ = [
    "NO_RESULT",
    "Card",
    "CardGame",
    "Draft",
    "Effect",
    "Newcomer",
    "Refereed",
    "Reply",
    "Seat",
    "Submission",
    "as_scored",
    "check_current",
    "checked_card",
    "checked_game",
    "chunks",
    "completed",
    "confirm_result",
    "confirm_unanswered_cards",
    "counts_already",
    "dispute_result",
    "doubts_about",
    "doubts_in",
    "is_settled",
    "load_fixtures",
    "odd_score",
    "record_friendly",
    "record_result",
    "record_results",
    "refereed",
    "remove_friendly",
    "restore_result",
    "side_of",
    "store_imported",
    "weigh_imported",
    "why_not_confirmable",
    "wind_back",
    "withdraw_result",
    "without_imported",
]
