"""Card formats and points schemes to start from. A competition takes its own copy, and may change it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import chain
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games import RULE_SETS
from league import languages
from league.competition.cards import CardFormat, Line
from league.competition.points import PointsScheme

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words

DEFAULT_GAME = "team-matador"
ANOTHER_GAME = "another"


class Shape(NamedTuple):
    """A card before its game is chosen."""

    label: "Words"
    lines: tuple["Run | Line", ...] = ()
    rules: Mapping[str, Any] = MappingProxyType({})  # the format's other fields

    def card(self, game: str = DEFAULT_GAME) -> CardFormat:
        """`game` is a rule set, or any other game's name. Raises ValueError if it cannot be played so."""
        runs = (each.lines(game) if isinstance(each, Run) else [each] for each in self.lines)
        lines = tuple(chain.from_iterable(runs))
        has_targets = any(line.refereed for line in lines)
        return CardFormat(lines=lines, **{**self.rules, **({} if has_targets else {"caps_scores": False})})

    def makes(self, card: CardFormat, game: str) -> bool:
        """In any language: a card keeps the names that it was given when it was made."""
        for language in languages.NAMES:
            with translation.override(language), suppress(ValueError):
                if self.card(game) == card:
                    return True
        return False


class Run(NamedTuple):
    """So many lines of whichever game is chosen."""

    games: int
    players: int
    best_of: int = 1
    section: "Words" = ""
    target: int | None = None
    game: "Words" = ""  # the name of one that is played whichever is chosen

    def lines(self, game: str) -> list[Line]:
        game = str(self.game) or game
        line: dict[str, Any] = {"name": game}
        if game in RULE_SETS:
            options = {"Target": str(self.target)} if self.target else {}
            line = {"rules": _FOR_PLAYERS.get((game, self.players), game), "options": options}
        return [
            Line(players=self.players, best_of=self.best_of, section=str(self.section), **line)
        ] * self.games


# Some games are for two only, or for four only. These are their nearest kin.
_FOR_PLAYERS = {
    ("team-matador", 1): "matador",
    ("matador", 2): "team-matador",
    ("partnership", 1): "block",
    ("block", 2): "partnership",
    ("draw", 2): "partnership",
}
ABOUT_KIN = _(
    "Pairs play Matador as Team Matador, and Block or Draw as Partnership. "
    "Singles play Team Matador as Matador, and Partnership as Block."
)

_MIXED = (
    Line(players=1, rules="matador"),
    Line(players=1, rules="five-up-matador"),
    Line(players=1, rules="block"),
    Line(players=1, rules="fives-and-threes"),
    Line(players=2, rules="team-matador"),
    Line(players=2, rules="double-nine-matador"),
    Line(players=2, rules="partnership"),
    Line(players=2, rules="fives-and-threes"),
)

_DARTS, _DOMINOES = _("Darts"), _("Dominoes")
_TWO_TABLES = (Run(2, 2, target=100),)
_RACE = {"first_to": 13, "team_size": 6}

USUAL_CARDS = {
    "nine-pairs": Shape(
        _("Nine games of pairs: three pairs a side, all play all"), (Run(9, 2),), {"max_appearances": 3}
    ),
    "singles-and-pairs": Shape(
        _("Six singles and three pairs"), (Run(6, 1), Run(3, 2)), {"max_appearances": 2}
    ),
    "three-tables": Shape(
        _("Three tables of pairs, each best of three"), (Run(3, 2, best_of=3),), {"max_appearances": 1}
    ),
    "mixed-eight": Shape(_("Eight games, each a different kind"), _MIXED, {"max_appearances": 2}),
    "one-pairs": Shape(_("One game of pairs, with its own score"), (Run(1, 2),), {"adds_scores": True}),
    "one-singles": Shape(_("One game of singles, with its own score"), (Run(1, 1),), {"adds_scores": True}),
    "score-only": Shape(_("No card: just the match score")),
}
CARDS = USUAL_CARDS | {
    "darts-and-dominoes": Shape(
        _("Seven games of darts and five of dominoes, with a table for each"),
        (
            Run(4, 1, section=_DARTS, game=_DARTS),
            Run(3, 2, section=_DARTS, game=_DARTS),
            Run(2, 1, section=_DOMINOES),
            Run(3, 2, section=_DOMINOES),
        ),
        {"team_size": 6, "max_singles": 1, "max_pairs": 1},
    ),
    "race-to-13": Shape(_("First to 13 games of 100 points, over two tables"), _TWO_TABLES, _RACE),
    "race-with-bonus": Shape(
        _("First to 13 games of 100 points, over two tables, with a bonus game for a 100–0"),
        _TWO_TABLES,
        _RACE | {"shutout_bonus": True},
    ),
    "race-to-150": Shape(
        _("First to 150 hands, added up over five tables"),
        (Run(5, 2),),
        {"first_to": 150, "adds_scores": True, "team_size": 10},
    ),
    "games-and-points": Shape(
        _("Two games of pairs to 200, with their points added up"),
        (Run(2, 2, target=200),),
        {"adds_scores": True, "caps_scores": True, "team_size": 4, "max_appearances": 1},
    ),
    "triples": Shape(
        _("Three games of triples, of a game that the referee does not know"), (Run(3, 3),), {"team_size": 9}
    ),
}


def across_tables(tables: int) -> Shape:
    return Shape("", (Run(tables, 2),), {"adds_scores": True, "team_size": 2 * tables, "max_appearances": 1})


class Points(NamedTuple):
    label: "Words"
    scheme: PointsScheme
    tiebreaks: tuple[str, ...] = ()  # with none, a competition keeps its own


_EACH_GAME = PointsScheme(per_game=Decimal(1), per_game_counts="games")
_GAMES_ONLY = replace(_EACH_GAME, win=Decimal(0), draw=Decimal(0))

USUAL_SCHEMES = {
    "two-for-a-win": Points(_("2 for a win, 1 for a draw"), PointsScheme()),
    "close-loss": Points(
        _("3 for a win, 1 for losing by one game (4–5)"),
        PointsScheme(win=Decimal(3), close_loss_bonus=Decimal(1)),
    ),
    "win-and-games": Points(
        _("2 for a win plus 1 for each game; a walkover counts as 5–4"),
        replace(_EACH_GAME, walkover_for=Decimal(5), walkover_against=Decimal(4)),
    ),
    "games-only": Points(
        _("1 for each game won; a walkover counts as 6–0"),
        replace(_GAMES_ONLY, walkover_for=Decimal(6)),
    ),
    "walkover-six-nil": Points(
        _("2 for a win, 1 for a draw; a walkover counts as 6–0"), PointsScheme(walkover_for=Decimal(6))
    ),
    "one-for-a-win": Points(
        _("1 for a win, ½ for a draw"), PointsScheme(win=Decimal(1), draw=Decimal("0.5"))
    ),
}
SCHEMES = USUAL_SCHEMES | {
    "games-then-points": Points(
        _("Ranked by games won, and then by the points scored in them"),
        replace(_GAMES_ONLY, won_on="games"),
        ("scored", "difference"),
    ),
}


class Kind(NamedTuple):
    """A kind of league that the usual set-up does not offer until it is asked for."""

    label: "Words"
    cards: tuple[str, ...] = ()  # to choose from, the likeliest first
    points: str = "two-for-a-win"
    game: str = DEFAULT_GAME
    has_nights: bool = False  # so the set-up shows how to give them


KINDS = {
    "two-nights": Kind(_("Divisions or teams with nights of their own"), has_nights=True),
    "darts-and-dominoes": Kind(
        _("Darts and dominoes, with a table for each"), ("darts-and-dominoes",), game="fives-and-threes"
    ),
    "race": Kind(
        _("First to 13 games, or to 150 hands"),
        ("race-to-13", "race-with-bonus", "race-to-150"),
        game="partnership",
    ),
    "games-then-points": Kind(
        _("Teams ranked by games won, and then by points"),
        ("games-and-points",),
        "games-then-points",
        "partnership",
    ),
    "another-game": Kind(
        _("Another game, such as cribbage or bowls, perhaps in triples"),
        ("singles-and-pairs", "triples"),
        game=ANOTHER_GAME,
    ),
}


def game_of(card: CardFormat) -> str:
    """The one to keep when its shape is changed."""
    games = [line.rules for line in card.lines if line.rules] or [line.name for line in card.lines]
    return games[0] if games else DEFAULT_GAME
