"""Clubs, teams and players, and those who may sign in or hold a key."""

from league.services.people.accounts import (
    accept_invitation,
    give_role,
    operator,
    remove_member,
    sign_in_path,
    user_of_link,
)
from league.services.people.captains import Captaincy, settle_captaincy
from league.services.people.clubs import (
    home_matches_to_come,
    move_home_matches,
    remove,
    save_club,
    save_team,
    update_entries,
)
from league.services.people.duplicates import merge_players
from league.services.people.erasing import erase_player
from league.services.people.exceptions import let_card_stand, set_exceptions
from league.services.people.keys import issue_key, revoke_key
from league.services.people.players import save_player
from league.services.people.registrations import (
    approve,
    drop_signing,
    name_captain,
    register,
    release,
    sign_player,
    sign_players,
)

__all__ = [
    "Captaincy",
    "accept_invitation",
    "approve",
    "drop_signing",
    "erase_player",
    "give_role",
    "home_matches_to_come",
    "issue_key",
    "let_card_stand",
    "merge_players",
    "move_home_matches",
    "name_captain",
    "operator",
    "register",
    "release",
    "remove",
    "remove_member",
    "revoke_key",
    "save_club",
    "save_player",
    "save_team",
    "set_exceptions",
    "settle_captaincy",
    "sign_in_path",
    "sign_player",
    "sign_players",
    "update_entries",
    "user_of_link",
]
