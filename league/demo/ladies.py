"""The demo's second night: darts and dominoes on Mondays, in the same pubs, with a table for each."""

from calendar import MONDAY
from datetime import time
from itertools import product
from random import Random

from django.utils import timezone

from league import presets
from league.demo import names
from league.demo.divisions import SQUAD, add_team, schedule
from league.demo.match_nights import play
from league.models import Competition, Season
from league.services import competitions
from league.services.transaction import Actor


def set_up(season: Season, by: Actor, rng: Random) -> None:
    division = Competition(season=season, name="Ladies", tier=3, match_night=MONDAY, match_time=time(20))
    division.card_format = presets.CARDS["darts-and-dominoes"].card("fives-and-threes").as_json()
    competitions.save_competition(competition=division, by=by)
    players = [" ".join(name) for name in product(names.LADIES_FIRST_NAMES, names.SURNAMES)]
    rng.shuffle(players)
    teams = [
        add_team(f"{pub} Ladies", pub, [players.pop() for _ in range(SQUAD)], season, by)
        for pub in names.LADIES
    ]
    competitions.enter_teams(competition=division, teams=teams, by=by)
    schedule([division], by)
    play(division.fixtures.filter(starts_at__lt=timezone.now()), season, by, rng)
