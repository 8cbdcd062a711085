"""The games that ratings are worked out from."""

from collections import defaultdict
from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from datetime import date, datetime
from itertools import chain
from operator import itemgetter
from typing import Any

from django.db.models import Exists, Min, OuterRef, Q, QuerySet

from games import RULE_SETS
from league.competition.matches import Side
from league.competition.meaning import Meaning
from league.competition.ratings import RatedGame
from league.models import Appearance, Entry, Fixture, Game, Job, League, Lineup, Team
from league.models.fixtures import FixtureQuerySet
from league.models.results import Step
from league.queries.match_lists import midnight
from league.queries.played import meanings, played_matches

# The day, the time, the round, the fixture and the game.
When = tuple[date, float, int, int, int]
Played = tuple[Any, Meaning[int]]

# The first revision's date stands in for a missing one, so that a correction keeps its place.
_ENTERED = Min("revisions__created_at", filter=~Q(revisions__step=Step.NEW_SIDES))
_WHEN = ("starts_at", "round__night", "round__number", "entered")


def are_stale(league: League) -> bool:
    newest = league.jobs.filter(kind=Job.Kind.RATINGS).first()
    return newest is not None and newest.state != Job.State.DONE


def games_by_day(league: League, since: date = date.min) -> dict[date, list[RatedGame]]:
    """Oldest first. Where a card names no players, a match between singles or pairs is one game."""
    fixtures = Fixture.objects.of(league)
    if since > date.min:  # they are looked for once, and not by each query below
        recent = fixtures.filter(_perhaps_since(league, since), result__isnull=False).order_by()
        fixtures = Fixture.objects.filter(pk__in=list(recent.values_list("pk", flat=True)))
    friendlies = _games(league.games.filter(played_on__gte=since), {}, league)
    days = defaultdict(list)
    for (day, *_), game in sorted(chain(friendlies, _in_matches(fixtures, league)), key=itemgetter(0)):
        if day >= since:
            days[day].append(game)
    return days


def first_day(league: League, fixture_ids: Collection[int], game_ids: Collection[int]) -> date:
    """The earliest on which these matches, which have revisions, and these friendlies are rated."""
    days: list[date] = []
    if fixture_ids:
        matches = Fixture.objects.filter(pk__in=fixture_ids).annotate(entered=_ENTERED).order_by()
        days += [_when(match, league)[0] for match in matches.values_list("pk", *_WHEN, named=True)]
    if game_ids:
        days += filter(None, Game.objects.filter(pk__in=game_ids).values_list("played_on", flat=True))
    return min(days, default=date.min)


def _perhaps_since(league: League, day: date) -> Q:
    """`_when` as a filter, which may let through too many."""
    start = midnight(league, day)
    undated = Q(round__night__gte=day) | Q(round__night=None, latest__created_at__gte=start)
    return Q(starts_at__gte=start) | Q(undated, starts_at=None)


def _in_matches(fixtures: FixtureQuerySet, league: League) -> Iterator[tuple[When, RatedGame]]:
    matches = _matches(fixtures)
    games = Game.objects.filter(result__in=fixtures.values("result"))
    carded = yield from _games(games, matches, league)
    yield from _bare_scores(league, fixtures, [match for pk, match in matches.items() if pk not in carded])


def _games(
    games: QuerySet[Game], matches: Mapping[int, Played], league: League
) -> Generator[tuple[When, RatedGame], None, set[int]]:
    """Returns the fixtures whose cards name players."""
    seated: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for game, side, player in Appearance.objects.filter(game__in=games).values_list("game", "side", "player"):
        seated[game][side].append(player)

    carded = set()
    rows: Any = games.values_list("pk", "result__fixture", "played_on", "winner", "record", "is_conceded")
    unrated = _beside_dominoes(games)
    for pk, fixture, played_on, winner, record, conceded in rows:
        sides = seated.get(pk, {})
        if conceded or len(sides) > 1:
            carded.add(fixture)
        unfinished = winner is None and record
        if conceded or unfinished or pk in unrated or len(sides) < 2 or not (played_on or fixture in matches):
            continue
        if winner is None or winner in sides:
            when = (played_on, 0, 0, 0) if played_on else _when(matches[fixture][0], league)
            won = None if winner is None else list(sides).index(winner)
            yield (*when, pk), RatedGame(list(sides.values()), won)
    return carded


def _beside_dominoes(games: QuerySet[Game]) -> set[int]:
    """Those in a section, such as Darts, that has no game of dominoes while another on its card has."""
    rows = list(games.exclude(section="").order_by().values_list("pk", "result", "section", "rules"))
    dominoes = defaultdict(set)
    for _pk, result, section, rules in rows:
        if rules in RULE_SETS:
            dominoes[result].add(section)
    return {
        pk for pk, result, section, _rules in rows if dominoes[result] and section not in dominoes[result]
    }


def _matches(fixtures: FixtureQuerySet) -> dict[int, Played]:
    """Those that name their players, and whose play stands."""
    named = Exists(Game.objects.filter(result=OuterRef("result"))) | ~Q(home__team__kind=Team.Kind.SQUAD)
    among = list(fixtures.order_by().values_list("competition", flat=True).distinct())
    played = played_matches(among).filter(named, pk__in=fixtures).annotate(entered=_ENTERED)
    rows = meanings(played, *_WHEN, "home_partner", "away_partner", in_sections=False)
    return {row.pk: (row, meaning) for row, _whole, meaning in rows}


def _when(match: Any, league: League) -> tuple[date, float, int, int]:
    start: datetime | None = match.starts_at or (None if match.round__night else match.entered)
    day = start.astimezone(league.zone).date() if start else match.round__night
    return day, start.timestamp() if start else 0, match.round__number or 0, match.pk


def _bare_scores(
    league: League, fixtures: FixtureQuerySet, matches: Sequence[Played]
) -> Iterator[tuple[When, RatedGame]]:
    if not matches:
        return
    entries = Entry.objects.filter(competition__in={match.competition for match, _ in matches})
    lineups = Lineup.objects.filter(fixture__in=fixtures)
    teams = dict(entries.values_list("pk", "team"))
    former = {(row.fixture_id, row.entry_id): row.team_id for row in lineups}
    members = defaultdict(list)
    playing = league.teams.filter(Q(pk__in=entries.values("team")) | Q(pk__in=lineups.values("team")))
    for team, player in playing.filter(members__isnull=False).values_list("pk", "members"):
        members[team].append(player)
    for match, meaning in matches:
        home, away = (
            [player for e in side if e for player in members[former.get((match.pk, e), teams[e])]]
            for side in ((match.home, match.home_partner), (match.away, match.away_partner))
        )
        if home and away and set(home).isdisjoint(away):
            winner = None if meaning.winner is None else int(meaning.winner is Side.AWAY)
            yield (*_when(match, league), 0), RatedGame([home, away], winner)
