"""The rule sets, as data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Literal

from games import joins, scoring
from games.options import BadRules, squashed
from games.translation import gettext as _
from games.translation import pgettext, pgettext_noop
from games.words import either, quoted

Stuck = Literal["draw", "pass", "discard"]

_ANY_GAME = ("Target", "Set", "Tiles", "Teams", "Lead", "Scoring")
_DRAWING = (*_ANY_GAME, "Reserve", "Free draw")


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    """A game by name. `rules_for` turns one into the `Rules` of a table."""

    name: str
    english_title: str
    rack_sizes: Mapping[int, int]
    """The tiles dealt to each seat, by the number of seats."""
    options: tuple[str, ...]
    """The header keys that may be set."""
    preset: Mapping[str, str] = field(default_factory=dict)
    """The options in which it departs from the plainest game, spelled as in a header."""
    join: Callable[[int], joins.Join] = joins.halves_match
    stuck: Stuck = "pass"
    in_play: scoring.InPlay | None = None
    out: scoring.Award = scoring.opponents_pips
    blocked: scoring.Award | None = scoring.opponents_pips
    """None where nobody wins a block."""
    four_play_in_pairs: bool = False
    both_partners_go_out: bool = False
    exact_target: bool = False

    @property
    def title(self) -> str:
        return pgettext("rule set", self.english_title)

    @property
    def seats(self) -> tuple[int, ...]:
        """The numbers of seats that it can be played with."""
        return tuple(self.rack_sizes)


_MATADOR = RuleSet(
    name="matador",
    english_title=pgettext_noop("rule set", "Matador"),
    rack_sizes={2: 7, 3: 5, 4: 5},
    options=(*_DRAWING, "Five up", "Blind", "Round up"),
    join=joins.halves_add_up,
    stuck="draw",
    blocked=scoring.differences,
)
_BLOCK = RuleSet(
    name="block",
    english_title=pgettext_noop("rule set", "Block"),
    rack_sizes={2: 7},
    options=_ANY_GAME,
    preset={"Lead": "highest"},
    out=scoring.opponents_pips_even_if_level,
    blocked=scoring.opponents_pips_even_if_level,
)
_ALL = (
    _MATADOR,
    replace(
        _MATADOR,
        name="team-matador",
        english_title=pgettext_noop("rule set", "Team Matador"),
        rack_sizes={4: 5},
        preset={"Teams": "yes", "Target": "200"},
    ),
    replace(
        _MATADOR,
        name="five-up-matador",
        english_title=pgettext_noop("rule set", "Five-Up Matador"),
        preset={"Five up": "yes"},
    ),
    replace(
        _MATADOR,
        name="double-nine-matador",
        english_title=pgettext_noop("rule set", "Double-Nine Matador"),
        preset={"Set": "9"},
    ),
    replace(
        _MATADOR,
        name="blind-matador",
        english_title=pgettext_noop("rule set", "Blind Matador"),
        preset={"Blind": "yes"},
    ),
    replace(
        _BLOCK, name="draw", english_title=pgettext_noop("rule set", "Draw"), options=_DRAWING, stuck="draw"
    ),
    _BLOCK,
    RuleSet(
        name="partnership",
        english_title=pgettext_noop("rule set", "Partnership"),
        rack_sizes={4: 7},
        options=(*_ANY_GAME, "Count"),
        preset={"Target": "200"},
        four_play_in_pairs=True,
    ),
    RuleSet(
        name="fives-and-threes",
        english_title=pgettext_noop("rule set", "Fives and Threes"),
        rack_sizes={2: 9, 4: 6},
        options=_ANY_GAME,
        preset={"Target": "61"},
        in_play=scoring.fives_and_threes,
        out=scoring.one_chalk,
        blocked=None,
        four_play_in_pairs=True,
        both_partners_go_out=True,
        exact_target=True,
    ),
)

RULE_SETS: Mapping[str, RuleSet] = MappingProxyType({rule_set.name: rule_set for rule_set in _ALL})

_BY_SQUASHED_NAME = {squashed(name): rule_set for name, rule_set in RULE_SETS.items()}


def rule_set_named(name: str) -> RuleSet:
    if rule_set := _BY_SQUASHED_NAME.get(squashed(name)):
        return rule_set
    message = _("There is no rule set %(name)s. Choose %(names)s.")
    raise BadRules(message % {"name": quoted(name), "names": either(RULE_SETS)})
