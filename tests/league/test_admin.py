import pytest
from django.contrib import admin
from django.urls import reverse

from league.models import Change, Club, Competition, Entry, Game, Job, Result, Standings, Team
from tests import build
from tests.everything import Everything

MODELS = [model for model in admin.site._registry if model._meta.app_label == "league"]


def url(model, page, *arguments):
    return reverse(f"admin:league_{model._meta.model_name}_{page}", args=arguments)


def test_every_list_can_be_searched_and_its_rows_opened(admin_client, secretary):
    Everything(secretary)
    for model in MODELS:
        assert admin_client.get(url(model, "changelist"), {"q": "a"}).status_code == 200, model
        assert admin_client.get(url(model, "change", model.objects.first().pk)).status_code == 200, model


@pytest.mark.parametrize("model", [Result, Game, Standings, Job, Change])
def test_history_is_read_only(admin_client, model):
    assert admin_client.get(url(model, "add")).status_code == 403


def test_a_name_taken_in_another_case_is_refused_beside_the_field(admin_client, division, league):
    page = admin_client.post(url(Club, "add"), {"league": league.pk, "name": " a  ARMS", "capacity": 1})
    assert "There is already one called “A Arms”" in page.context["adminform"].form.errors["name"][0]


def test_renaming_a_team_goes_through_the_service(admin_client, division):
    team = Team.objects.get(name="A")
    admin_client.post(url(Team, "change", team.pk), {"name": "Anchor", "club": team.club_id})
    assert "Anchor" in build.points(division)
    assert Change.objects.first().author == "admin"


def test_a_division_can_be_filled_and_given_its_fixtures(admin_client, secretary):
    division = build.division(secretary, "A", fixtures=False)
    admin_client.post(url(Entry, "add"), {"competition": division.pk, "team": build.team(secretary, "B").pk})
    admin_client.post(
        url(Competition, "changelist"), {"action": "make_fixtures", "_selected_action": division.pk}
    )
    build.settle()
    assert sorted(map(str, division.fixtures.all())) == ["A v B", "B v A"]


def test_a_refused_result_keeps_what_was_typed(admin_client, fixture):
    typed = {"revision": 0, "outcome": "played", "home_score": "54", "away_score": "4"}
    page = admin_client.post(reverse("admin:league_fixture_result", args=[fixture.pk]), typed)
    assert "the card has only 9" in page.text
    assert 'value="54"' in page.text
    assert not Result.objects.exists()
