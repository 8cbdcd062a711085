"""Keeping the players' ratings in step with their games."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import Any

from django.db.models import Min, Q

from league import doorbell
from league.competition.ratings import RatedGame, rate
from league.models import Appearance, Entry, Fixture, Job, League, Lineup, Rating, Team
from league.models.results import Step
from league.services import jobs
from league.services.card_checks import SCORED
from league.services.writing import Actor, write

# The day, the time, the round, the fixture and the game.
When = tuple[date, float, int, int, int]


def mark_ratings_stale(league: League) -> None:
    """Call this from any service that changes who played whom, when, or who won."""
    # A job that is running may have read the games already, so only one that is waiting will do.
    if not league.jobs.filter(kind=Job.Kind.RATINGS, state=Job.State.WAITING).exists():
        job = Job.objects.create(league=league, kind=Job.Kind.RATINGS)
        doorbell.ring("run_job", job.pk, queue=doorbell.LONG)


def are_stale(league: League) -> bool:
    newest = league.jobs.filter(kind=Job.Kind.RATINGS).first()
    return newest is not None and newest.state != Job.State.DONE


def names_players(fixtures: Sequence[Fixture]) -> bool:
    """Whether a bare score in any of these says who played, as it does for singles and pairs."""
    entries = Entry.objects.filter(competition__in={fixture.competition_id for fixture in fixtures})
    return entries.exclude(team__kind=Team.Kind.SQUAD).exists()


def work_out_ratings(job: Job, report: jobs.Report) -> dict[str, Any]:
    by = jobs.author_of(job)
    _wait_for_writers(by=by)
    dated = sorted(_games(job.league), key=lambda game: game[0])
    rated = rate(game for _, game in dated)
    _store(job=job, ratings=[Rating(player_id=pk, **r._asdict()) for pk, r in rated.items()], by=by)
    return {"games": len(dated), "players": len(rated)}


@write()
def _wait_for_writers(*, by: Actor) -> None:
    """A write that saw this job waiting counts on it, and may not have committed yet."""


@write()
def _store(*, job: Job, ratings: list[Rating], by: Actor) -> None:
    runs = by.league.jobs.filter(kind=Job.Kind.RATINGS)
    if runs.filter(pk__gt=job.pk, state__in=[Job.State.RUNNING, Job.State.DONE]).exists():
        return
    players = set(by.league.players.values_list("pk", flat=True))
    Rating.objects.filter(player__league=by.league).delete()
    Rating.objects.bulk_create((rating for rating in ratings if rating.pk in players), batch_size=2000)
    runs.filter(pk__lt=job.pk).delete()


def _games(league: League) -> Iterator[tuple[When, RatedGame]]:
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
            when = (played_on, 0, 0, 0) if played_on else _when(matches[fixture], league)
            won = None if winner is None else list(sides).index(winner)
            yield (*when, pk), RatedGame(list(sides.values()), won)
    yield from _bare_scores(league, [match for pk, match in matches.items() if pk not in carded])


def _matches(league: League) -> dict[int, Any]:
    named = Q(result__games__isnull=False) | ~Q(home__team__kind=Team.Kind.SQUAD)
    played = Fixture.objects.of(league).filter(named, result__outcome__in=SCORED)
    # The first revision's date stands in for a missing one, so that a correction keeps its place.
    entered = Min("revisions__created_at", filter=~Q(revisions__step=Step.NEW_SIDES))
    rows = played.annotate(entered=entered).values_list(
        "pk", "starts_at", "round__night", "round__number", "entered", "home", "home_partner", "away",
        "away_partner", "result__home_score", "result__away_score", named=True,
    )  # fmt: skip
    return {row.pk: row for row in rows}


def _when(match: Any, league: League) -> tuple[date, float, int, int]:
    start: datetime | None = match.starts_at or (None if match.round__night else match.entered)
    day = start.astimezone(league.zone).date() if start else match.round__night
    return day, start.timestamp() if start else 0, match.round__number or 0, match.pk


def _bare_scores(league: League, matches: Sequence[Any]) -> Iterator[tuple[When, RatedGame]]:
    if not matches:
        return
    members = defaultdict(list)
    for team, player in league.teams.filter(members__isnull=False).values_list("pk", "members"):
        members[team].append(player)
    teams = dict(Entry.objects.filter(team__league=league).values_list("pk", "team"))
    former = {
        (row.fixture_id, row.entry_id): row.team_id for row in Lineup.objects.filter(team__league=league)
    }
    for match in matches:
        home, away = (
            [player for e in entries if e for player in members[former.get((match.pk, e), teams[e])]]
            for entries in ((match.home, match.home_partner), (match.away, match.away_partner))
        )
        ours, theirs = match.result__home_score, match.result__away_score
        if home and away and set(home).isdisjoint(away):
            winner = None if ours == theirs else int(theirs > ours)
            yield (*_when(match, league), 0), RatedGame([home, away], winner)
