"""Next season can be set up while this one is played."""

from datetime import date, timedelta

import pytest
from django.urls import reverse

from league.models import Season
from league.services import imports, seasons
from tests import build

pytestmark = pytest.mark.usefixtures("in_week_one")


@pytest.fixture
def following(secretary, division):
    """With the same teams in it, under another division's name."""
    season = build.season(secretary, "2027–28", date(2027, 10, 1))
    build.division(secretary, *secretary.league.teams.all(), name="Next Year's Premier", tier=1)
    return season


@pytest.mark.parametrize("route", ["league", "averages", "team", "club", "embed-team-table", "embed-club"])
def test_the_site_shows_the_season_in_play(client, fixture, following, route):
    ids = [fixture.home.team_id] if "team" in route else [fixture.venue_id] if "club" in route else []
    page = client.get(reverse(route, args=["vale", *ids])).text
    assert "Division 1" in page
    assert "Premier</" not in page.partition("Other seasons")[0]


def test_the_next_is_on_show_once_it_is_under_way_or_this_one_is_closed(secretary, division):
    following, on_show = (
        build.season(secretary, "2027–28", date(2027, 10, 1)),
        secretary.league.seasons.in_play,
    )
    assert on_show(following.starts_on) == division.season  # it has no fixtures
    build.division(secretary, "E", "F")
    build.season(secretary, "2028–29", date(2028, 10, 1))
    assert [on_show(following.starts_on - timedelta(days=n)) for n in (1, 0)] == [division.season, following]
    seasons.set_closed(season=division.season, closed=True, by=secretary)
    assert secretary.league.current_season() == following


def test_the_desk_works_on_the_season_that_is_picked_and_says_so(desk, division, following):
    def rename(name):
        typed = {"name": name, "starts_on": "2026-10-01", "match_night": 3, "match_time": "20:30"}
        page = desk.get(reverse("desk-edit-season", args=["vale"]))
        desk.post(page.request["PATH_INFO"], typed | {"starts_on": page.context["form"].initial["starts_on"]})
        return "You are working on the season" in page.text

    assert not rename("This")
    desk.post(reverse("desk-work-on", args=["vale", following.pk]))
    assert rename("Next")
    assert list(Season.objects.values_list("name", flat=True)) == ["Next", "This"]


def test_working_a_preview_out_again_keeps_to_its_season(desk, secretary, following):
    job = secretary.league.jobs.filter(kind="schedule").first()
    desk.post(reverse("desk-plan", args=["vale"]) + f"?again={job.pk}")
    assert secretary.league.jobs.first().arguments["season"] == following.pk


@pytest.mark.parametrize(
    ("day", "season"), [("", "2026–27"), ("2027-07-20", "2026–27"), ("2027-10-07", "2027–28")]
)
def test_results_are_imported_into_the_season_that_they_fall_in(secretary, following, day, season):
    contents = imports.read(f"Date,Home,Away,Score\n{day},A,B,5-4".encode(), imports.Choices())
    assert imports.plan_import(contents, imports.Choices(), by=secretary).preview.season == season


def test_setting_next_season_up_turns_the_desk_to_it_and_leaves_the_site(desk, division, league):
    form = desk.get(address := reverse("desk-setup", args=["vale"])).context["form"]
    typed = {field.name: field.value() or "" for field in form}
    preview = desk.post(
        address, typed | {"name": "Next", "starts_on": "2027-09-30", "teams": "A\nB"}, follow=True
    )
    assert "You are working on the season Next. The site shows 2026–27." in preview.text
    assert desk.get(reverse("desk-season", args=["vale"])).context["season"].name == "Next"
    assert league.current_season() == division.season
