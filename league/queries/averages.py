"""Players and pairs, ranked by the share of their games that they won."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from math import ceil
from typing import Any, NamedTuple

from django.db.models import Case, F, Q, QuerySet, When

from league.models import Competition, Entry, League, Season, Team
from league.queries.played import FIXTURE, Named, Tally, seats, tallied, with_others

# Unless a minimum is given, a place takes this share of the most games that anyone has played.
QUALIFYING_SHARE = 1 / 3


@dataclass(frozen=True)
class Scope:
    """The games of a season, or of one competition or team in it. With no season, the friendlies."""

    league: League
    season: Season | None
    competition: Competition | None = None
    team: Team | None = None

    def competitions(self) -> QuerySet[Competition]:
        in_season = Competition.objects.filter(season=self.season)
        return in_season.filter(pk=self.competition.pk) if self.competition else in_season


class Average(NamedTuple):
    position: int
    players: tuple[Named, ...]
    teams: list[Named]
    tally: Tally


class Averages(NamedTuple):
    minimum: int
    rows: list[Average]


def player_averages(scope: Scope, minimum: int | None = None) -> Averages:
    return _averages(_seats(scope).filter(player__isnull=False), [("player", "name")], scope, minimum)


def pair_averages(scope: Scope, minimum: int | None = None) -> Averages:
    pairs = with_others(_seats(scope)).filter(other_side=F("side"), other__gt=F("player"))
    return _averages(pairs, [("player", "name"), ("other", "other_name")], scope, minimum)


def _seats(scope: Scope) -> QuerySet[Any]:
    """Each with the entry that it played for."""
    games: QuerySet[Any] = seats(scope.competitions()).annotate(
        entry=Case(When(side=0, then=f"{FIXTURE}home"), default=f"{FIXTURE}away")
    )
    if scope.season is None:
        return games.filter(league=scope.league, result=None)
    if scope.team is None:
        return games.filter(**{f"{FIXTURE}competition__in": scope.competitions()})
    entries = scope.team.entries.filter(competition__in=scope.competitions())
    involved = Q(**{f"{FIXTURE}home__in": entries}) | Q(**{f"{FIXTURE}away__in": entries})
    return games.filter(involved, entry__in=entries)


def _averages(rows: QuerySet[Any], who: list[tuple[str, str]], scope: Scope, minimum: int | None) -> Averages:
    entries = Entry.objects.filter(competition__in=scope.competitions(), team__kind=Team.Kind.SQUAD)
    squads = {pk: Named(team, name) for pk, team, name in entries.values_list("pk", "team", "name")}
    totals: dict[tuple[Named, ...], Tally] = defaultdict(Tally)
    teams: dict[tuple[Named, ...], dict[int, Named]] = defaultdict(dict)
    for row in tallied(rows, "entry", *chain(*who)).order_by("entry"):
        players = tuple(Named(row[pk], row[name]) for pk, name in who)
        totals[players] += Tally.of(row)
        if squad := squads.get(row["entry"]):
            teams[players][squad.id] = squad
    if minimum is None:
        minimum = ceil(QUALIFYING_SHARE * max((tally.played for tally in totals.values()), default=1))
    placed = _ranked((players, tally) for players, tally in totals.items() if tally.played >= minimum)
    return Averages(minimum, [row._replace(teams=list(teams[row.players].values())) for row in placed])


def _ranked(totals: Iterable[tuple[tuple[Named, ...], Tally]]) -> list[Average]:
    """Of two with the same share, more wins come first. Level on both, they share a place."""

    def merit(tally: Tally) -> tuple[object, ...]:
        return -tally.share, -tally.won

    rows: list[Average] = []
    in_order = sorted(totals, key=lambda row: (merit(row[1]), [player[::-1] for player in row[0]]))
    for place, (players, tally) in enumerate(in_order, 1):
        level = rows and merit(rows[-1].tally) == merit(tally)
        rows.append(Average(rows[-1].position if level else place, players, [], tally))
    return rows
