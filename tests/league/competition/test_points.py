from decimal import Decimal

import pytest

from league.competition.matches import Match, Outcome, Side
from league.competition.points import PointsScheme
from league.presets import SCHEMES


def worth(scheme, home=0, away=0, outcome=Outcome.PLAYED, awarded_to=None, conceded=(0, 0)):
    """Each side's verdict, score and points."""
    match = Match("H", "A", Decimal(home), Decimal(away), outcome, awarded_to, conceded)
    return [(outing.verdict, outing.scored, outing.points) for outing in scheme.outings(match)]


def test_three_for_a_win_and_one_for_losing_four_five():
    scheme = SCHEMES["close-loss"].scheme
    assert worth(scheme, 5, 4) == [("won", 5, 3), ("lost", 4, 1)]
    assert worth(scheme, 3, 6) == [("lost", 3, 0), ("won", 6, 3)]
    assert worth(scheme, outcome=Outcome.WALKOVER, awarded_to=Side.HOME) == [("won", 0, 3), ("lost", 0, 0)]


def test_two_for_the_win_plus_one_a_game_with_a_walkover_as_five_four():
    scheme = SCHEMES["win-and-games"].scheme
    assert worth(scheme, 7, 2) == [("won", 7, 9), ("lost", 2, 2)]
    assert worth(scheme, "4.5", "4.5") == [("drawn", 4.5, 5.5), ("drawn", 4.5, 5.5)]
    assert worth(scheme, outcome=Outcome.WALKOVER, awarded_to=Side.AWAY) == [("lost", 4, 4), ("won", 5, 7)]


def test_a_walkover_as_six_nil():
    scheme = SCHEMES["games-only"].scheme
    assert worth(scheme, outcome=Outcome.WALKOVER, awarded_to=Side.HOME) == [("won", 6, 6), ("lost", 0, 0)]


def test_a_bonus_for_a_big_win():
    scheme = PointsScheme(big_win_bonus=Decimal("0.5"), big_win_margin=Decimal(7))
    assert [worth(scheme, won, 9 - won)[0][2] for won in (7, 8, 9)] == [2, 2.5, 2.5]


def test_not_turning_up_can_cost_points():
    scheme = PointsScheme(forfeit_penalty=Decimal(1))
    assert worth(scheme, outcome=Outcome.WALKOVER, awarded_to=Side.HOME) == [("won", 0, 2), ("lost", 0, -1)]
    assert worth(scheme, outcome=Outcome.BOTH_FORFEIT) == [("lost", 0, -1), ("lost", 0, -1)]


def test_conceding_a_game_can_cost_points():
    scheme = PointsScheme(conceded_game_penalty=Decimal("0.5"))
    assert worth(scheme, 5, 4, conceded=(2, 0)) == [("won", 5, 1), ("lost", 4, 0)]


@pytest.mark.parametrize(
    ("counts_as", "expected"),
    [("stands", [("won", 4, 2), ("lost", 1, 0)]), ("draw", [("drawn", 4, 1), ("drawn", 1, 1)]), ("void", [])],
)
def test_an_abandoned_match(counts_as, expected):
    assert worth(PointsScheme(abandoned_counts_as=counts_as), 4, 1, Outcome.ABANDONED) == expected


@pytest.mark.parametrize(
    ("counts_as", "expected"),
    [("walkover", [("lost", 0, 0), ("won", 6, 2)]), ("stands", [("lost", 7, 0), ("won", 2, 2)])],
)
def test_a_match_awarded_to_the_side_that_lost_it(counts_as, expected):
    scheme = PointsScheme(awarded_counts_as=counts_as, walkover_for=Decimal(6), forfeit_penalty=Decimal(1))
    assert worth(scheme, 7, 2, Outcome.AWARDED, Side.AWAY) == expected


@pytest.mark.parametrize("outcome", [Outcome.VOID, Outcome.UNPLAYED])
def test_a_void_or_unplayed_match_gives_nothing(outcome):
    assert worth(PointsScheme(), outcome=outcome) == []
