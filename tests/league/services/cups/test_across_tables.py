"""A team Swiss, in which each game of the card has its own table."""

import pytest

from league.errors import Refused
from league.models import Event, Slip
from league.services import cups
from tests import build
from tests.cups import entry, pair, send
from tests.desk import address, words
from tests.desk import send as on_the_desk


@pytest.fixture
def day(desk, secretary):
    build.season(secretary)
    typed = {"name": "Open", "format": "swiss", "entrants": "squad", "game": "partnership", "tables": 2}
    assert on_the_desk(desk, "desk-new-cup", **typed).is_done
    made = Event.objects.get()
    made.is_seeded = True
    cups.save_event(event=made, by=secretary)
    cups.add_entrants(event=made, pasted="A\nB\nC\nD", by=secretary)
    pair(made)
    return made


@pytest.fixture
def match(day):
    return day.competition.fixtures.get(table=3)


def open_table(desk, day, table):
    page = desk.get(address("scorer", day) + f"?table={table}", follow=True)
    form = page.context["form"]
    return page.redirect_chain[-1][0], {field.name: field.value() or "" for field in form} | {
        "outcome": "played"
    }


def enter(desk, day, table, home="", away="", **more):
    url, typed = open_table(desk, day, table)
    return words(desk.post(url, typed | {"home_score": home, "away_score": away} | more, follow=True))


def test_each_game_has_its_own_table_and_slip(day, desk):
    assert [(str(f), list(f.tables)) for f in day.competition.fixtures.all()] == [
        ("A v C", [1, 2]),
        ("B v D", [3, 4]),
    ]
    slips = words(desk.get(address("desk-cup-slips", day)))
    assert slips.count("Signed") == 4
    assert "Table 4 Round 1 · game 2" in slips


def test_the_result_builds_up_from_the_tables(day, match, desk, client):
    assert "Table 4 is saved. Its match waits for 1 table." in enter(desk, day, 4, 200, 50)
    assert build.fresh(match).result is None
    assert "Table 3 Table 4: 200–50" in words(client.get(address("tv", day)))
    assert "The result of B v D is saved: 350–250 (games 1–1)" in enter(desk, day, 3, 150, 200)
    assert (build.points(day.competition)["B"], Slip.objects.count()) == (1, 0)


def test_a_table_is_corrected_alone_with_a_reason(day, match, desk):
    enter(desk, day, 3, 200, 50)
    enter(desk, day, 4, 200, 60)
    assert "Say why" in enter(desk, day, 3, 50, 200)
    enter(desk, day, 3, 50, 200, reason="Wrong way round")
    assert [game.scores for game in build.fresh(match).result.games.all()] == [[50, 200], [200, 60]]


def test_taking_one_table_away_keeps_the_other(day, match, desk):
    enter(desk, day, 3, 200, 50)
    enter(desk, day, 4, 200, 60)
    enter(desk, day, 3, 200, 50, outcome="unplayed", reason="Wrong table")
    assert build.fresh(match).result is None
    assert "saved: 200–260" in enter(desk, day, 3, outcome="conceded away")


def test_two_scorers_at_one_table_are_told_and_at_two_are_not(day, match, desk):
    (three, typed), (four, other) = open_table(desk, day, 3), open_table(desk, day, 4)
    enter(desk, day, 3, 200, 50)
    assert "Nothing has changed" in words(
        desk.post(three, typed | {"home_score": 200, "away_score": 50}, follow=True)
    )
    assert "has a result already: 200–50" in words(
        desk.post(three, typed | {"home_score": 200, "away_score": 70})
    )
    desk.post(four, other | {"home_score": 200, "away_score": 60})
    assert build.fresh(match).result.score == "400–110"


def test_nothing_to_nothing_is_asked_about(day, desk):
    assert "At 0–0, nothing was scored" in enter(desk, day, 1, 0, 0)
    assert not Slip.objects.exists()


def test_a_tables_result_holds_its_round_and_its_sides(day, desk, secretary):
    enter(desk, day, 1, 200, 50)
    with pytest.raises(Refused, match="must be taken away first"):
        cups.undo_round(event=day, number=1, by=secretary)
    with pytest.raises(Refused, match="has a result"):
        cups.swap_entrants(event=day, one=entry(day, "A"), other=entry(day, "B"), by=secretary)


def test_a_whole_result_takes_the_place_of_the_tables(day, match, desk):
    url, typed = open_table(desk, day, 4)
    enter(desk, day, 3, 200, 50)
    send(match, "300-310")
    assert "This is its whole match" in words(
        desk.post(url, typed | {"home_score": 1, "away_score": 200}, follow=True)
    )
    assert build.fresh(match).result.score == "300–310"


def test_the_api_sends_a_table_at_a_time(day, match, league):
    api, sent = build.api(league), {"fixture": match.pk, "revision": 0, "home_score": 200, "away_score": 80}
    url = f"/api/v1/leagues/vale/cups/{day.pk}/slip/"
    tables = api.post(url, sent | {"line": 2}, format="json").json()[1]["tables"]
    assert [(each["table"], each["home_score"]) for each in tables] == [(3, None), (4, 200)]
    assert api.post(url, sent | {"line": 2, "away_score": 90}, format="json").status_code == 409
    assert api.post(url, sent | {"line": 1}, format="json").json()[1]["result"]["home_score"] == 400
