from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from league.competition.matches import Match
from league.competition.standings import standings
from league.competition.tiebreaks import TIEBREAKS, check_tiebreaks

from .notation import results


def order(table):
    return "".join(row.team for row in table)


def figures(table, code):
    return {row.team: row.tiebreaks[code] for row in table}


def test_a_row_adds_up_a_teams_matches():
    top, *_ = standings(results("A 5-4 B", "C 4.5-4.5 A", "A 3-6 D", "B 1-8 A"))
    assert top.figures() == {
        "played": 4, "won": 2, "drawn": 1, "lost": 1, "for": 20.5, "against": 15.5, "points": 5,
    }  # fmt: skip
    assert top.form == ("won", "drawn", "lost", "won")


def test_three_teams_level_on_everything_share_first_place():
    table = standings(results("A 5-4 B", "B 5-4 C", "C 5-4 A", "A 6-3 D", "B 6-3 D", "C 6-3 D"))
    assert [(row.position, row.team) for row in table] == [(1, "A"), (1, "B"), (1, "C"), (4, "D")]
    assert [row.placed_by for row in table] == [None, None, None, "points"]


def test_a_shared_place_is_followed_by_a_gap():
    table = standings(results("A 9-0 D", "B 4-4 C"))
    assert [row.position for row in table] == [1, 2, 2, 4]


def test_a_team_that_has_not_played_is_listed():
    assert order(standings(results("A 5-4 B", "A v C"), teams="ABC")) == "ACB"


def test_each_row_says_what_placed_it():
    table = standings(results("A 9-0 X", "B 6-4 Y", "C 5-3 Z"))
    assert [(row.team, row.placed_by) for row in table[:3]] == [
        ("A", "difference"), ("B", "scored"), ("C", "scored"),
    ]  # fmt: skip
    assert [row.lead for row in table[:3]] == [("difference", 9, 2), ("scored", 6, 5), None]


def test_ratio_can_reverse_difference():
    matches = results("A 10-5 X", "B 3-1 Y")
    assert order(standings(matches, tiebreaks=["difference"]))[:2] == "AB"
    assert order(standings(matches, tiebreaks=["ratio"]))[:2] == "BA"


def test_a_ratio_with_nothing_against_ranks_first():
    table = standings(results("A 99-1 X", "B 1-0 Y"), tiebreaks=["ratio"])
    assert [(row.team, row.tiebreaks["ratio"]) for row in table[:2]] == [("B", None), ("A", 99)]


def test_equal_ratios_are_level():
    table = standings(results("A 2-6 X", "B 1-3 Y"), tiebreaks=["ratio"])
    assert [row.position for row in table] == [1, 1, 3, 3]


def test_wins():
    table = standings(results("A 1-1 X", "A 1-1 Y", "B 1-0 X", "B 0-9 Z"), tiebreaks=["wins"])
    assert order(table)[:3] == "BZA"


def test_head_to_head_looks_only_at_the_level_teams():
    table = standings(
        results("A 9-0 X", "B 5-4 A", "Y 5-4 B", "Y 5-4 X"), tiebreaks=["h2h_points", "difference"]
    )
    assert order(table) == "YBAX"
    assert figures(table, "h2h_points") == {"Y": None, "B": 2, "A": 0, "X": None}


def level(*teams, matches):
    """Adjustments that leave these teams on the same points, clear of the rest."""
    return {row.team: 100 - row.points for row in standings(matches) if row.team in teams}


def test_a_run_of_head_to_heads_is_one_mini_league():
    # A and B are level on points in the three-way league. Its difference favours B, though A beat B.
    matches = results("A 1-0 B", "B 9-0 C", "A 1-1 C", "B 1-1 C")
    table = standings(
        matches, tiebreaks=["h2h_points", "h2h_difference"], adjustments=level(*"ABC", matches=matches)
    )
    assert order(table) == "BAC"


def test_the_run_is_applied_afresh_to_a_smaller_group():
    matches = results("A 1-0 B", "B 1-0 C", "A 1-1 C", "B 1-1 C", "B 50-0 X")
    table = standings(
        matches, tiebreaks=["h2h_points", "difference"], adjustments=level(*"ABC", matches=matches)
    )
    assert order(table) == "ABCX"
    assert table[0].lead == ("h2h_points", 2, 0)


def test_head_to_head_after_other_criteria_is_among_those_still_level():
    matches = results("B 1-0 A", "A 1-0 C", "C 1-0 B", "C 5-0 X")
    table = standings(
        matches,
        teams="ABC",
        tiebreaks=["difference", "h2h_points"],
        adjustments=level(*"ABC", matches=matches),
    )
    assert order(table) == "CBAX"


def test_head_to_head_scored():
    matches = results("A 5-5 B", "B 3-3 C", "C 1-1 A")
    assert order(standings(matches, tiebreaks=["h2h_scored"])) == "BAC"


SWISS = results("A 1-0 B", "C 0.5-0.5 D", "E bye", "A 1-0 E", "B 1-0 C", "D bye")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("buchholz", {"A": 4, "B": 5, "C": 5, "D": 4, "E": 6}),
        ("buchholz_cut1", {"A": 2, "B": 4, "C": 3, "D": 3, "E": 4}),
        ("sonneborn_berger", {"A": 4, "B": 1, "C": 1.5, "D": 3.5, "E": 2}),
    ],
)
def test_swiss_tiebreaks_count_a_bye_as_an_opponent_on_ones_own_points(code, expected):
    assert figures(standings(SWISS, tiebreaks=[code]), code) == expected


def test_effectiveness_is_the_target_less_the_losers_score():
    table = standings(results("A 230-120 B", "C 150-140 D", "E bye"), tiebreaks=["effectiveness"], target=200)
    assert figures(table, "effectiveness") == {"A": 80, "B": -80, "C": 10, "D": -10, "E": 100}


def test_effectiveness_without_a_target_is_the_difference():
    table = standings(results("A 230-120 B", "E bye"), tiebreaks=["effectiveness"])
    assert figures(table, "effectiveness") == {"A": 110, "B": -110, "E": 0}


def test_an_adjustment_moves_a_team():
    table = standings(results("A 5-4 B"), adjustments={"A": Decimal(-3)})
    assert [(row.team, row.points, row.adjustment) for row in table] == [("B", 0, 0), ("A", -1, -3)]


def test_a_playoff_orders_level_teams_but_never_beats_points():
    table = standings(results("A 9-0 X", "B 5-4 X", "C 5-4 X", "C 5-4 X"), playoff_places={"B": 1, "A": 2})
    assert [(row.team, row.placed_by) for row in table[:3]] == [
        ("C", "points"),
        ("B", "playoff"),
        ("A", "playoff"),
    ]


@pytest.mark.parametrize(("codes", "named"), [(["goals"], "goals"), (["wins", "wins"], "twice")])
def test_a_wrong_tiebreak_is_named(codes, named):
    with pytest.raises(ValueError, match=named):
        check_tiebreaks(codes)


scores = st.integers(0, 2).map(Decimal)
seasons = st.lists(
    st.builds(lambda pair, *score: Match(*pair[:2], *score), st.permutations("ABCDE"), scores, scores),
    max_size=12,
)


@given(seasons, st.lists(st.sampled_from(list(TIEBREAKS)), unique=True, max_size=4), st.randoms())
def test_the_order_of_the_results_changes_no_position(matches, tiebreaks, random):
    def positions(matches):
        return {row.team: row.position for row in standings(matches, tiebreaks=tiebreaks)}

    assert positions(random.sample(matches, len(matches))) == positions(matches)
