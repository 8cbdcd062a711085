"""Card formats and points schemes to start from. A competition takes its own copy, and may change it."""

from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from league.competition.cards import CardFormat, Line
from league.competition.points import PointsScheme

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Words

DEFAULT_GAME = "team-matador"


class Shape(NamedTuple):
    """A card before its game is chosen."""

    label: "Words"
    singles: int = 0
    pairs: int = 0
    best_of: int = 1
    max_appearances: int | None = None
    adds_scores: bool = False
    fixed: tuple[Line, ...] = ()

    def card(self, game: str = DEFAULT_GAME) -> CardFormat:
        lines = [self._line(game, 1)] * self.singles + [self._line(game, 2)] * self.pairs
        return CardFormat(
            lines=(*lines, *self.fixed), max_appearances=self.max_appearances, adds_scores=self.adds_scores
        )

    def _line(self, game: str, players: int) -> Line:
        return Line(players=players, rules=_FOR_PLAYERS.get((game, players), game), best_of=self.best_of)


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

CARDS = {
    "nine-pairs": Shape(
        _("Nine games of pairs: three pairs a side, all play all"), pairs=9, max_appearances=3
    ),
    "singles-and-pairs": Shape(_("Six singles and three pairs"), singles=6, pairs=3, max_appearances=2),
    "three-tables": Shape(
        _("Three tables of pairs, each best of three"), pairs=3, best_of=3, max_appearances=1
    ),
    "mixed-eight": Shape(_("Eight games, each a different kind"), fixed=_MIXED, max_appearances=2),
    "one-pairs": Shape(_("One game of pairs, with its own score"), pairs=1, adds_scores=True),
    "one-singles": Shape(_("One game of singles, with its own score"), singles=1, adds_scores=True),
    "score-only": Shape(_("No card: just the match score")),
}


class Points(NamedTuple):
    label: "Words"
    scheme: PointsScheme


SCHEMES = {
    "two-for-a-win": Points(_("2 for a win, 1 for a draw"), PointsScheme()),
    "close-loss": Points(
        _("3 for a win, 1 for losing by one game (4–5)"),
        PointsScheme(win=Decimal(3), close_loss_bonus=Decimal(1)),
    ),
    "win-and-games": Points(
        _("2 for a win plus 1 for each game; a walkover counts as 5–4"),
        PointsScheme(per_game=Decimal(1), walkover_for=Decimal(5), walkover_against=Decimal(4)),
    ),
    "games-only": Points(
        _("1 for each game won; a walkover counts as 6–0"),
        PointsScheme(win=Decimal(0), draw=Decimal(0), per_game=Decimal(1), walkover_for=Decimal(6)),
    ),
    "walkover-six-nil": Points(
        _("2 for a win, 1 for a draw; a walkover counts as 6–0"), PointsScheme(walkover_for=Decimal(6))
    ),
    "one-for-a-win": Points(
        _("1 for a win, ½ for a draw"), PointsScheme(win=Decimal(1), draw=Decimal("0.5"))
    ),
}
