"""The demo's pubs, teams, players and fixtures."""

from datetime import timedelta
from itertools import product
from random import Random

from league import presets
from league.demo import names
from league.models import Club, Competition, Player, Registration, Season, Team
from league.services import competitions, fixtures, people, seasons
from league.services.transaction import Actor

WEEKS_PLAYED = 6
SQUAD = 7
THURSDAY = 3


def set_up(by: Actor, rng: Random) -> Season:
    today = by.league.today()
    next_night = today + timedelta(days=(THURSDAY - today.weekday() - 1) % 7 + 1)
    start = next_night - timedelta(weeks=WEEKS_PLAYED)
    season = Season(league=by.league, name=str(start.year), starts_on=start, match_night=THURSDAY)
    seasons.save_season(season=season, by=by)

    for name, (address, capacity) in names.PUBS.items():
        people.save_club(club=Club(league=by.league, name=name, address=address, capacity=capacity), by=by)
    squad_names = [" ".join(name) for name in product(names.FIRST_NAMES, names.SURNAMES)]
    rng.shuffle(squad_names)

    for tier, (name, team_names) in enumerate(names.DIVISIONS.items(), 1):
        division = Competition(
            season=season, name=name, tier=tier, promoted=2 * (tier > 1), relegated=2 * (tier == 1)
        )
        division.card_format = presets.CARDS["nine-pairs"].card().as_json()
        competitions.save_competition(competition=division, by=by)
        teams = [
            add_team(
                team,
                team if team in names.PUBS else team[:-2],
                [squad_names.pop() for _ in range(SQUAD)],
                season,
                by,
            )
            for team in team_names
        ]
        competitions.enter_teams(competition=division, teams=teams, by=by)
    schedule(list(season.competitions.all()), by)
    return season


def schedule(divisions: list[Competition], by: Actor) -> None:
    job = fixtures.plan_schedule(season=divisions[0].season, divisions=divisions, publish=True, by=by)
    fixtures.work_out_schedule(job, lambda progress: None)
    job.delete()  # done here and now, inside the demo's one transaction


def add_team(name: str, pub: str, squad_names: list[str], season: Season, by: Actor) -> Team:
    players = Player.objects.bulk_create(Player(league=by.league, name=person) for person in squad_names)
    team = Team(league=by.league, name=name, club=by.league.clubs.get(name=pub), captain=players[0])
    people.save_team(team=team, by=by)
    Registration.objects.bulk_create(
        Registration(player=player, team=team, season=season) for player in players
    )
    return team
