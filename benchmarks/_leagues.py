"""Invented leagues for the benchmarks, built inside an install by `matador shell`."""

import json
from datetime import date, timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from league import presets, threads
from league.competition.cards import CardFormat
from league.competition.matches import Side
from league.models import (
    Appearance,
    BlockedDate,
    Competition,
    Event,
    Fixture,
    League,
    Player,
    Registration,
    Role,
    Season,
)
from league.services import cups, fixtures, leagues, people, results, seasons
from league.services.results import Card, CardGame, Submission
from league.services.transaction import Actor
from league.sheets import read_teams

SQUAD = 7
MATCHES_A_WEEK = 24
NINE_PAIRS = presets.CARDS["nine-pairs"].card()


def _season(by: Actor, year: int, divisions: int, size: int, card: CardFormat = NINE_PAIRS) -> Season:
    season = Season(league=by.league, name=str(year), starts_on=date(year, 1, 1))
    teams = "\n".join(f"Team {n},Division {n // size + 1}" for n in range(divisions * size))
    rules = Competition(card_format=card.as_json())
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
def history(
    slug: str, years: int, weeks_left: int = 0, card_format: CardFormat = NINE_PAIRS
) -> dict[Fixture, Card]:
    """So many seasons of 528 matches with cards. Returns those of the last weeks, which are not sent."""
    by, rng = leagues.found_league(league=League(slug=slug, name="County League")), Random(1)
    for year in range(2026 - years, 2026):
        season = _season(by, year, divisions=4, size=12, card=card_format)
        cards = list(_cards(season, rng).items())
        played = len(cards) - (weeks_left * MATCHES_A_WEEK if year == 2025 else 0)
        results.record_results(submissions=[Submission(f.pk, 0, card) for f, card in cards[:played]], by=by)
        seasons.set_closed(season=season, closed=year < 2025, by=by)
    return dict(cards[played:])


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
def _young(slug: str) -> dict[Fixture, Card]:
    by, rng = leagues.found_league(league=League(slug=slug, name=slug)), Random(1)
    cards = list(_cards(_season(by, 2025, divisions=1, size=8), rng).items())
    results.record_results(submissions=[Submission(f.pk, 0, card) for f, card in cards[:8]], by=by)
    return dict(cards[8:])


def before_the_night(slug: str, cards: dict[Fixture, Card]) -> dict[str, Any]:
    """What its clients need: the cards to send with the captains' tokens, and ids to read about."""
    by = Actor(League.objects.get(slug=slug))
    tokens = {
        team.pk: people.issue_key(role=Role.CAPTAIN, team=team, by=by)[1] for team in by.league.teams.all()
    }
    matches = [
        {
            "id": fixture.pk,
            "competition": fixture.competition_id,
            "tokens": [tokens[entry.team_id] for entry in (fixture.home, fixture.away) if entry],
            "games": [
                {"home_players": g.home_players, "away_players": g.away_players, "winner": g.winner}
                for g in card.games
            ],
        }
        for fixture, card in cards.items()
    ]
    played = Fixture.objects.of(by.league).in_open_seasons().exclude(result=None)
    ids = {
        "competition": sorted({fixture.competition_id for fixture in cards}),
        "match": list(played.values_list("pk", flat=True)),
        "team": list(tokens),
        "player": list(by.league.players.values_list("pk", flat=True)),
    }
    return {"slug": slug, "matches": matches, "ids": ids}


def for_a_match_night(young: int, old: int) -> None:
    """Leagues of eight teams in their third week, and of 48 late in their tenth season."""
    to_send = {f"old-{n}": history(f"old-{n}", 10, weeks_left=4) for n in range(old)}
    to_send |= {f"young-{n}": _young(f"young-{n}") for n in range(young)}
    made = [before_the_night(slug, cards) for slug, cards in to_send.items()]
    threads.finish_due_work()
    print(json.dumps(made))


def _hard_to_schedule(slug: str) -> Season:
    """Four divisions of 12, two teams to a pub, with dates to avoid."""
    by, rng = leagues.found_league(league=League(slug=slug, name=slug)), Random(1)
    season = Season(league=by.league, name="Next", starts_on=by.league.today() + timedelta(days=30))
    pubs = rng.sample(range(48), 48)
    teams = "\n".join(f"Team {n},Division {n // 12 + 1},Pub {pubs[n] // 2}" for n in range(48))
    listed = read_teams(f"team,division,pub\n{teams}").rows
    seasons.set_up_season(season=season, teams=listed, rules=Competition(), blank_dates=(), by=by).delete()
    first = season.starts_on + timedelta(days=(season.match_night - season.starts_on.weekday()) % 7)
    BlockedDate.objects.bulk_create(
        BlockedDate(season=season, team=team, date=first + timedelta(weeks=rng.randrange(22)))
        for team in rng.sample(list(by.league.teams.all()), 12)
    )
    return season


def _swiss(name: str, entrants: int, by: Actor) -> Event:
    season = by.league.seasons.get()
    event = Event(competition=cups.usual_rules(season, name, "swiss", "single"), entrants="single")
    cups.save_event(event=event, by=by)
    cups.add_entrants(event=event, pasted="\n".join(f"Entrant {n}" for n in range(entrants)), by=by)
    return event


def for_neighbours(entrants: int) -> None:
    """A league with cards to send, events to pair and captains to remind; and two that want fixtures."""
    cards = history("county", 1, weeks_left=1)
    by = Actor(League.objects.get(slug="county"))
    events = [_swiss(f"Day {n}", entrants, by).pk for n in range(7)]
    threads.finish_due_work()
    for team, player in zip(by.league.teams.all(), by.league.players.all(), strict=False):
        team.captain, player.email = player, f"captain-{player.pk}@example.org"
        team.save()
        player.save()
    Fixture.objects.filter(pk__in=[f.pk for f in cards]).update(starts_at=timezone.now() - timedelta(days=1))
    hard = {slug: _hard_to_schedule(slug).pk for slug in ("hard-1", "hard-2")}
    table = next(iter(cards)).competition.get_absolute_url()
    made = {
        "tokens": {
            each.slug: people.issue_key(by=Actor(each), role=Role.SECRETARY)[1]
            for each in League.objects.all()
        },
        "cups": events,
        "fixtures": [fixture.pk for fixture in cards],
        "hard_seasons": hard,
        "pages": [table, f"{table}fixtures/"],
    }
    print(json.dumps(made))
