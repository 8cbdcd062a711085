"""The demo's results: every game is dealt and played out."""

from collections import defaultdict
from random import Random

from league.demo.divisions import WEEKS_PLAYED
from league.demo.playing import played_out
from league.models import Fixture, Season
from league.services import results
from league.services.results import Card, CardGame, Submission
from league.services.transaction import Actor


def play(season: Season, by: Actor, rng: Random) -> None:
    squads = defaultdict(list)
    for team, player in season.registrations.values_list("team", "player"):
        squads[team].append(player)
    played = Fixture.objects.filter(competition__season=season, round__number__lte=WEEKS_PLAYED).in_full()
    results.record_results(submissions=[Submission(f.pk, 0, card_for(f, squads, rng)) for f in played], by=by)


def card_for(fixture: Fixture, squads: dict[int, list[int]], rng: Random) -> Card:
    """Three pairs a side, and each pair meets each of the other side's."""
    home, away = (rng.sample(squads[entry.team_id], 6) for entry in (fixture.home, fixture.away) if entry)
    played = []
    for index, line in enumerate(fixture.card.lines):
        assert line.refereed
        ours, theirs = 2 * (index % 3), 2 * ((index + index // 3) % 3)
        played.append(
            CardGame(
                line=index + 1,
                home_players=tuple(home[ours : ours + 2]),
                away_players=tuple(away[theirs : theirs + 2]),
                record=played_out(line.refereed, rng),
            )
        )
    return Card(games=tuple(played))
