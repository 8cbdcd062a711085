"""The columns of a season's workbook that are simply a model's fields, for writing it and for reading it."""

from typing import Any

from django.db.models import Field, Model

from league.models import Adjustment, Competition, Entry, Event, Round, Season

# Names have columns of their own. A workbook can go into an open season only, and no clock is running in it.
LEFT_OUT: dict[type[Model], tuple[str, ...]] = {
    Season: ("name", "is_closed", "is_guessed"),
    Competition: ("name",),
    Round: ("number", "clock_ends_at"),
    Entry: ("name", "plain_name", "is_guessed"),
    Adjustment: (),
    Event: (),
}
DETAILS = ("table", "takes_losers", "reason", "is_rearranged")
PARTNERS = ("home_partner", "away_partner")
LINKS = ("home_from", "away_from", "first_leg")
SEATS = ("home_player_1", "home_player_2", "away_player_1", "away_player_2")


def plain_fields(model: type[Model]) -> list["Field[Any, Any]"]:
    """Found from the model, so that a new rule of scoring travels without being listed here."""
    return [
        field
        for field in model._meta.concrete_fields
        if not (field.primary_key or field.is_relation or field.name in LEFT_OUT[model])
    ]
