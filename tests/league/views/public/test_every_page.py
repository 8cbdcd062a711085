import re
from html import unescape
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver

from league.models import Club, Competition, Entry, League, Notice, Player, RuleBook, Season, Team
from league.services import standings
from league.urls import public
from tests import build
from tests.league.views.public.pages import fill

AWKWARD = "a\"'><script>x</script>,\n{{ 7 }}"


@pytest.fixture
def pages(secretary):
    return fill(secretary, "ABCD")


def names_of(patterns):
    for pattern in patterns:
        yield from names_of(pattern.url_patterns) if isinstance(pattern, URLResolver) else [pattern.name]


def test_these_tests_know_every_public_page(pages):
    routes = {name for name in names_of(public.urlpatterns) if not name.startswith("desk-")}
    assert set(pages) == routes - {"site-file", "link-picture", "my-team"}  # two files and a redirect


def test_a_private_league_shows_nothing_and_no_league_shows_anothers(client, pages):
    build.league("other")
    League.objects.filter(slug="vale").update(is_public=False)
    for address in pages.values():
        assert client.get(address).status_code == 404, address
        if re.search(r"/\d+/", address):
            assert client.get(address.replace("/vale/", "/other/")).status_code == 404, address


def test_a_private_leagues_own_people_get_pages_but_no_embeds_or_previews(desk, pages):
    League.objects.update(is_public=False)
    for route, address in pages.items():
        response = desk.get(address)
        assert response.status_code == (404 if route.startswith("embed") else 200), route
        assert not re.search("og:title|webcal:|iframe", response.text), route


def test_only_embeds_may_be_framed_and_contact_details_are_nowhere(client, pages):
    for route, address in pages.items():
        response = client.get(address)
        refusals = ["X-Frame-Options" in response, "frame-ancestors" in response["Content-Security-Policy"]]
        assert refusals == [not route.startswith("embed")] * 2, route
        assert not re.search("secret@|900123", response.text), route
        assert not response.cookies, route


def test_names_stay_text_and_every_page_has_a_preview(client, pages):
    for model in (League, Season, Competition, Club, Team, Entry, Player):
        for pk in model.objects.values_list("pk", flat=True):
            model.objects.filter(pk=pk).update(name=f"{AWKWARD}{pk}")
    Notice.objects.update(title=AWKWARD, text=AWKWARD)
    RuleBook.objects.update(text="\n".join(f"# {AWKWARD}" for _ in range(3)))
    standings.request_tables([Competition.objects.get().pk])
    build.settle()

    for route, address in pages.items():
        page = client.get(address).text
        assert "<script>x" not in page, route
        assert "a\"'" not in page, route
        assert "&lt;script&gt;x" in page, route
        if not route.startswith("embed"):
            preview = dict(re.findall(r'property="og:(\w+)" content="([^"\n]+)">', page))
            title = " ".join(unescape(re.search("<title>(.*?)</title>", page, re.S)[1]).split())
            assert title.startswith(unescape(preview["title"])), route
            assert preview["description"], route
            assert preview["image"] == "http://testserver/static/league/preview.png"


def test_a_bigger_league_takes_no_more_queries_and_no_page_weighs_100_kb(client, db, in_week_one):
    counts = []
    for size, weeks in ((4, 2), (14, 6)):
        pages = fill(build.league(f"of-{size}"), [f"The Dog & Partridge {n}" for n in range(size)], weeks)
        del pages["this-week"]  # which may have no matches, and is otherwise the same as "week"
        counts.append({})
        for route, address in pages.items():
            with CaptureQueriesContext(connection) as made:
                page = client.get(address)
            counts[-1][route] = len(made)
            files = set(re.findall(r'(?:href|src)="/static/([^"]+)"', page.text))
            assert len(page.content) + sum(map(weight, files)) < 100_000, route
    assert counts[0] == counts[1]


def weight(static_file):
    return Path(finders.find(static_file)).stat().st_size


def test_a_league_with_nothing_in_it_has_pages_that_say_so(client, secretary):
    team = build.team(secretary, "A")
    player = Player.objects.create(league=secretary.league, name="Ann")
    paths = ["weeks/", "averages/", "averages/pairs/", "notices/", f"players/{player.pk}/"]
    paths += [f"teams/{team.pk}/", f"teams/{team.pk}/print/", f"embed/teams/{team.pk}/table/"]
    paths += [f"embed/clubs/{team.club_id}/"]
    division = build.division(secretary, fixtures=False)
    paths += [f"competitions/{division.pk}/{p}/" for p in ("grid", "weeks", "print/table", "print/fixtures")]
    for path in paths:
        assert 'class="empty"' in client.get(f"/leagues/vale/{path}").text, path


def test_nonsense_in_an_address_is_never_a_server_error(client, pages):
    for value in ("%00", "9" * 40, "²"):
        query = "&".join(f"{name}={value}" for name in ("page", "minimum", "team", "q"))
        for route in ("averages", "positions", "grid", "search", "seasons", "notices", "week"):
            assert client.get(f"{pages[route].partition('?')[0]}?{query}").status_code == 200, route
        for route in ("averages", "team", "player", "print-team"):
            assert client.get(f"{pages[route]}?season={value}").status_code == 404, route
    assert client.get("/leagues/vale/weeks/2026-02-30/").status_code == 404


@pytest.mark.parametrize("route", ["match", "game"])
def test_a_players_name_leads_to_their_page(pages, client, route):
    assert f'href="{pages["player"]}"' in client.get(pages[route]).text
