"""First to so many."""

import pytest

from league import presets
from tests import build
from tests.league.rule_books.helpers import change, enter, published, refusal, scores, set_up, table, winners


def race(home, away, tables=2):
    return winners("A" * away + "H" * home, tables)


@pytest.fixture
def thirteen(secretary):
    return build.division(secretary, "Anchor", "Bell", card="race-to-13")


def test_from_the_set_up_to_the_table_of_a_race_to_13(desk):
    division = set_up(desk, "race")
    enter(division, "Anchor Bell", games=race(13, 7))
    enter(division, "Bell Crown", games=race(14, 12))
    enter(division, "Crown Anchor", home_score=13, away_score=11)
    assert published(division) == [
        "# Team P W L F A +/− Pts",
        "1 Anchor 2 1 1 24 20 +4 2",
        "2 Crown 2 1 1 25 25 0 2",
        "3 Bell 2 1 1 21 25 −4 2",
    ]


@pytest.mark.parametrize("as_games", [True, False])
@pytest.mark.parametrize(
    ("home", "away", "said"),
    [(12, 10, "Nobody has won: it stands at 12–10"), (15, 3, "can reach 14 at most")],
)
def test_a_race_that_is_not_won_or_runs_on_is_named_even_as_a_correction(
    thirteen, home, away, said, as_games
):
    card = {"games": race(home, away)} if as_games else {"home_score": home, "away_score": away}
    assert said in refusal(thirteen, "Anchor Bell", **card)
    enter(thirteen, "Anchor Bell", games=race(14, 12))
    assert said in refusal(thirteen, "Anchor Bell", **card)


def test_a_race_may_be_abandoned_but_not_then_called_played(thirteen):
    enter(thirteen, "Anchor Bell", outcome="abandoned", games=race(10, 7))
    assert "Nobody has won" in refusal(thirteen, "Anchor Bell", home_score=10, away_score=7)


def test_both_may_get_there_with_the_games_under_way(thirteen):
    enter(thirteen, "Anchor Bell", games=race(13, 13))
    assert table(thirteen, "drawn") == [("Anchor", 1), ("Bell", 1)]


def test_a_fault_is_named_by_its_table_and_turn(thirteen):
    games = race(13, 7)
    games[5] = {"line": 2}
    assert "Table 2, game 3: Say who won" in refusal(thirteen, "Anchor Bell", games=games)
    assert "tables 1 to 2 only" in refusal(thirteen, "Anchor Bell", games=race(13, 7, tables=3))


@pytest.mark.parametrize(("card", "home"), [("race-with-bonus", 14), ("race-to-13", 13)])
def test_only_a_game_won_to_nothing_earns_the_bonus(secretary, card, home):
    division = build.division(secretary, "Anchor", "Bell", card=card)
    played = [{"line": 1, **game} for game in scores("200-0", "200-1")]
    conceded = {"line": 2, "winner": "home", "conceded": True}
    assert enter(division, "Anchor Bell", games=[*played, conceded, *race(10, 4)])["home_score"] == home


def test_a_substitute_plays_at_a_table_and_is_flagged_for_nothing(thirteen):
    fixture = build.match(thirteen, "Anchor", "Bell")
    ann, bob, cy = build.squad(fixture.home, "Ann", "Bob", "Cy")
    games = [{"line": 1, "winner": "home", "home_players": [ann, bob if n < 5 else cy]} for n in range(13)]
    stored = enter(thirteen, "Anchor Bell", games=games)["games"]
    assert [game["home_players"][1] for game in stored] == [bob] * 5 + [cy] * 8
    history = build.api(fixture.league).get(f"/api/v1/leagues/vale/fixtures/{fixture.pk}/revisions/")
    assert history.json()["flags"] == []


def test_a_race_to_150_adds_up_five_tables(secretary):
    division = build.division(secretary, "Anchor", "Bell", card="race-to-150")
    tables = ["32-25", "28-30", "35-20", "26-26", "30-27"]
    result = enter(division, "Anchor Bell", games=scores(*tables))
    assert (result["home_score"], result["away_score"]) == (151, 128)
    assert table(division, "games_won", "games_lost")[0] == ("Anchor", 3.5, 1.5)
    assert "Nobody has won" in refusal(division, "Bell Anchor", games=scores(*tables[:4]))
    assert "long after" in refusal(division, "Bell Anchor", home_score=187, away_score=90)
    assert enter(division, "Bell Anchor", home_score=186, away_score=90)["winner"] == "home"


def test_a_card_from_before_the_race_stands_and_can_be_corrected(division):
    enter(division, "A B", games=winners("HHHHHAAAA"))
    change(division, card_format=presets.CARDS["race-to-13"].card().as_json())
    assert len(enter(division, "A B", home_score=5, away_score=4)["games"]) == 9
    assert enter(division, "A B", home_score=4, away_score=5)["winner"] == "away"


@pytest.mark.parametrize(("tables", "most"), [(1, 12), (2, 13), (4, 14)])
def test_the_games_under_way_cannot_have_gone_to_both_sides(thirteen, tables, most):
    change(thirteen, card_format={"first_to": 13, "lines": [{"rules": "partnership"}] * tables})
    said = refusal(thirteen, "Anchor Bell", home_score=most + 1, away_score=most + 1)
    assert f"the two sides cannot both pass {most}" in said
    enter(thirteen, "Anchor Bell", home_score=most + 1, away_score=most)


def test_the_presets_bonus_is_for_100_to_nothing(desk):
    division = set_up(desk, "race", card="race-with-bonus")
    games = [{"line": 1, **game} for game in scores("100-0", "104-60")]
    assert enter(division, "Anchor Bell", games=[*games, *race(10, 4)])["home_score"] == 13
