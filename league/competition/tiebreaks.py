"""Tie-breaks. Each is a figure worked out from a team's outings, and most rank the higher first."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from games.translation import gettext as _
from league.competition.numbers import HALF, ZERO
from league.competition.points import Outing

DEFAULT_TIEBREAKS = ("difference", "scored")
SWISS_TIEBREAKS = frozenset({"buchholz", "buchholz_cut1", "sonneborn_berger", "effectiveness"})
GAMES_TIEBREAKS = frozenset({"games_won", "games_difference"})
LOWEST_FIRST = frozenset({"forfeits"})

Outings = Sequence[Outing[Any]]


@dataclass(frozen=True)
class Field:
    """What a tie-break may need to know beyond the team's own matches."""

    points: Mapping[Any, Decimal]
    target: int | None = None
    rank_by: str = "points"
    absent: Container[Any] = ()  # entered, but never drawn to play

    def opponent_points(self, outing: Outing[Any]) -> Decimal:
        """A bye is an opponent on the entrant's own points."""
        return self.points[outing.team if outing.opponent is None else outing.opponent]


def total(figures: Iterable[Decimal]) -> Decimal:
    return sum(figures, ZERO)


def match_points(outings: Outings, field: Field) -> Decimal:
    return total(outing.points for outing in outings)


def scored(outings: Outings, field: Field) -> Decimal:
    return total(outing.scored for outing in outings)


def difference(outings: Outings, field: Field) -> Decimal:
    return total(outing.scored - outing.against for outing in outings)


def ratio(outings: Outings, field: Field) -> Decimal:
    against = total(outing.against for outing in outings)
    return scored(outings, field) / against if against else Decimal("Infinity")


def wins(outings: Outings, field: Field) -> Decimal:
    return Decimal(sum(outing.verdict == "won" for outing in outings))


def games_won(outings: Outings, field: Field) -> Decimal:
    return total(outing.games_won for outing in outings)


def games_difference(outings: Outings, field: Field) -> Decimal:
    return total(outing.games_won - outing.games_lost for outing in outings)


def forfeits(outings: Outings, field: Field) -> Decimal:
    return Decimal(sum(outing.is_forfeit for outing in outings))


def buchholz(outings: Outings, field: Field) -> Decimal:
    return total(map(field.opponent_points, outings))


def buchholz_cut1(outings: Outings, field: Field) -> Decimal:
    return total(sorted(map(field.opponent_points, outings))[1:])


def sonneborn_berger(outings: Outings, field: Field) -> Decimal:
    weights = {"won": Decimal(1), "drawn": HALF, "lost": ZERO}
    return total(weights[outing.verdict] * field.opponent_points(outing) for outing in outings)


def effectiveness(outings: Outings, field: Field) -> Decimal:
    return total(_effect(outing, field.target) for outing in outings)


def _effect(outing: Outing[Any], target: int | None) -> Decimal:
    if outing.opponent is None:
        return HALF * (target or 0) if outing.margin is None else outing.margin
    low, high = sorted((outing.scored, outing.against))
    margin = target - low if target and low < target <= high else high - low
    if not high:  # a walkover is worth as much as a bye
        margin = HALF * (target or 0)
    return {"won": margin, "drawn": ZERO, "lost": -margin}[outing.verdict]


TIEBREAKS: Mapping[str, Callable[[Outings, Field], Decimal]] = {
    "difference": difference,
    "scored": scored,
    "ratio": ratio,
    "wins": wins,
    "games_won": games_won,
    "games_difference": games_difference,
    "forfeits": forfeits,
    "h2h_points": match_points,
    "h2h_difference": difference,
    "h2h_scored": scored,
    "buchholz": buchholz,
    "buchholz_cut1": buchholz_cut1,
    "sonneborn_berger": sonneborn_berger,
    "effectiveness": effectiveness,
}


def is_head_to_head(code: str) -> bool:
    """Whether the tie-break looks only at the matches between the teams that are level."""
    return code.startswith("h2h_")


def check_tiebreaks(codes: Sequence[str]) -> None:
    for code in codes:
        if code not in TIEBREAKS:
            message = _("There is no tie-break called “%(code)s”. Choose from %(codes)s.")
            raise ValueError(message % {"code": code, "codes": ", ".join(TIEBREAKS)})
        if codes.count(code) > 1:
            raise ValueError(_("The tie-break “%(code)s” is listed twice.") % {"code": code})
