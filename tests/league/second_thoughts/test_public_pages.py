"""After a second thought, the public pages still tell the truth."""

import re
from datetime import date, timedelta

import pytest
from icalendar import Calendar

from league.competition.matches import Outcome, Side
from league.competition.withdrawals import Withdrawal
from league.models import Player
from league.queries.history import History
from league.services import competitions, cups, fixtures, people
from league.services.results import Card
from tests import build, public
from tests import cups as build_cups
from tests.desk import address, send, words
from tests.league.second_thoughts.helpers import API, load


def test_a_week_moved_after_one_score_lists_each_match_under_its_own_date(desk, division):
    played, moved = division.fixtures.filter(round__number=1).in_full()
    build_cups.send(played, "5-4")
    send(desk, "desk-move-week", played.day, how="alone", day="2027-03-04")
    page = public.page("fixtures", division).context
    assert all(f.day == week.night for week in page["weeks"] for f in week.fixtures)
    assert (page["weeks"][0].fixtures, page["weeks"][-1].fixtures) == ([played], [moved])
    assert page["next_week"].night == date(2026, 10, 8)


def test_a_whole_week_that_was_moved_counts_when_it_was_played(division, secretary):
    first, second = (list(division.fixtures.filter(round__number=n).in_full()) for n in (1, 2))
    fixtures.move_matches(fixtures=first, days=140, by=secretary)
    for fixture in (*second, *first):
        build_cups.send(fixture, "5-4")
    history = History(division)
    assert [(week.number, history.table_after(week)[0]["played"]) for week in history.weeks] == [
        (2, 1),
        (1, 2),
    ]


@pytest.mark.parametrize("way", ["entered", "in the bye", "imported"])
def test_a_late_team_leaves_history_as_it_stood(secretary, api, monkeypatch, way):
    division = build.division(secretary, "A", "B", "C")
    for fixture in division.fixtures.filter(round__number__lte=3, state="arranged"):
        build_cups.send(fixture, "5-4")
    weeks = [f"{API}/competitions/{division.pk}/standings/{week}/" for week in (1, 2, 3)]
    before = [api.get(week).data for week in weeks]
    monkeypatch.setattr(type(secretary.league), "today", lambda league: date(2026, 10, 20))
    if way == "imported":
        load(secretary, "Date,Home,Away,Score\n2026-10-22,N,A,5-4\n")
    else:
        team = build.team(secretary, "N")
        api.post(
            f"{API}/entries/",
            {"competition": division.pk, "team": team.pk, "takes_the_bye": way != "entered"},
        )
        for caught_up in division.fixtures.filter(state="postponed")[:1]:
            build_cups.send(caught_up, "9-0")
    assert [api.get(week).data for week in weeks] == before
    assert ("N" in build.points(division), public.page("positions", division).status_code) == (True, 200)


@pytest.mark.parametrize("door", ["desk", "rearrange", "played-on"])
def test_a_postponed_match_with_its_score_can_be_dated(desk, api, fixture, secretary, door):
    fixtures.postpone(fixture=fixture, by=secretary)
    build_cups.send(fixture, "5-4")
    assert "Say when it was played" in desk.get(address("desk-match", fixture)).text
    if door == "desk":
        send(desk, "desk-date-played", fixture, day="2026-09-29", time="20:30")
    else:
        api.post(f"{API}/fixtures/{fixture.pk}/{door}/", {"starts_at": "2026-09-29T19:30Z"})
    assert "Tuesday 29 September 2026, 20:30" in public.page("match", fixture).text
    assert str(build.fresh(fixture).result) == "5–4"


def test_taking_that_score_away_leaves_it_postponed(fixture, secretary):
    fixtures.postpone(fixture=fixture, by=secretary)
    for card in ("5-4", Card(outcome=Outcome.UNPLAYED)):
        build_cups.send(fixture, card)
    assert build.fresh(fixture).is_postponed


def ended(outcome, score="", to=None):
    scores = vars(build.score(score)) if score else {}
    return Card(**scores | {"outcome": outcome, "awarded_to": to})


@pytest.mark.parametrize(
    ("card", "scheme", "said"),
    [
        (ended(Outcome.ABANDONED, "3-2"), {}, "3–2 Abandoned: A win"),
        (ended(Outcome.ABANDONED, "3-2"), {"abandoned_counts_as": "draw"}, "3–2 Abandoned: a draw"),
        (ended(Outcome.ABANDONED, "3-2"), {"abandoned_counts_as": "void"}, "Abandoned, and void"),
        (ended(Outcome.AWARDED, "7-2", Side.AWAY), {"walkover_for": 6}, "0–6 Awarded: B win"),
        (ended(Outcome.AWARDED, "7-2", Side.AWAY), {"awarded_counts_as": "stands"}, "7–2 Awarded: B win"),
        (ended(Outcome.WALKOVER, to=Side.HOME), {}, "Walkover: A win"),
        (ended(Outcome.BOTH_FORFEIT), {"both_forfeit_against": 9}, "Both sides forfeited: each loses 0–9"),
        (Withdrawal.AWARD, {"walkover_for": 6}, "0–6 A withdrew: B win"),
        (Withdrawal.FIRST_HALF, {"walkover_for": 6}, "Void, as A withdrew"),
    ],
)
def test_each_page_adds_up_to_the_table_and_names_the_winner(secretary, card, scheme, said):
    division = build.division(secretary, "A", "B", **scheme)
    fixture = build.match(division, "A", "B")
    if isinstance(card, Withdrawal):
        competitions.withdraw(entry=fixture.home, treatment=card, by=secretary)
    else:
        build_cups.send(fixture, card)
    assert said in words(public.page("grid", division))
    assert said.lstrip("0123456789– ") in words(public.page("fixtures", division))
    for row in build.rows(division):
        totals = public.team_page_totals(public.page("team", row["team"]["id"]).text)
        assert totals == {name: row[name] for name in totals}


def test_both_sides_can_have_a_score_against_them(api, fixture, division):
    api.patch(f"{API}/competitions/{division.pk}/", {"both_forfeit_against": 9, "per_game": 1})
    build_cups.send(fixture, Card(outcome=Outcome.BOTH_FORFEIT))
    last = [(row["lost"], row["for"], row["against"], row["points"]) for row in build.rows(division)[2:]]
    assert last == [(1, 0, 9, 0)] * 2
    assert "each loses 0–9" in public.page("table", division).text


def test_a_swiss_bye_is_a_win_on_its_teams_page(secretary):
    day = build_cups.event(secretary, "swiss", "PQR")
    build_cups.pair(day)
    resting = day.competition.fixtures.get(state="bye").home
    assert public.team_page_totals(public.page("team", resting.team_id).text)["won"] == 1


def test_an_undated_cup_tie_takes_its_place_by_its_deadline(division, secretary):
    cup = build_cups.event(secretary, "knockout", "AB", "squad")
    cups.draw_round(event=cup, number=1, by=secretary)
    final = cup.competition.rounds.get()
    final.play_by = division.season.starts_on + timedelta(days=10)
    cups.arrange_round(changed=final, by=secretary)
    for route in ("team", "print-team"):
        listed = public.page(route, division.entries.first().team).context["fixtures"]
        assert [fixture.competition for fixture in listed].index(cup.competition) == 2


def test_names_are_found_and_ordered_whatever_their_accents(desk, api, admin_client, secretary):
    in_order = ["adam", "Ángel", "Bob", "Łukasz", "O’Brien", "Red Lion", "Redcar", "Zed", "Яков"]
    for name in reversed(in_order):
        people.save_player(player=Player(league=secretary.league, name=name), by=secretary)
    for query in ("", "?ordering=name"):
        assert [row["name"] for row in api.get(f"{API}/players/{query}").data["results"]] == in_order
    for asked, name in {"ángel": "Ángel", "ANGEL": "Ángel", "O'Brien": "O’Brien", "яков": "Яков"}.items():
        assert [row["name"] for row in api.get(f"{API}/players/", {"name": asked}).data["results"]] == [name]
        assert [p.name for p in desk.get(address("desk-players"), {"name": asked}).context["shown"]] == [name]
        assert name in admin_client.get("/admin/league/player/", {"q": asked}).text
        assert name in desk.get(address("search"), {"q": asked}).text
    load(secretary, "Name,Phone\nÉmile,01632 960000\n", kind="players")
    api.patch(f"{API}/players/{Player.objects.get(name='Zed').pk}/", {"name": "Édith"})
    assert list(Player.objects.values_list("name", flat=True)[3:5]) == ["Édith", "Émile"]


def test_a_calendar_with_no_matches_is_valid_and_is_offered_to_android(secretary):
    team = build.team(secretary, "A")
    feed = Calendar.from_ical(build.api().get(f"{API}/teams/{team.pk}/fixtures.ics").content)
    assert [each.name for each in feed.subcomponents] == ["VTIMEZONE"]
    assert re.search(
        r"calendar\.google\.com/[^\"]+cid=webcal%3A[^\"]+fixtures\.ics", public.page("team", team).text
    )


def test_one_long_name_does_not_shrink_a_teams_printed_fixtures(secretary):
    division = build.division(
        secretary, "A", "B", "The Royal Oak and Railway Social and Working Men's Club B"
    )
    assert public.page("print-team", division.entries.first().team).context["size"] == 13
