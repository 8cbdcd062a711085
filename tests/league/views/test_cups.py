from datetime import date, timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.competition.matches import Outcome
from league.models import Player, Result
from league.queries.cups import room
from league.services.cups import appoint_scorer, draw_round, make_groups, revoke_scorers, set_clock
from league.services.results import Card
from league.urls.cups import organiser
from tests import build, cups


def url(route, *arguments):
    return reverse(route, args=["vale", *arguments])


def text(response):
    return response.content.decode()


@pytest.fixture
def swiss(secretary):
    event = cups.event(
        secretary, "swiss", ["Ann & Bob", "Cy & Di", "Ed & Flo", "Gil & <b>Hal", "Ivy & Jo"], "pair"
    )
    cups.pair(event)
    return event


@pytest.mark.parametrize("kind", ["swiss", "knockout", "mixer"])
def test_every_organisers_page_opens_for_the_secretary_alone(desk, secretary, kind):
    event = cups.event(secretary, kind, "ABCDE", has_plate=True)
    desk.post(url("desk-cup-draw", event.pk, 1))
    build.settle()
    outsider = Client()
    outsider.force_login(build.league("other").user)
    values = {"number": 1, "entry_id": cups.entry(event, "A").pk}
    for route in organiser:
        address = url(route.name, event.pk, *(values[name] for name in route.pattern.converters))
        expected = 405 if route.name.endswith(("check-in", "draw", "clock", "finish")) else 200
        if route.name == "desk-cup-type-in" and kind != "knockout":
            expected = 404
        assert [c.get(address).status_code for c in (desk, outsider, Client())] == [expected, 404, 302], (
            address
        )
    for route in ("table", "fixtures", "tv", "find-table"):
        assert Client().get(url(route, event.pk)).status_code == 200


def test_a_player_finds_their_table_and_why(client, swiss):
    found = text(client.get(url("find-table", swiss.pk), {"name": "hal"}))
    assert "Gil &amp; &lt;b&gt;Hal" in found
    assert "Seeded: top half" in found
    assert "Ann" not in found


def test_the_table_says_how_each_tiebreak_counts_a_bye(client, swiss):
    shown = text(client.get(url("table", swiss.pk)))
    assert "A walkover is worth half of 200. A bye is worth 100." in shown
    assert "an opponent on your own points" in shown


def test_a_scorers_link_enters_results_by_table_and_does_nothing_else(client, secretary, swiss):
    other = cups.event(secretary, "swiss", "XY")
    assert client.get(url("scorer", swiss.pk)).status_code == 403
    client.post(url("link"), {"link": appoint_scorer(event=swiss, by=secretary)})
    assert "Nobody is playing at table 9" in text(client.get(url("scorer", swiss.pk), {"table": "9"}))
    slip = client.get(url("scorer", swiss.pk), {"table": "2"}).url
    client.post(slip, {"revision": 0, "outcome": "played", "home_score": 120, "away_score": 95})
    assert build.points(swiss.competition)["Cy & Di"] == 1
    assert client.get(url("scorer", other.pk)).status_code == 403
    assert "sign-in" in client.post(url("desk-cup-draw", swiss.pk, 2)).url
    revoke_scorers(event=swiss, by=secretary)
    assert client.get(slip).status_code == 403


def test_a_correction_shows_what_must_be_undone_and_asks(desk, secretary):
    cup = cups.event(secretary, "knockout", "ABC")
    draw_round(event=cup, number=1, by=secretary)
    build.play(cup.competition, "B 200-0 C", "A 200-0 B")
    address = url("scorer-match", cup.pk, build.match(cup.competition, "B", "C").pk)
    typed = {"revision": 1, "outcome": "played", "home_score": 0, "away_score": 200, "reason": "Wrong way"}
    assert "Final: A v B, 200–0" in text(desk.post(address, typed))
    desk.post(address, typed | {"undo": build.match(cup.competition, "A", "B").pk})
    assert cups.drawn(cup, 2) == ["A v C"]


def test_the_organiser_picks_between_teams_level_at_the_cut(desk, secretary, division):
    build.play(division, "A 9-0 D", "B 5-4 C", "C 5-4 B")
    cup, c = cups.event(secretary, "knockout", [], "squad"), division.entries.get(name="C").team_id
    address, typed = url("desk-cup-qualify", cup.pk), {"sources": division.pk, "places": 2}
    assert f'name="chosen" value="{c}"' in text(desk.post(address, typed))
    desk.post(address, typed | {"chosen": c})
    assert [entry.name for entry in cup.competition.entries.all()] == ["A", "C"]


def test_a_draw_is_typed_by_name_or_number_and_a_slip_keeps_the_rest(desk, secretary):
    cup = cups.event(secretary, "knockout", "ABCD", is_seeded=False)
    assert "4-1\nc v Z" in text(desk.post(url("desk-cup-type-in", cup.pk, 1), {"ties": "4-1\nc v Z"}))
    desk.post(url("desk-cup-type-in", cup.pk, 1), {"ties": "4-1\nc v B"})
    assert cups.drawn(cup, 1) == ["D v A", "C v B"]


def test_the_organiser_changes_entrants_and_settings(desk, swiss):
    entry, bob = cups.entry(swiss, "Ann & Bob"), Player.objects.get(name="Bob")
    desk.post(url("desk-cup-partner", swiss.pk, entry.pk), {"leaving": bob.pk, "newcomer": "Kit"})
    desk.post(url("desk-cup-entrant", swiss.pk, entry.pk), {"sits_out": "on", "fixed_table": 4})
    desk.post(url("desk-cup-check-in", swiss.pk), {"entry": entry.pk})
    desk.post(url("desk-cup-settings", swiss.pk), {"name": "Gala", "round_minutes": 30, "is_seeded": "on"})
    entry.refresh_from_db()
    assert (entry.name, entry.sits_out, entry.fixed_table, entry.is_checked_in) == (
        "Ann & Kit",
        True,
        4,
        True,
    )
    assert entry.competition.name == "Gala"


@pytest.mark.parametrize(("kind", "route"), [("swiss", "tv"), ("mixer", "desk-cup"), ("knockout", "table")])
def test_a_page_takes_no_more_queries_for_a_larger_event(desk, secretary, kind, route):
    counts = []
    for size in (9, 16):
        event = cups.event(secretary, kind, [f"P{n}" for n in range(size)])
        desk.post(url("desk-cup-draw", event.pk, 1))
        build.settle()
        with CaptureQueriesContext(connection) as queries:
            desk.get(url(route, event.pk))
        counts.append(len(queries))
    assert counts[0] == counts[1]


DAY = date(2026, 11, 7)


def scored(home, away, **more):
    return {"revision": 0, "outcome": "played", "home_score": home, "away_score": away, **more}


def test_a_table_that_has_only_just_finished_asks_which_match_is_meant(desk, secretary, monkeypatch):
    cup = cups.event(secretary, "knockout", "ABC", day=DAY)
    draw_round(event=cup, number=1, by=secretary)
    build.play(cup.competition, "B 200-0 C")
    asked = desk.get(url("scorer", cup.pk), {"table": 1}).context
    assert (list(map(str, asked["there"])), list(map(str, asked["earlier"]))) == (
        ["B v C", "A v B"],
        ["B v C"],
    )
    monkeypatch.setattr(room, "JUST_NOW", timedelta(0))
    final = build.match(cup.competition, "A", "B")
    assert desk.get(url("scorer", cup.pk), {"table": 1}).url.startswith(url("scorer-match", cup.pk, final.pk))


def test_an_odd_score_is_asked_about(desk, swiss):
    slip = desk.get(url("scorer", swiss.pk), {"table": 1}).url
    asked = desk.post(slip, scored(210, 1500))
    assert ("an odd score for a game to 200" in asked.text, Result.objects.count()) == (True, 0)
    saved = desk.post(slip, scored(210, 1500, confirm=asked.context["confirm"]), follow=True)
    assert "210–1500." in saved.text


def test_a_cups_groups_share_its_scorer_its_tv_and_its_clock(client, secretary):
    cup = cups.event(secretary, "knockout", "ABCD", day=DAY)
    make_groups(event=cup, count=2, by=secretary)
    set_clock(event=cup, minutes=30, by=secretary)
    client.post(url("link"), {"link": appoint_scorer(event=cup, by=secretary)})
    client.post(client.get(url("scorer", cup.pk), {"table": 2}).url, scored(200, 90))
    assert build.points(cup.groups.last().competition) == {"B": 1, "C": 0}
    tv = client.get(url("tv", cup.pk)).context
    assert ([f.table for f in tv["fixtures"]], len(tv["tables"]), tv["seconds_left"] > 0) == ([1, 2], 2, True)


def test_a_void_tie_gets_a_free_table_and_is_scored_afresh(desk, secretary):
    cup = cups.event(secretary, "knockout", "ABCDEF", day=DAY)
    draw_round(event=cup, number=1, by=secretary)
    build.play(cup.competition, "D 200-0 E", "C 200-0 F")
    cups.send(void := build.match(cup.competition, "C", "F"), Card(outcome=Outcome.VOID))
    playing = room.Room(cup).fixtures
    assert (sorted(map(str, playing)), len({f.table for f in playing})) == (["A v D", "C v F"], 2)
    desk.post(url("scorer-match", cup.pk, void.pk), scored(0, 200, revision=2))
    assert "B v F" in cups.drawn(cup, 2)


def test_a_name_is_found_without_its_accents_and_a_pasted_header_is_nobody(client, secretary):
    swiss = cups.event(secretary, "swiss", ["Name\tClub", "María\tShip", "Bob\tBell"])
    cups.pair(swiss)
    assert swiss.competition.entries.count() == 2
    assert "María" in client.get(url("find-table", swiss.pk), {"name": "maria"}).text


def test_a_walkover_is_as_effective_as_a_bye(swiss):
    cups.change(swiss, "Ed & Flo", has_left=True)
    figures = {row["team"]["name"]: row["effectiveness"] for row in build.rows(swiss.competition)}
    assert (figures["Ann & Bob"], figures["Ivy & Jo"]) == (100, 100)
