"""Invented leagues for the benchmarks, built inside an install by `matador shell`."""

import json
from datetime import date
from random import Random

from django.db import transaction

from league import presets, threads
from league.competition.matches import Side
from league.models import Appearance, Competition, Fixture, League, Player, Registration, Role, Season
from league.services import fixtures, leagues, people, results, seasons
from league.services.results import Card, CardGame, Submission
from league.services.transaction import Actor
from league.sheets import read_teams

SQUAD = 7


def _season(by: Actor, year: int, divisions: int, size: int) -> Season:
    season = Season(league=by.league, name=str(year), starts_on=date(year, 1, 1))
    teams = "\n".join(f"Team {n},Division {n // size + 1}" for n in range(divisions * size))
    rules = Competition(card_format=presets.CARDS["nine-pairs"].card().as_json())
    job = seasons.set_up_season(
        season=season, teams=read_teams(f"team,division\n{teams}").rows, rules=rules, blank_dates=(), by=by
    )
    job.arguments["publish"] = True
    fixtures.work_out_schedule(job, lambda progress: None)
    job.delete()
    if not by.league.players.exists():
        Player.objects.bulk_create(
            Player(league=by.league, name=f"Player {n}") for n in range(divisions * size * SQUAD)
        )
    players = iter(by.league.players.order_by("id"))
    Registration.objects.bulk_create(
        Registration(season=season, team=team, player=next(players))
        for team in by.league.teams.order_by("id")
        for _ in range(SQUAD)
    )
    return season


def _cards(season: Season, rng: Random) -> dict[Fixture, Card]:
    squads: dict[int, list[int]] = {}
    for team, player in season.registrations.values_list("team", "player"):
        squads.setdefault(team, []).append(player)
    cards = {}
    for fixture in Fixture.objects.filter(competition__season=season).select_related("home", "away"):
        home, away = (rng.sample(squads[entry.team_id], 6) for entry in (fixture.home, fixture.away) if entry)
        cards[fixture] = Card(
            games=tuple(
                CardGame(
                    line=n + 1,
                    home_players=tuple(home[n % 3 * 2 :][:2]),
                    away_players=tuple(away[n // 3 * 2 :][:2]),
                    winner=rng.choice(list(Side)),
                )
                for n in range(9)
            )
        )
    return cards


@transaction.atomic
def history(slug: str, years: int) -> None:
    by, rng = leagues.found_league(league=League(slug=slug, name="County League")), Random(1)
    for year in range(2026 - years, 2026):
        season = _season(by, year, divisions=4, size=12)
        results.record_results(
            submissions=[Submission(f.pk, 0, card) for f, card in _cards(season, rng).items()], by=by
        )
        seasons.set_closed(season=season, closed=year < 2025, by=by)


def with_history(years: int) -> None:
    """The league `county`, with so many seasons of 528 matches with cards. Prints the newest ids."""
    history("county", years)
    threads.finish_due_work()
    fixture = Fixture.objects.in_full().filter(competition__season__is_closed=False).latest("id")
    ids = {"competition": fixture.competition_id, "match": fixture.pk, "club": fixture.venue_id}
    ids |= zip(("team", "rival"), (entry.team_id for entry in fixture.entries), strict=True)
    seated = Appearance.objects.filter(game__result=fixture.result).values_list("player", flat=True)
    print(json.dumps(ids | dict(zip(("player", "opponent"), seated[:2], strict=True))))


@transaction.atomic
def _before_the_night(slug: str) -> dict[str, object]:
    by = leagues.found_league(league=League(slug=slug, name=slug))
    season = _season(by, 2026, divisions=1, size=8)
    tokens = {
        team.pk: people.issue_key(role=Role.CAPTAIN, team=team, by=by)[1] for team in by.league.teams.all()
    }
    matches = [
        {
            "id": fixture.pk,
            "tokens": [tokens[entry.team_id] for entry in (fixture.home, fixture.away) if entry],
            "games": [
                {"home_players": g.home_players, "away_players": g.away_players, "winner": g.winner}
                for g in card.games
            ],
        }
        for fixture, card in _cards(season, Random(1)).items()
    ]
    return {"slug": slug, "competition": season.competitions.get().pk, "matches": matches}


def for_a_match_night(count: int) -> None:
    """Leagues of eight teams with nothing played. Prints the cards to send, and the captains' tokens."""
    made = [_before_the_night(f"league-{number}") for number in range(count)]
    threads.finish_due_work()
    print(json.dumps(made))
