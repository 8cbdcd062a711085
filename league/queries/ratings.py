"""The games that ratings are worked out from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any

from django.db.models import Min, Q

from league.competition.matches import Side
from league.competition.meaning import Meaning
from league.competition.ratings import RatedGame
from league.models import Appearance, Competition, Entry, Job, League, Lineup, Team
from league.models.results import Step
from league.queries.played import meanings, played_matches

# The day, the time, the round, the fixture and the game.
When = tuple[date, float, int, int, int]
Played = tuple[Any, Meaning[int]]


def are_stale(league: League) -> bool:
    newest = league.jobs.filter(kind=Job.Kind.RATINGS).first()
    return newest is not None and newest.state != Job.State.DONE


def rated_games(league: League) -> Iterator[tuple[When, RatedGame]]:
    """Where a card names no players, a match between singles or pairs is one game between them."""
    matches = _matches(league)
    seated: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    counting = league.games.counting()
    for game, side, player in Appearance.objects.filter(game__in=counting).values_list(
        "game", "side", "player"
    ):
        seated[game][side].append(player)

    carded = set()
    rows: Any = counting.values_list("pk", "result__fixture", "played_on", "winner", "record", "is_conceded")
    for pk, fixture, played_on, winner, record, conceded in rows:
        sides = seated.get(pk, {})
        if conceded or len(sides) > 1:
            carded.add(fixture)
        unfinished = winner is None and record
        if conceded or unfinished or len(sides) < 2 or not (played_on or fixture in matches):
            continue
        if winner is None or winner in sides:
            when = (played_on, 0, 0, 0) if played_on else _when(matches[fixture][0], league)
            won = None if winner is None else list(sides).index(winner)
            yield (*when, pk), RatedGame(list(sides.values()), won)
    yield from _bare_scores(league, [match for pk, match in matches.items() if pk not in carded])


def _matches(league: League) -> dict[int, Played]:
    """Those that name their players, and whose play stands."""
    named = Q(result__games__isnull=False) | ~Q(home__team__kind=Team.Kind.SQUAD)
    played = played_matches(Competition.objects.filter(season__league=league)).of(league).filter(named)
    # The first revision's date stands in for a missing one, so that a correction keeps its place.
    entered = Min("revisions__created_at", filter=~Q(revisions__step=Step.NEW_SIDES))
    columns = ("starts_at", "round__night", "round__number", "entered", "home_partner", "away_partner")
    return {row.pk: (row, meaning) for row, meaning in meanings(played.annotate(entered=entered), *columns)}


def _when(match: Any, league: League) -> tuple[date, float, int, int]:
    start: datetime | None = match.starts_at or (None if match.round__night else match.entered)
    day = start.astimezone(league.zone).date() if start else match.round__night
    return day, start.timestamp() if start else 0, match.round__number or 0, match.pk


def _bare_scores(league: League, matches: Sequence[Played]) -> Iterator[tuple[When, RatedGame]]:
    if not matches:
        return
    members = defaultdict(list)
    for team, player in league.teams.filter(members__isnull=False).values_list("pk", "members"):
        members[team].append(player)
    teams = dict(Entry.objects.filter(team__league=league).values_list("pk", "team"))
    former = {
        (row.fixture_id, row.entry_id): row.team_id for row in Lineup.objects.filter(team__league=league)
    }
    for match, meaning in matches:
        home, away = (
            [player for e in entries if e for player in members[former.get((match.pk, e), teams[e])]]
            for entries in ((match.home, match.home_partner), (match.away, match.away_partner))
        )
        if home and away and set(home).isdisjoint(away):
            winner = None if meaning.winner is None else int(meaning.winner is Side.AWAY)
            yield (*_when(match, league), 0), RatedGame([home, away], winner)
