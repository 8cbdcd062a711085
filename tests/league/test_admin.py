import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.contrib import admin
from django.db.models import F
from django.forms import JSONField, MultiWidget
from django.test import Client
from django.urls import reverse

from league.models import (
    Change,
    Club,
    Competition,
    Entry,
    Fixture,
    Game,
    Job,
    League,
    Player,
    Result,
    Season,
    Standings,
    Team,
    User,
)
from tests import build
from tests.everything import Everything, routes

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


def make_fixtures(admin_client, *divisions):
    chosen = {"action": "make_fixtures", "_selected_action": [division.pk for division in divisions]}
    reply = admin_client.post(url(Competition, "changelist"), chosen)
    build.settle()
    return reply.url


def test_a_division_is_filled_and_its_fixtures_published_after_a_preview(admin_client, secretary):
    division = build.division(secretary, "A", fixtures=False)
    admin_client.post(url(Entry, "add"), {"competition": division.pk, "team": build.team(secretary, "B").pk})
    preview = make_fixtures(admin_client, division)
    assert "This is a preview" in admin_client.get(preview).text
    assert not division.fixtures.exists()
    admin_client.post(preview)
    assert sorted(map(str, division.fixtures.all())) == ["A v B", "B v A"]


def test_making_a_running_divisions_fixtures_moves_nothing_and_says_what_would_move(admin_client, division):
    build.play(division, "A 5-4 B")
    Season.objects.update(match_night=0)
    Fixture.objects.filter(result=None).update(starts_at=F("starts_at") + timedelta(days=36500), round=None)
    before = list(Fixture.objects.values_list("pk", "starts_at"))
    assert (
        "11 matches that are already published"
        in admin_client.get(make_fixtures(admin_client, division)).text
    )
    assert list(Fixture.objects.values_list("pk", "starts_at")) == before


def test_a_pair_is_refused_a_place_among_squads_and_the_form_keeps_what_was_chosen(
    admin_client, division, league
):
    pair = league.teams.create(kind="pair", name="Ann & Cy")
    form = (
        admin_client.post(url(Entry, "add"), {"competition": division.pk, "team": pair.pk})
        .context["adminform"]
        .form
    )
    assert "Ann & Cy cannot enter Division 1" in form.errors["team"][0]
    assert (form["competition"].value(), division.entries.count()) == (str(division.pk), 4)


def as_shown(page):
    """What a browser would send back from an admin form, and its fields."""
    forms = [page.context["adminform"].form]
    for inline in page.context["inline_admin_formsets"]:
        forms += [inline.formset.management_form, *inline.formset.forms]
    sent = {}
    for field in (field for form in forms for field in form):
        widget = field.field.widget
        if isinstance(widget, MultiWidget):
            sent |= {
                f"{field.html_name}_{n}": part or ""
                for n, part in enumerate(widget.decompress(field.value()))
            }
        elif field.value() is not None and field.value() is not False:
            sent[field.html_name] = field.value()
    return sent, [field for form in forms for field in form if not field.is_hidden]


def edit(admin_client, row, **typed):
    address = url(type(row), "change", row.pk)
    return admin_client.post(address, as_shown(admin_client.get(address))[0] | typed)


@pytest.mark.parametrize("empty", ["", "null", "[]", "{}", '""'])
def test_empty_rules_are_stored_as_none_at_all(admin_client, division, empty):
    assert edit(admin_client, division, card_format=empty, tiebreaks=empty).status_code == 302
    assert Competition.objects.values_list("card_format", "tiebreaks").get() == ({}, [])


def new_row(everything, secretary):
    """Enough for any form that adds one."""
    name, ids = uuid4().hex, everything.ids
    own = {
        "name": name,
        "slug": name,
        "username": name,
        "reason": name,
        "starts_on": "2020-01-01",
        "points": 1,
    }
    team = secretary.league.teams.create(name=f"Team {name}").pk
    rows = {"league": secretary.league.pk, "season": ids["seasons"], "entry": ids["entries"], "team": team}
    return own | rows | {"competition": ids["competitions divisions"]}


@pytest.mark.slow
@pytest.mark.parametrize("empty_json", ["", "null", "[]", "{}", '""', "0", '{"lines": null}'])
def test_no_empty_field_breaks_a_form_or_any_page_afterwards(admin_client, admin_user, secretary, empty_json):
    everything, saved = Everything(secretary), set()
    for model in MODELS:
        addresses = [
            url(model, "change", row.pk) for row in model.objects.order_by("pk")[:3] if row != admin_user
        ]
        for address in [url(model, "add"), *addresses]:
            if (page := admin_client.get(address)).status_code != 200:
                continue
            for field in as_shown(page)[1]:
                if not field.field.required:
                    emptied = {field.html_name: empty_json if isinstance(field.field, JSONField) else ""}
                    sent = new_row(everything, secretary) if address.endswith("add/") else {}
                    reply = admin_client.post(
                        address, as_shown(admin_client.get(address))[0] | sent | emptied
                    )
                    assert reply.status_code in (200, 302), (address, field.name)
                    saved |= {(model, address.endswith("add/"))} if reply.status_code == 302 else set()
    assert saved >= {
        (model, is_new) for model in (Club, Competition, League, Player, Season, Team) for is_new in (0, 1)
    }

    build.settle()
    assert not Standings.objects.exclude(stale_since=None).exists()
    pages = [everything.address(path) for _, path, _ in routes()] + [
        url(model, "changelist") for model in MODELS
    ]
    api = build.api(secretary.league)
    assert [
        page for page in pages if (api if "/api/" in page else admin_client).get(page).status_code >= 500
    ] == []


def test_memberships_go_through_the_services_and_the_log(admin_client, secretary, league):
    newcomer = User.objects.create_user("new@vale.example")
    refused = edit(admin_client, league, **{"memberships-0-DELETE": "on"})
    assert "A league needs a secretary" in refused.text
    assert admin_client.post(url(User, "delete", secretary.user.pk), {"post": "yes"}).context["protected"]

    edit(admin_client, league, **{"memberships-0-user": newcomer.pk})

    assert [(each.user, each.role) for each in league.memberships.all()] == [(newcomer, "secretary")]
    assert [(change.author, str(change)) for change in league.changes.all()[:2]] == [
        ("admin", "sec@vale.example no longer has the role: Secretary"),
        ("admin", "new@vale.example was given the role: Secretary"),
    ]


def test_a_new_short_name_keeps_the_calendars_events(admin_client, division, league):
    def uids(slug):
        return re.findall(
            r"UID:\S+",
            admin_client.get(f"/api/v1/leagues/{slug}/competitions/{division.pk}/fixtures.ics").text,
        )

    published = uids("vale")
    for slug in ("dale", "hale"):
        edit(admin_client, league, slug=slug)
        assert uids(slug) == published
    assert len(published) == 12


def test_a_refused_result_keeps_what_was_typed(admin_client, fixture):
    typed = {"revision": 0, "outcome": "played", "home_score": "54", "away_score": "4"}
    page = admin_client.post(reverse("admin:league_fixture_result", args=[fixture.pk]), typed)
    assert "the card has only 9" in page.text
    assert 'value="54"' in page.text
    assert not Result.objects.exists()


def test_a_user_added_by_their_email_can_sign_in_however_it_was_typed(admin_client):
    typed = {"username": "Sam@Example.org", "password1": build.PASSWORD, "password2": build.PASSWORD}
    admin_client.post(url(User, "add"), typed | {"usable_password": "true"})
    assert User.objects.get(username="sam@example.org").email == "sam@example.org"
    signing_in = {"username": "SAM@example.org", "password": build.PASSWORD}
    assert Client().post("/sign-in/", signing_in).url == "/desk/"
