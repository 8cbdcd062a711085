"""The demo's results: every game of dominoes is dealt and played out."""

from collections import defaultdict
from random import Random

from league.competition.matches import Side
from league.competition.rota import line_up_size, rota
from league.demo.playing import played_out
from league.models import Fixture, Season
from league.models.fixtures import FixtureQuerySet
from league.services import results
from league.services.results import Card, CardGame, Submission
from league.services.transaction import Actor


def play(fixtures: FixtureQuerySet, season: Season, by: Actor, rng: Random) -> None:
    squads = defaultdict(list)
    for team, player in season.registrations.values_list("team", "player"):
        squads[team].append(player)
    cards = [Submission(fixture.pk, 0, card_for(fixture, squads, rng)) for fixture in fixtures.in_full()]
    results.record_results(submissions=cards, by=by)


def card_for(fixture: Fixture, squads: dict[int, list[int]], rng: Random) -> Card:
    card = fixture.card
    home, away = (rng.sample(squads[entry.team_id], line_up_size(card)) for entry in fixture.entries)
    lines = zip(card.lines, rota(card, Side.HOME), rota(card, Side.AWAY), strict=True)
    games = (
        CardGame(
            line=number,
            home_players=tuple(home[place] for place in ours),
            away_players=tuple(away[place] for place in theirs),
            record=played_out(line.refereed, rng) if line.refereed else "",
            winner=None if line.refereed else rng.choice(list(Side)),
        )
        for number, (line, ours, theirs) in enumerate(lines, 1)
    )
    return Card(games=tuple(games))
