"""Entry forms, and the requests to enter that come in by them."""

from league.services.entering.accepting import Batch, accept, accept_in_order
from league.services.entering.forms import remove_entry_form, save_entry_form
from league.services.entering.requests import (
    ask_to_enter,
    correct_request,
    decline,
    delete_requests,
    put_back,
)

__all__ = [
    "Batch",
    "accept",
    "accept_in_order",
    "ask_to_enter",
    "correct_request",
    "decline",
    "delete_requests",
    "put_back",
    "remove_entry_form",
    "save_entry_form",
]
