"""Dominoes: the rule sets, an engine that plays them, and a referee for their records.

The names exported here are the public interface; the modules behind them may change in any release.
"""

from games.faults import Fault, Illegal
from games.game import Game, Player, Seen, View, deal, play_game, random_player
from games.options import OPTIONS, BadRules
from games.outcomes import Outcome
from games.players.levels import LEVELS
from games.players.medium import Hint, hint
from games.position import Position
from games.record import MAX_BYTES, MAX_HANDS, Record
from games.referee.game import replay
from games.rules import Rules, rules_for
from games.rulesets import RULE_SETS, RuleSet
from games.statements import Discard, Draw, Miss, Move, Pass, Play
from games.tiles import Tile
from games.trail import Step
from games.verdict import MAX_NOTES, HandVerdict, Note, Verdict

__all__ = [
    "LEVELS",
    "MAX_BYTES",
    "MAX_HANDS",
    "MAX_NOTES",
    "OPTIONS",
    "RULE_SETS",
    "BadRules",
    "Discard",
    "Draw",
    "Fault",
    "Game",
    "HandVerdict",
    "Hint",
    "Illegal",
    "Miss",
    "Move",
    "Note",
    "Outcome",
    "Pass",
    "Play",
    "Player",
    "Position",
    "Record",
    "RuleSet",
    "Rules",
    "Seen",
    "Step",
    "Tile",
    "Verdict",
    "View",
    "deal",
    "hint",
    "play_game",
    "random_player",
    "replay",
    "rules_for",
]
