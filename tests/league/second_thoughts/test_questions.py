"""A write that would add a warning says so first, at every door but the API."""

import re
from datetime import date

import pytest
from django.test import Client

from league.competition.checks import warnings_in
from league.competition.withdrawals import Withdrawal
from league.models import Club, Role, User
from league.queries.facts import Facts
from league.services import competitions, cups, fixtures
from tests import build
from tests import cups as build_cups
from tests.desk import address, confirmation, send, send_to, words
from tests.league.second_thoughts.helpers import API, codes, load, planned
from tests.strict_templates import TEMPLATES


@pytest.fixture
def replaced(division, secretary):
    """D played once and withdrew, and N took its place."""
    build.play(division, "D 5-4 A")
    gone = division.entries.get(name="D")
    competitions.withdraw(entry=gone, treatment=Withdrawal.AWARD, by=secretary)
    fixtures.take_over(competition=division, team=build.team(secretary, "N"), instead_of=gone, by=secretary)
    assert codes() == []
    return gone


@pytest.fixture
def operator(db):
    client = Client()
    client.force_login(User.objects.create(username="op", is_staff=True, is_superuser=True))
    return client


def test_bringing_back_a_team_whose_place_was_taken(desk, replaced, secretary):
    asked = desk.post(address("desk-bring-back", replaced))
    assert "D have 1 of their 8 matches" in words(asked)
    assert ("are back" in asked.text, codes()) == (False, [])

    assert "D are back" in send(desk, "desk-bring-back", replaced).page.text
    to_do = words(desk.get(address("desk")))
    assert ("D have 1 of their 8 matches" in to_do, "Nothing needs you" in to_do) == (True, False)

    fixtures.plan_schedule(season=replaced.competition.season, publish=True, by=secretary)
    build.settle()
    assert codes() == []


def test_the_api_does_not_ask_but_lists_the_warnings_for_secretaries(api, league, replaced):
    assert api.post(f"{API}/entries/{replaced.pk}/reinstate/").status_code == 200
    path = f"{API}/seasons/{replaced.competition.season_id}/warnings/"
    listed = api.get(path).data
    assert {row["code"] for row in listed["results"]} == {"missing_meeting"}
    assert (listed["results"][0]["competitions"], listed["count"]) == ([replaced.competition_id], 2)
    assert [client.get(path).status_code for client in (build.api(), build.api(league, Role.READER))] == [
        401,
        403,
    ]


def test_the_admin_asks_too(operator, replaced):
    visit = send_to(operator, f"/admin/league/entry/{replaced.pk}/change/", {"withdrawal": ""})
    assert (visit.was_warned, "missing_meeting" in codes()) == (True, True)


def test_less_room_at_a_pub_is_asked_about(desk, operator, fixture, division, secretary):
    Club.objects.update(capacity=2)
    other = division.fixtures.filter(round=fixture.round).exclude(pk=fixture.pk).get()
    fixtures.rearrange(fixture=other, starts_at=other.starts_at, venue=fixture.venue, by=secretary)
    typed = {"name": fixture.venue.name, "capacity": 1}
    for client, url in (
        (desk, address("desk-club", fixture.venue)),
        (operator, f"/admin/league/club/{fixture.venue_id}/change/"),
    ):
        assert "has room for 1, but hosts 2" in words(client.post(url, typed))
    assert codes() == []


@pytest.mark.parametrize("whole_week", [False, True])
def test_a_date_ten_months_before_the_season(desk, fixture, whole_week):
    route = ("desk-move-week", fixture.day) if whole_week else ("desk-rearrange", fixture)
    visit = send(desk, *route, day="2025-12-04", time="20:30", how="alone")
    assert "Thursday 4 December 2025 is long before the season" in visit.questions
    assert (visit.questions.count("Nothing is saved yet"), codes()) == (1, ["outside_season"])


def test_swapping_a_return_whose_first_leg_is_played(desk, division):
    build.play(division, "A 5-4 B")
    assert "A are at home to B twice" in send(desk, "desk-swap", build.match(division, "B", "A")).questions


def test_a_yes_covers_only_the_warnings_that_were_read(desk, division, fixture, secretary):
    url, typed = address("desk-rearrange", fixture), {"day": "2025-12-04", "time": "20:30"}
    yes = confirmation(desk.post(url, typed))
    other = build.match(division, "A", "C")
    fixtures.rearrange(
        fixture=other, starts_at=division.season.start_on(date(2025, 12, 4)), venue=None, by=secretary
    )
    assert "A have 2 matches" in words(desk.post(url, typed | {"confirm": yes}))
    assert build.fresh(fixture).day == fixture.day


def test_a_warning_that_stands_is_not_asked_about_again(desk, replaced, secretary):
    competitions.withdraw(entry=replaced, treatment=None, by=secretary)
    season = replaced.competition.season
    visits = [send(desk, route, season) for route in ("desk-close", "desk-reopen")]
    assert [(visit.questions, visit.is_done) for visit in visits] == [("", True)] * 2


class TestAQualifier:
    @pytest.fixture(autouse=True)
    def cup(self, division, secretary):
        build.play(division, "A 5-4 B")
        cup = build_cups.event(secretary, "knockout", [], "squad")
        cups.qualify(event=cup, sources=[division], places=1, by=secretary)
        return cup

    def test_a_correction_asks_and_claims_nothing_until_it_is_agreed(self, desk, fixture, cup):
        typed = {"revision": 1, "outcome": "played", "home_score": 4, "away_score": 5, "reason": "Misread"}
        asked = words(desk.post(address("desk-match", fixture), typed))
        assert "for being top of Division 1, but are now number 4" in asked
        assert "success" not in desk.get(address("desk")).text
        assert send(desk, "desk-match", fixture, **typed).is_done
        assert "for being top" in desk.get(address("desk-cup", cup)).text

    def test_a_captain_is_not_asked(self, fixture, league):
        league.confirmation = "none"
        league.save()
        match = build.match(fixture.competition, "C", "D")
        typed = {"revision": 0, "home_score": 9, "away_score": 0}
        build.phone(match.home).post(address("captain-match", match), typed)
        assert codes() == ["stale_qualifier"]

    def test_an_imports_preview_foresees_it(self, secretary):
        preview = planned(secretary, "Home,Away,Score\nC,D,9-0\n")
        assert ["for being top" in str(each) for each in preview.all_warnings] == [True]


def test_the_draw_that_warns_is_the_draw_that_is_made(desk, division, fixture, secretary):
    cup = build_cups.event(secretary, "knockout", "ABCD", "squad", is_seeded=False)
    cups.draw_round(event=cup, number=1, by=secretary)
    first = cup.competition.rounds.get(number=1)
    seed, first.night = first.draw_seed, fixture.day
    cups.arrange_round(changed=first, by=secretary)
    cups.undo_draw(event=cup, number=1, by=secretary)
    visit = send(desk, "desk-cup-draw", cup, 1)
    assert all(tie in visit.questions for tie in build_cups.drawn(cup, 1))
    assert cup.competition.rounds.get(number=1).draw_seed not in (None, seed)


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        (
            ["Division 1,15/10/2025,A,B,5-4", "Division 1,,C,D,5-4", "Division 1,,D,C,5-4"],
            "long before the season",
        ),
        (["Division 1,{night},A,C,5-4"], "A have 2 matches"),
        (["Division 1,{night},A,Bye,"], "A have both a bye and a match"),
        (["Division 1,20/10/2026,A,Rsoe,5-4"], "Rsoe have 1 of their 8 matches"),
        (["Division 2,20/10/2026,A,B,5-4"], "A are in more than one division"),
    ],
)
def test_an_imports_preview_shows_the_warnings_that_it_then_leaves(fixture, secretary, rows, said):
    text = "\n".join(["Division,Date,Home,Away,Score", *rows]).format(night=fixture.day)
    choices = {"season": "2026–27", "day_first": True}
    foreseen = " ".join(map(str, planned(secretary, text, **choices).all_warnings))
    assert (said in foreseen, codes()) == (True, [])
    load(secretary, text, **choices)
    standing = (
        build.api(secretary.league).get(f"{API}/seasons/{fixture.competition.season_id}/warnings/").data
    )
    assert standing["count"]
    assert all(row["message"] in foreseen for row in standing["results"])
    assert planned(secretary, text, **choices).all_warnings == []


def test_a_list_of_teams_that_moves_one_into_a_full_pub_is_foreseen(division, secretary):
    preview = planned(secretary, "Team,Pub\nB,A Arms\nC,A Arms\n", kind="teams")
    assert any("A Arms has room for 1" in str(each) for each in preview.all_warnings)


def test_a_workbook_brings_its_qualifiers_and_its_newcomers_with_no_warning(
    api, division, replaced, secretary
):
    cup = build_cups.event(secretary, "knockout", [], "squad")
    cups.qualify(event=cup, sources=[division], places=4, by=secretary)
    book = api.get(f"{API}/seasons/{division.season_id}/season.xlsx").content
    assert (load(build.league("other"), book).all_warnings, codes()) == ([], [])


def test_a_cups_settings_ask_too(desk, secretary):
    cup = build_cups.event(secretary, "swiss", "PQ")
    typed = {
        field.name: field.value() or ""
        for field in desk.get(address("desk-cup-settings", cup)).context["form"]
    }
    visit = send(desk, "desk-cup-settings", cup, **typed | {"day": "2025-10-10"})
    assert (visit.was_warned, codes()) == (True, ["outside_season"])


def test_every_form_on_the_desk_has_a_place_for_the_question():
    def can_ask(name):
        used = re.findall(
            r'{% (?:extends|include) [^"]*"([\w/]+)\.html"', (TEMPLATES / f"{name}.html").read_text()
        )
        return "desk/parts/new_warnings" in used or any(map(can_ask, used))

    views = [
        *TEMPLATES.parent.glob("league/views/desk/*.py"),
        *TEMPLATES.parent.glob("league/views/cups/*.py"),
    ]
    names = {name for view in views for name in re.findall(r'template="([\w/]+)"', view.read_text())}
    assert len(names) > 15
    assert [name for name in names if not can_ask(name)] == []


def test_a_write_while_a_season_is_being_read_does_not_break_its_checks(division, fixture, secretary):
    facts = Facts(secretary.league, division.season)
    new_pub = build.team(secretary, "N").club
    fixtures.rearrange(fixture=fixture, starts_at=fixture.starts_at, venue=new_pub, by=secretary)
    facts.read_season()
    assert [warning.code for warning in warnings_in(facts.season)] == ["missing_meeting"]
    assert codes() == []
