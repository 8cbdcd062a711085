from datetime import date

import pytest

from league.errors import Refused
from league.models import Game, Player
from league.services import results
from tests import build


@pytest.fixture
def record(secretary):
    people = [
        Player.objects.create(league=secretary.league, name=name) for name in ("Ann", "Ben", "Cy", "Di")
    ]

    def record(seats, **game):
        return results.record_friendly(
            players=people[:seats], played_on=date(2026, 10, 2), by=secretary, **game
        )

    return record


def test_three_can_play(record):
    game = record(3, rules="matador", scores=[40, 104, 12])
    assert (game.sides, game.winner) == (["Ann", "Ben", "Cy"], 1)


def test_a_record_gives_the_game_its_score_and_its_sides(record):
    game = record(4, record=build.HOME_WIN)
    assert (game.rules, game.sides, game.scores) == ("team-matador", ["Ann & Cy", "Ben & Di"], [205, 31])
    assert "name" not in game.record


@pytest.mark.parametrize(
    ("seats", "game", "said"),
    [
        (1, {"rules": "matador", "winner": 0}, "not 1"),
        (3, {"rules": "block", "winner": 0}, "Block is for 2 seats"),
        (3, {"rules": "matador", "scores": [100, 3]}, "Give 3 scores"),
        (2, {"rules": "matador", "scores": [100, 100]}, "level"),
        (2, {"record": build.HOME_WIN}, "has 4 seats"),
        (4, {"record": build.HOME_WIN, "scores": [200, 31]}, "205–31"),
        (4, {"record": build.record("A 6-4\nB R5-5")}, "Hand 1, line 8"),
    ],
)
def test_a_fault_is_named(record, seats, game, said):
    with pytest.raises(Refused, match=said):
        record(seats, **game)
    assert not Game.objects.exists()
