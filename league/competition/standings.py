"""The table: a pure function of the results."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Generic, NamedTuple

from league.competition.matches import Match, Side, Team
from league.competition.meaning import Verdict
from league.competition.numbers import ZERO
from league.competition.points import Outing, PointsScheme
from league.competition.ranking import Ranking
from league.competition.tiebreaks import DEFAULT_TIEBREAKS, TIEBREAKS, Field, is_head_to_head, total

SHOWN_TO = Decimal("0.0001")


class Lead(NamedTuple):
    """Why a team is above the next, which has the same points, or average."""

    criterion: str
    ours: Decimal | None
    theirs: Decimal | None


@dataclass(frozen=True, kw_only=True)
class Row(Generic[Team]):
    position: int
    team: Team
    form: tuple[Verdict, ...]
    scored: Decimal
    against: Decimal
    games_won: Decimal
    games_lost: Decimal
    points: Decimal
    average: Decimal | None  # of points for each match, in a table that is ranked by it
    adjustment: Decimal
    # None for a ratio with nothing against, and for a head-to-head that was not needed.
    tiebreaks: Mapping[str, Decimal | None]
    # "points", "average", "playoff" or a tie-break's code; None where the place is shared.
    placed_by: str | None
    lead: Lead | None

    def figures(self) -> dict[str, int | Decimal]:
        """The columns that every table has, under the names that CSV and JSON give them."""
        return {
            "played": len(self.form),
            "won": self.form.count("won"),
            "drawn": self.form.count("drawn"),
            "lost": self.form.count("lost"),
            "for": self.scored,
            "against": self.against,
            "points": self.points,
            **({} if self.average is None else {"average": self.average}),
        }


def standings(
    matches: Iterable[Match[Team]], *, scheme: PointsScheme | None = None, **terms: Any
) -> list[Row[Team]]:
    """The `terms` are those of `ranked`."""
    scheme = scheme or PointsScheme()
    return ranked((outing for match in matches for outing in scheme.outings(match)), **terms)


def ranked(
    played: Iterable[Outing[Team]],
    *,
    teams: Iterable[Team] = (),
    tiebreaks: Sequence[str] = DEFAULT_TIEBREAKS,
    adjustments: Mapping[Team, Decimal] | None = None,
    playoff_places: Mapping[Team, int] | None = None,
    target: int | None = None,
    rank_by: str = "points",
    side: Side | None = None,
    absent: Container[Team] = (),
) -> list[Row[Team]]:
    """Rank `teams` and any others that have played. Teams that share a place keep the order they came in.

    With a `side`, only each team's matches at home, or away, are counted. The `absent` come last.
    """
    adjusted = adjustments or {}
    outings = _by_team(played, teams)
    if side:
        outings = {team: [each for each in own if each.side is side] for team, own in outings.items()}
    field = _field(outings, adjusted, target, rank_by, absent)
    ranking = Ranking(outings, field, tiebreaks, playoff_places or {})
    placed = ranking.positions()
    order = list(placed)

    rows: list[Row[Team]] = []
    for index, team in enumerate(order):
        above, below = order[index - 1 : index] if index else [], order[index + 1 : index + 2]
        rows.append(
            Row(
                position=placed[team],
                team=team,
                form=tuple(outing.verdict for outing in outings[team]),
                scored=total(outing.scored for outing in outings[team]),
                against=total(outing.against for outing in outings[team]),
                games_won=total(outing.games_won for outing in outings[team]),
                games_lost=total(outing.games_lost for outing in outings[team]),
                points=field.points[team],
                average=(_shown(ranking.trails[team][0].figure) or ZERO) if rank_by == "average" else None,
                adjustment=adjusted.get(team, ZERO),
                tiebreaks={code: _figure(code, team, outings[team], field, ranking) for code in tiebreaks},
                placed_by=_placed_by(team, above + below, ranking),
                lead=_lead(team, below[0], ranking) if below else None,
            )
        )
    return rows


def positions(
    outings: Iterable[Outing[Team]],
    *,
    teams: Iterable[Team],
    tiebreaks: Sequence[str],
    adjustments: Mapping[Team, Decimal],
    playoff_places: Mapping[Team, int],
    target: int | None,
    rank_by: str = "points",
    absent: Container[Team] = (),
) -> dict[Team, int | None]:
    """Just the order of `ranked`, for ranking the same matches often. None until a team has played."""
    own = _by_team(outings, teams)
    ranking = Ranking(own, _field(own, adjustments, target, rank_by, absent), tiebreaks, playoff_places)
    return {team: position if own[team] else None for team, position in ranking.positions().items()}


def _by_team(outings: Iterable[Outing[Team]], teams: Iterable[Team]) -> dict[Team, list[Outing[Team]]]:
    own: dict[Team, list[Outing[Team]]] = defaultdict(list, {team: [] for team in teams})
    for outing in outings:
        own[outing.team].append(outing)
    return dict(own)


def _field(
    outings: Mapping[Team, Sequence[Outing[Team]]],
    adjustments: Mapping[Team, Decimal],
    target: int | None,
    rank_by: str,
    absent: Container[Team],
) -> Field:
    points = {
        team: total([o.points for o in own]) + adjustments.get(team, ZERO) for team, own in outings.items()
    }
    return Field(points, target, rank_by, absent)


def _figure(
    code: str, team: Team, outings: Sequence[Outing[Team]], field: Field, ranking: Ranking[Team]
) -> Decimal | None:
    if is_head_to_head(code):
        return next((step.figure for step in ranking.trails[team] if step.criterion == code), None)
    return _shown(TIEBREAKS[code](outings, field))


def _placed_by(team: Team, neighbours: list[Team], ranking: Ranking[Team]) -> str | None:
    """The last criterion that it took to part the team from both its neighbours."""
    deepest = 0
    for other in neighbours:
        depth = ranking.parting(team, other)
        if depth is None:
            return None
        deepest = max(deepest, depth)
    return ranking.trails[team][deepest].criterion


def _lead(team: Team, below: Team, ranking: Ranking[Team]) -> Lead | None:
    depth = ranking.parting(team, below)
    if not depth:
        return None
    ours, theirs = ranking.trails[team][depth], ranking.trails[below][depth]
    if ours.criterion == "playoff":
        return Lead("playoff", None, None)
    return Lead(ours.criterion, _shown(ours.figure), _shown(theirs.figure))


def _shown(figure: Decimal) -> Decimal | None:
    return figure.quantize(SHOWN_TO) if figure.is_finite() else None
