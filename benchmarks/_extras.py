"""What the benchmarks of pages add to an invented league, inside an install by `matador shell`."""

import json
from decimal import Decimal
from random import Random

from django.db import transaction
from django.test import Client

import games
from league import threads
from league.models import AccessKey, Event, Fixture, League, Notice, Role, Season
from league.models.competitions import Format
from league.services import cups, people, publishing, results
from league.services.results import Card, CardGame, Submission
from league.services.transaction import Actor

ENTRANTS = 32


def the_rest(team: int) -> None:
    """Something for each page that divisions leave empty, and 999 more leagues. Prints ids, and a link."""
    by = Actor(League.objects.get(slug="county"))
    season = by.league.current_season()
    assert season
    with transaction.atomic():
        notice = Notice(league=by.league, title="Finals night", text="At **eight**.\n\n" * 10)
        publishing.save_notice(notice=notice, by=by)
        publishing.write_rule_book(text="# Matches\n\n1. Be on time.\n\n" * 30, revision=0, by=by)
        link = people.issue_key(
            role=Role.CAPTAIN, kind=AccessKey.Kind.LINK, team=by.league.teams.get(pk=team), by=by
        )[1]
        League.objects.bulk_create(League(slug=f"l{n}", name=f"League {n * 7919 % 1000}") for n in range(999))
    cup, day = _knockout(season, by), _swiss_day(season, by)
    threads.finish_due_work()
    game = by.league.games.exclude(record="").latest("id").pk
    print(json.dumps({"notice": notice.pk, "link": link, "cup": cup.pk, "day": day.pk, "game": game}))


def _knockout(season: Season, by: Actor) -> Event:
    """Its first round is played, and its second drawn."""
    cup = Event(competition=cups.usual_rules(season, "Cup", Format.KNOCKOUT, "squad"), entrants="squad")
    cups.save_event(event=cup, by=by)
    cups.add_entrants(event=cup, teams=list(by.league.teams.all()[:ENTRANTS]), by=by)
    for number in (1, 2):
        cups.draw_round(event=cup, number=number, by=by)
    score = Card(home_score=Decimal(5), away_score=Decimal(4))
    first_round = cup.competition.fixtures.filter(round__number=1)
    results.record_results(submissions=[Submission(f.pk, f.revision, score) for f in first_round], by=by)
    return cup


def _swiss_day(season: Season, by: Actor) -> Event:
    """Two rounds are played, with records, and the third is under way."""
    day, rng = Event(competition=cups.usual_rules(season, "Open Day", Format.SWISS, "pair")), Random(1)
    cups.save_event(event=day, by=by)
    players = list(by.league.players.order_by("id")[: 2 * ENTRANTS])
    cups.add_entrants(event=day, players=[players[n : n + 2] for n in range(0, len(players), 2)], by=by)
    for number in (1, 2, 3):
        cups.pair_round(event=day, number=number, by=by)
        threads.finish_due_work()
        playing = list(day.competition.fixtures.to_play().in_full())[:: 1 + (number == 3)]
        results.record_results(submissions=[Submission(f.pk, 0, _card(f, rng)) for f in playing], by=by)
    return day


def _card(fixture: Fixture, rng: Random) -> Card:
    rules = fixture.card.lines[0].refereed
    assert rules
    record = games.play_game(rules, [games.random_player] * 4, rng)
    return Card(games=(CardGame(line=1, record=record.text()),))


def sign_in() -> None:
    """Prints the operator's cookie."""
    browser = Client()
    browser.force_login(people.operator(), backend="django.contrib.auth.backends.ModelBackend")
    print(f"sessionid={browser.cookies['sessionid'].value}")
