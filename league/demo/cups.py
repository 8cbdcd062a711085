"""The demo's cup, its Swiss day and its singles with two lives. The engine plays the games."""

from datetime import timedelta
from random import Random

from league.demo.playing import played_out
from league.models import Event, Fixture, Season, Team
from league.models.competitions import Format
from league.queries.cups import room
from league.services import cups, results
from league.services.results import Card, CardGame, Submission
from league.services.transaction import Actor

CUP_TEAMS = 14
PAIRS = 24
SWISS_ROUNDS = 3
SINGLES = 11
SINGLES_SITTINGS = 4


def knockout(season: Season, by: Actor, rng: Random) -> None:
    """Its first round is played, and its second drawn."""
    teams = list(by.league.teams.filter(kind=Team.Kind.SQUAD))
    cup = Event(competition=cups.usual_rules(season, "Ivory Cup", Format.KNOCKOUT, "squad"), entrants="squad")
    cups.save_event(event=cup, by=by)
    cups.add_entrants(event=cup, teams=rng.sample(teams, CUP_TEAMS), by=by)
    for number in (1, 2):
        cups.draw_round(event=cup, number=number, by=by)
    _play(list(cup.competition.fixtures.to_play().filter(round__number=1).in_full()), by, rng)
    for arranged in cup.competition.rounds.exclude(number=1):
        if arranged.size == 1:
            arranged.venue = by.league.clubs.order_by("-capacity").first()
        arranged.play_by = by.league.today() + timedelta(weeks=3 * (arranged.number - 1))
        cups.arrange_round(changed=arranged, by=by)


def swiss_day(season: Season, by: Actor, rng: Random) -> None:
    """Half of its latest round's results are in."""
    competition = cups.usual_rules(season, "Team Matador Day", Format.SWISS, "pair")
    day = Event(competition=competition, day=by.league.today(), clubs_apart=True)
    cups.save_event(event=day, by=by)
    players = list(by.league.players.order_by("id"))
    pairs = [players[first : first + 2] for first in rng.sample(range(0, len(players) - 1, 2), PAIRS)]
    cups.add_entrants(event=day, players=pairs, by=by)
    for number in range(1, SWISS_ROUNDS + 1):
        job = cups.pair_round(event=day, number=number, by=by)
        cups.work_out_pairing(job, lambda progress: None)
        job.delete()  # done here and now, inside the demo's one transaction
        _play(list(competition.fixtures.to_play().in_full())[:: 1 + (number == SWISS_ROUNDS)], by, rng)


def two_lives(season: Season, by: Actor, rng: Random) -> None:
    """It is seeded, so that its draw is always the same. Both of its sides are under way."""
    competition = cups.usual_rules(season, "Singles Championship", Format.KNOCKOUT, "single", "draw")
    singles = Event(
        competition=competition, entrants="single", lives=2, is_seeded=True, day=by.league.today()
    )
    cups.save_event(event=singles, by=by)
    players = rng.sample(list(by.league.players.order_by("id")), SINGLES)
    cups.add_entrants(event=singles, players=[[player] for player in players], by=by)
    cups.draw_round(event=singles, number=1, by=by)
    for _sitting in range(SINGLES_SITTINGS):
        _play(room.outstanding(competition), by, rng)


def _play(fixtures: list[Fixture], by: Actor, rng: Random) -> None:
    results.record_results(submissions=[Submission(f.pk, 0, _card(f, rng)) for f in fixtures], by=by)


def _card(fixture: Fixture, rng: Random) -> Card:
    played = []
    for number, line in enumerate(fixture.card.lines, 1):
        assert line.refereed
        played.append(CardGame(line=number, record=played_out(line.refereed, rng)))
    return Card(games=tuple(played))
