"""Teams ranked by games won, and then by points."""

import pytest

from league.models import Event, Standings
from league.services import cups
from tests import build
from tests.desk import address, send, words
from tests.league.rule_books.helpers import change, enter, published, refusal, scores, set_up, table
from tests.league.views.captain.helpers import page_of
from tests.public import page

SPLIT = scores("200-50", "150-200")
RECORD = ("won", "drawn", "games_won", "games_lost", "for", "against", "points")


@pytest.fixture
def two_games(secretary):
    return build.division(secretary, "Anchor", "Bell", card="games-and-points")


def test_from_the_set_up_to_a_table_ranked_by_games_and_then_points(desk):
    division = set_up(desk, "games-then-points")
    enter(division, "Anchor Bell", games=SPLIT)
    enter(division, "Bell Crown", games=scores("231-180", "204-10"))
    enter(division, "Crown Anchor", games=scores("20-200", "199-260"))
    assert published(division) == [
        "# Team P W D L GW GL F A +/− Pts",
        "1 Anchor 2 1 1 0 3 1 750 469 +281 3",
        "2 Bell 2 1 1 0 3 1 650 540 +110 3",
        "3 Crown 2 0 0 2 0 4 409 800 −391 0",
    ]
    assert "Anchor placed above Bell on total scored, 750 to 650" in words(page("table", division))
    assert "350–250 Bell Games 1–1" in words(page("fixtures", division))


@pytest.mark.parametrize(
    ("scheme", "row", "winner"),
    [
        ({}, (1, 0, 1, 1, 350, 250, 2), "home"),
        ({"per_game": 1}, (1, 0, 1, 1, 350, 250, 352), "home"),  # as the first release had it
        ({"per_game": 1, "per_game_counts": "games"}, (1, 0, 1, 1, 350, 250, 3), "home"),
        ({"won_on": "games"}, (0, 1, 1, 1, 350, 250, 1), None),
        ({"won_on": "games_then_score"}, (1, 0, 1, 1, 350, 250, 2), "home"),
    ],
)
def test_the_scheme_uses_either(two_games, scheme, row, winner):
    change(two_games, **scheme)
    assert enter(two_games, "Anchor Bell", games=SPLIT)["winner"] == winner
    assert table(two_games, *RECORD)[0] == ("Anchor", *row)


@pytest.mark.parametrize(
    ("tiebreak", "first"), [("games_won", "Bell"), ("games_difference", "Bell"), ("scored", "Anchor")]
)
def test_so_do_the_tie_breaks(two_games, tiebreak, first):
    change(two_games, tiebreaks=[tiebreak])
    enter(two_games, "Anchor Bell", games=scores("200-0", "190-200"))
    enter(two_games, "Bell Anchor", games=scores("200-199", "200-199"))
    assert table(two_games, "points")[0] == (first, 2)


def test_points_for_a_game_typed_on_the_desk_are_for_games(two_games, desk):
    form = desk.get(address("desk-scheme", two_games)).context["form"]
    typed = {field.name: "" if field.value() is None else field.value() for field in form}
    enter(two_games, "Anchor Bell", games=SPLIT)
    assert send(desk, "desk-scheme", two_games, **typed | {"per_game": 1}).is_done
    assert table(two_games, "points") == [("Anchor", 3), ("Bell", 1)]


def test_a_walkover_gives_every_game(two_games):
    change(two_games, per_game=1, per_game_counts="games", win=0, walkover_for=400)
    enter(two_games, "Anchor Bell", outcome="walkover", awarded_to="away")
    assert table(two_games, *RECORD)[0] == ("Bell", 1, 0, 2, 0, 400, 0, 2)


def test_a_bare_score_gives_no_games_and_the_desk_asks_first(two_games, desk):
    change(two_games, won_on="games")
    fixture = build.match(two_games, "Anchor", "Bell")
    visit = send(desk, "desk-match", fixture, revision=0, outcome="played", home_score=350, away_score=250)
    assert "does not say who won each game" in visit.questions
    assert table(two_games, *RECORD)[0] == ("Anchor", 1, 0, 0, 0, 350, 250, 2)


@pytest.mark.parametrize(("said", "counted"), [("212-97", (200, 97)), ("205-230", (199, 200))])
def test_a_capped_game_counts_to_its_target_and_keeps_its_winner(secretary, said, counted):
    one_game = {"lines": [{"rules": "team-matador"}], "adds_scores": True, "caps_scores": True}
    division = build.division(secretary, "Anchor", "Bell", card_format=one_game)
    [game] = scores(said)
    for card in ({"games": [game]}, game):
        result = enter(division, "Anchor Bell", **card)
        assert (result["revision"], result["home_score"], result["away_score"]) == (1, *counted)
        assert result["games"][0]["home_score"] == game["home_score"]
    assert enter(division, "Bell Anchor", **game)["home_score"] == counted[0]


def test_a_cup_tie_goes_by_games_where_its_scheme_says_so(secretary, two_games):
    rules = cups.usual_rules(two_games.season, "Cup", "knockout", "squad")
    rules.card_format = {"lines": [{"name": "Bowls"}] * 3, "adds_scores": True}
    rules.won_on = "games"
    cup = Event(competition=rules, entrants="squad")
    cups.save_event(event=cup, by=secretary)
    cups.add_entrants(event=cup, teams=[entry.team for entry in two_games.entries.all()], by=secretary)
    cups.draw_round(event=cup, number=1, by=secretary)
    tie = rules.fixtures.get()
    teams = f"{tie.home} {tie.away}"
    assert "needs a winner" in refusal(rules, teams, games=scores("21-0", "20-21", "9-9"))
    enter(rules, teams, games=scores("21-0", "20-21", "20-21"))
    assert f"Won by {tie.away}" in words(page("table", rules))


def test_a_table_that_the_first_release_stored_gains_its_games(division):
    build.play(division, "A 5-4 B")
    old = [
        {name: value for name, value in row.items() if "games" not in name} for row in build.rows(division)
    ]
    Standings.objects.update(rows=old)
    assert table(division, "games_won", "games_lost")[0] == ("A", 5, 4)


def test_a_bare_total_cannot_be_more_than_the_capped_games_make(two_games):
    assert "a side can have 400 at most" in refusal(two_games, "Anchor Bell", home_score=430, away_score=250)
    assert enter(two_games, "Anchor Bell", home_score=400, away_score=250)["home_score"] == 400


def test_a_best_of_three_is_not_capped_as_one_game(two_games):
    line = {"rules": "partnership", "best_of": 3}
    change(two_games, card_format={"lines": [line], "adds_scores": True, "caps_scores": True})
    games = [game | {"line": 1} for game in scores("200-50", "150-200", "230-10")]
    for sent in ({"games": games}, {}):
        result = enter(
            two_games, "Anchor Bell" if sent else "Bell Anchor", home_score=550, away_score=260, **sent
        )
        assert (result["home_score"], result["away_score"]) == (550, 260)


def test_a_captain_is_told_that_a_bare_score_gives_no_games(two_games):
    fixture = build.match(two_games, "Anchor", "Bell")
    phone, warning = build.phone(fixture.home), "neither side is given any games"
    assert warning not in words(phone.get(page_of(fixture)))
    change(two_games, won_on="games")
    assert warning in words(phone.get(page_of(fixture)))
