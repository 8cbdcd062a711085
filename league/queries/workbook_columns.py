"""The columns of a season's workbook that are simply a model's fields, for writing it and for reading it."""

from typing import Any

from django.db.models import Field, Model

from league.models import Adjustment, Competition, Entry, Event, Round, Season

# Names have columns of their own. A workbook can go into an open season only, and no clock is running in it.
LEFT_OUT: dict[type[Model], tuple[str, ...]] = {
    Season: ("name", "is_closed", "is_guessed"),
    Competition: ("name",),
    Round: ("number", "clock_ends_at"),
    Entry: ("name", "plain_name", "is_guessed", "has_changed_partner"),
    Adjustment: (),
    Event: (),
}
DETAILS = ("table", "takes_losers", "reason", "is_rearranged", "last_table", "loser_at", "number_in_series")
OF_A_CLUB = ("address", "phone", "map_link", "capacity")
PARTNERS = ("home_partner", "away_partner")
PLAYED_AS = ("home_played_as", "away_played_as")  # by a pair that has changed a partner since
LINKS = ("home_from", "away_from", "first_leg")
# Each column's seat. The sides sit alternately, the home side first.
SEATS = {f"{side}_player_{n + 1}": 2 * n + odd for odd, side in enumerate(("home", "away")) for n in range(3)}
# How a card was added up when it was sent, which its format may no longer say.
AS_SENT = ("adds_scores", "home_games", "away_games", "decider", "sections")
SPELL = ("starts_on", "ends_on", "is_approved", "signed_on", "is_exception")


def plain_fields(model: type[Model]) -> list["Field[Any, Any]"]:
    """Found from the model, so that a new rule of scoring travels without being listed here."""
    return [
        field
        for field in model._meta.concrete_fields
        if not (field.primary_key or field.is_relation or field.name in LEFT_OUT[model])
    ]
