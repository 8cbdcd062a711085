"""Players and pairs, ranked by the share of their games that they won."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, groupby
from math import ceil
from operator import itemgetter
from typing import Any, NamedTuple

from django.db.models import Case, F, Q, QuerySet, When

from league.models import Club, Competition, Entry, League, Season, Team
from league.queries.played import (
    FIXTURE,
    IN_TRIPLES,
    Named,
    Tally,
    in_order,
    named,
    seats,
    tallied,
    with_others,
)

# Unless a minimum is given, a place takes this share of the most games that anyone has played.
QUALIFYING_SHARE = 1 / 3


@dataclass(frozen=True)
class Scope:
    """The games of a season, or of one competition, team or club in it. With no season, the friendlies.

    They may be narrowed to one section of the card, and to games with so many players `a_side`.
    """

    league: League
    season: Season | None
    competition: Competition | None = None
    team: Team | None = None
    section: str | None = None
    a_side: int | None = None
    club: Club | None = None

    @cached_property
    def competitions(self) -> list[int]:
        in_season = Competition.objects.filter(season=self.season).order_by()
        chosen = in_season.filter(pk=self.competition.pk) if self.competition else in_season
        return list(chosen.values_list("pk", flat=True))


class Average(NamedTuple):
    position: int
    players: tuple[Named, ...]
    teams: list[Named]
    tally: Tally


class Averages(NamedTuple):
    minimum: int
    rows: list[Average]


def player_averages(scope: Scope, minimum: int | None = None) -> Averages:
    return _averages(_seats(scope).filter(player__isnull=False), ["player"], scope, minimum)


def squad_tallies(scope: Scope) -> dict[str, dict[Named, Tally]]:
    """By section, everyone who has played in it for the scope's team, in the order of `player_averages`."""
    rows = list(tallied(_seats(scope).filter(player__isnull=False), "section", "player").order_by())
    names, sections = named((row["player"] for row in rows), scope.league.pk), defaultdict(list)
    for row in rows:
        sections[row["section"]].append(Average(0, (names[row["player"]],), [], Tally.of(row)))
    return {
        name: {row.players[0]: row.tally for row in _ranked(sections[name])} for name in in_order(sections)
    }


def pair_averages(scope: Scope, minimum: int | None = None) -> Averages:
    """Two of a triple are not a pair."""
    pairs = with_others(_seats(scope).exclude(IN_TRIPLES)).filter(other_side=F("side"), other__gt=F("player"))
    return _averages(pairs, ["player", "other"], scope, minimum)


def _seats(scope: Scope) -> QuerySet[Any]:
    """Each with the entry that it played for."""
    games: QuerySet[Any] = seats(scope.competitions).annotate(
        entry=Case(When(side=0, then=f"{FIXTURE}home"), default=f"{FIXTURE}away")
    )
    if scope.section is not None:
        games = games.filter(section=scope.section)
    if scope.a_side:
        games = games.filter(a_side=scope.a_side)
    if scope.season is None:
        return games.filter(league=scope.league, result=None)
    if not (whose := {name: row for name in ("team", "club") if (row := getattr(scope, name))}):
        return games.filter(**{f"{FIXTURE}competition__in": scope.competitions})
    entered = Entry.objects.filter(competition__in=scope.competitions, **whose)
    entries = list(entered.order_by().values_list("pk", flat=True))
    involved = Q(**{f"{FIXTURE}home__in": entries}) | Q(**{f"{FIXTURE}away__in": entries})
    return games.filter(involved, entry__in=entries)


def _averages(rows: QuerySet[Any], who: list[str], scope: Scope, minimum: int | None) -> Averages:
    totals: dict[tuple[int, ...], Tally] = {}
    played_for = defaultdict(list)
    groups = tallied(rows, "entry", *who).order_by().values_list("played", "won", "drawn", "entry", *who)
    for row in groups:
        tally, entry, players = Tally(*row[:3]), row[3], row[4:]
        totals[players] = totals[players] + tally if players in totals else tally
        played_for[players].append(entry)
    if minimum is None:
        minimum = ceil(QUALIFYING_SHARE * max((tally.played for tally in totals.values()), default=1))
    totals = {players: tally for players, tally in totals.items() if tally.played >= minimum}
    names, squads = named(chain(*totals), scope.league.pk), _squads(scope)

    def unplaced(players: tuple[int, ...]) -> Average:
        teams = {squads[pk].id: squads[pk] for pk in sorted(squads.keys() & played_for[players])}
        return Average(0, tuple(names[pk] for pk in players), list(teams.values()), totals[players])

    return Averages(minimum, _ranked(map(unplaced, totals)))


def _squads(scope: Scope) -> dict[int, Named]:
    """By entry."""
    entries = Entry.objects.filter(competition__in=scope.competitions, team__kind=Team.Kind.SQUAD)
    return {pk: Named(team, name) for pk, team, name in entries.order_by().values_list("pk", "team", "name")}


def _ranked(unplaced: Iterable[Average]) -> list[Average]:
    """Of two with the same share, more wins come first. Level on both, they share a place."""
    merit = cache(lambda tally: (-tally.share, -tally.won))  # many have the same figures
    merits = [(merit(row.tally), [player[::-1] for player in row.players], row) for row in unplaced]
    rows: list[Average] = []
    for _merit, level in groupby(sorted(merits), itemgetter(0)):
        position = len(rows) + 1
        rows += [Average(position, *row[1:]) for *_, row in level]
    return rows
