from dataclasses import replace
from datetime import date

import pytest

from league.competition.matches import Outcome, Side
from league.competition.ratings import NEWCOMER
from league.models import Appearance, Game, Job, Player, Rating
from league.queries.ratings import are_stale
from league.services import standings
from league.services.competitions import save_competition
from league.services.cups import draw_round, replace_partner, seed_by_rating
from tests import build, cups


def rated(field="rating"):
    build.settle()
    return dict(Rating.objects.values_list("player__name", field))


def friendly(league, day, winner, loser):
    game = Game.objects.create(league=league, played_on=date(2020, 1, day), winner=0)
    for side, name in enumerate((winner, loser)):
        player = Player.objects.get_or_create(league=league, name=name)[0]
        Appearance.objects.create(game=game, player=player, seat=side, side=side)
    standings.request_ratings(league, ())


def test_a_correction_rebuilds_the_ratings(secretary):
    swiss = cups.event(secretary, "swiss", "AB")
    cups.pair(swiss)
    build.play(swiss.competition, "A 200-0 B")
    before = rated()
    build.play(swiss.competition, "A 0-200 B")
    assert are_stale(secretary.league)
    assert rated() == {"A": before["B"], "B": before["A"]}
    assert before["A"] > NEWCOMER
    assert Rating.objects.first().is_provisional
    assert not are_stale(secretary.league)


def test_friendlies_count_in_date_order_and_seed_an_event(secretary):
    friendly(secretary.league, 2, "B", "A")
    friendly(secretary.league, 1, "A", "B")
    build.settle()
    swiss = cups.event(secretary, "swiss", "ABC")
    seed_by_rating(event=swiss, by=secretary)
    assert [entry.name for entry in swiss.competition.entries.order_by("seed")] == ["B", "C", "A"]


def test_a_replaced_partner_keeps_their_games_and_the_pair_keeps_its_points(secretary):
    swiss = cups.event(secretary, "swiss", ["A & B", "C & D"], entrants_are="pair")
    cups.pair(swiss)
    cups.finish_round(swiss)
    leaving = Player.objects.get(name="B")
    replace_partner(entry=cups.entry(swiss, "A & B"), leaving=leaving, joining="E", by=secretary)
    cups.pair(swiss, allow_repeats=True)
    cups.finish_round(swiss, "0-200")
    assert rated("games") == {"A": 2, "B": 1, "C": 2, "D": 2, "E": 1}
    assert build.points(swiss.competition) == {"A & E": 2, "C & D": 0}


def test_a_bare_score_between_squads_starts_no_job(division):
    build.play(division, "A 5-4 B")
    assert not Job.objects.filter(kind="ratings").exists()


@pytest.mark.parametrize("kind", ["swiss", "knockout"])
@pytest.mark.parametrize(
    ("ending", "treatment", "winner", "is_rated"),
    [
        ({}, {}, "A", True),
        (
            {"outcome": Outcome.AWARDED, "awarded_to": Side.AWAY},
            {"awarded_counts_as": "walkover"},
            "B",
            False,
        ),
        ({"outcome": Outcome.AWARDED, "awarded_to": Side.AWAY}, {"awarded_counts_as": "stands"}, "B", True),
        ({"outcome": Outcome.ABANDONED}, {"abandoned_counts_as": "stands"}, "A", True),
        ({"outcome": Outcome.ABANDONED}, {"abandoned_counts_as": "draw"}, None, True),
        ({"outcome": Outcome.ABANDONED}, {"abandoned_counts_as": "void"}, None, False),
    ],
)
def test_the_table_the_bracket_and_the_ratings_agree(secretary, kind, ending, treatment, winner, is_rated):
    event = cups.event(secretary, kind, "AB")
    cups.pair(event) if kind == "swiss" else draw_round(event=event, number=1, by=secretary)
    cups.send(event.competition.fixtures.get(), replace(build.score("100-50"), **ending))
    build.settle()
    vars(event.competition).update(treatment)
    save_competition(competition=event.competition, by=secretary)

    assert [row["team"]["name"] for row in build.rows(event.competition) if row["won"]] == list(winner or "")
    assert kind == "swiss" or cups.winner(event, 1) == str(winner)
    rated = dict(Rating.objects.values_list("player__name", "rating"))
    assert [name for name in rated if rated[name] > min(rated.values())] == (
        [winner] if winner and is_rated else []
    )
    assert bool(rated) == is_rated
