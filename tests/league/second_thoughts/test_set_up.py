"""Going back to the set-up edits it."""

import pytest

from league.models import Club, Competition, Season, Team
from tests import build
from tests.desk import address, send
from tests.league.views.desk.test_setting_up import SETUP


@pytest.fixture(autouse=True)
def preview(desk):
    preview = desk.post(
        address("desk-setup"), SETUP | {"teams": SETUP["teams"].replace("Crown", "Corwn")}
    ).url
    build.settle()
    return preview


def state():
    divisions = {c.name: (c.tier, [e.name for e in c.entries.all()]) for c in Competition.objects.all()}
    names = (list(model.objects.values_list("name", flat=True)) for model in (Season, Team, Club))
    return divisions, *names


@pytest.mark.parametrize("name", ["Winter", "2027"])
def test_a_mended_name_leaves_one_season_and_no_strays(desk, name):
    assert send(desk, "desk-setup", **SETUP | {"name": name, "blank_dates": "15/10/2026"}).is_done
    assert state() == (
        {"Division 1": (1, ["Crown", "Red Lion A"]), "Division 2": (2, ["Red Lion B", "Ship"])},
        [name],
        ["Crown", "Red Lion A", "Red Lion B", "Ship"],
        ["Crown", "Red Lion", "Ship"],
    )
    assert [each.date.day for each in Season.objects.get().blocked_dates.all()] == [15]


def test_teams_change_divisions_and_divisions_go(desk):
    send(desk, "desk-setup", **SETUP | {"teams": "SHIP\nRed Lion A", "points": "two-for-a-win"})
    division = Competition.objects.get()
    assert (state()[0], division.win, division.relegated) == (
        {"Division 1": (1, ["Red Lion A", "SHIP"])},
        2,
        0,
    )


@pytest.mark.parametrize("division", ["Division 2", "Ladies, north"])
def test_the_page_shows_the_set_up_and_sending_it_again_loses_nothing(desk, division):
    Club.objects.filter(name="Red Lion").update(capacity=2)
    Competition.objects.filter(tier=1).update(win=7)
    Competition.objects.filter(tier=2).update(name=division, meetings=4)
    before = state(), list(Competition.objects.values())
    form = desk.get(address("desk-setup")).context["form"]
    typed = {field.name: field.value() or "" for field in form}
    assert (typed["game"], typed["card"], typed["blank_dates"]) == (
        "fives-and-threes",
        SETUP["card"],
        "08/10/2026",
    )
    assert send(desk, "desk-setup", **typed).is_done
    assert (state(), list(Competition.objects.values())) == before
    assert Club.objects.get(name="Red Lion").capacity == 2


def test_a_dropped_team_that_has_players_stays_in_the_league(desk):
    build.squad(Team.objects.get(name="Corwn").entries.get(), "Ann")
    send(desk, "desk-setup", **SETUP | {"teams": SETUP["teams"].replace("Crown", "Anchor")})
    assert Team.objects.get(name="Corwn").registrations.count() == 1


def test_a_respelt_team_keeps_its_players_and_a_pub_that_was_chosen(desk):
    team = Team.objects.get(name="Corwn")
    build.squad(team.entries.get(), "Ann")
    send(desk, "desk-edit-team", team, name="Corwn", club=Club.objects.get(name="Ship").pk)
    send(desk, "desk-setup", **SETUP | {"teams": SETUP["teams"].replace("Red Lion", "RED LION")})
    team.refresh_from_db()
    assert (team.name, team.club.name, team.registrations.count()) == ("Crown", "Ship", 1)
    assert state()[3] == ["RED LION", "Ship"]


def test_once_the_fixtures_are_out_it_sets_up_another(desk, preview):
    desk.post(preview)
    send(desk, "desk-setup", **SETUP | {"name": "Summer", "starts_on": "2027-05-06", "blank_dates": ""})
    assert (Season.objects.count(), Team.objects.filter(name="Corwn").exists()) == (2, True)
