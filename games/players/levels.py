"""The computer players by name."""

from collections.abc import Mapping
from types import MappingProxyType

from games.game import Player, random_player
from games.players.hard import hard_player
from games.players.medium import medium_player

LEVELS: Mapping[str, Player] = MappingProxyType(
    {"easy": random_player, "medium": medium_player, "hard": hard_player}
)
