"""A kept page is the page that would have been drawn, and goes to nobody that it was not drawn for."""

import gzip
import re
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest
from django.contrib import messages
from django.contrib.auth.models import AnonymousUser
from django.contrib.messages.storage.cookie import CookieStorage
from django.db import connection
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from league.models import AccessKey, Event, Fixture, Role, Standings
from league.services import cups, leagues, people, results, standings
from league.services.standings import tables
from league.views import caching
from tests import build
from tests.everything import AWKWARD, Everything, routes
from tests.routes.expectations import EVERYONE, PAGES

HOME = "/leagues/vale/"
# Any other page that is open to everyone must be kept, and is tried here.
NEVER_KEPT = re.compile(
    r"healthz|sign-|password|join|link|offline|practice|(pasted-)?replay|mark|download|enter$|entry-receipt"
    r"|stop-mail|language|my-team|colours|site-file"
)
PUBLIC_PAGES = {name for name, people in PAGES.items() if people == EVERYONE and not NEVER_KEPT.match(name)}
PUBLIC_PAGES |= {f"api:{subject}-calendar" for subject in ("competition", "team", "club")}


@contextmanager
def nothing_kept():
    with patch.object(caching, "store", caching.Store(caching.MOST_BYTES)):
        yield


def fetch(client, address, **options):
    """The reply, and how many queries it took."""
    with CaptureQueriesContext(connection) as made:
        return client.get(address, **options), len(made)


def is_kept(client, address):
    reply, queries = fetch(client, address)
    return reply.status_code == 200 and queries <= 1 and not reply.templates


def seen(reply):
    headers = {name: value for name, value in reply.headers.items() if name != "Expires"}
    return reply.status_code, reply.text, headers


@pytest.fixture
def clock(monkeypatch):
    """Stands still at a quarter to midnight in the league's zone, until it is moved on."""
    moments = [datetime(2026, 10, 1, 22, 45, tzinfo=UTC)]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda **wait: moments.append(moments[-1] + timedelta(**wait))


@pytest.fixture
def everything(secretary, clock):
    return Everything(secretary)


@pytest.fixture
def addresses(everything):
    listed = [everything.address(path) for name, path, _view in routes() if name in PUBLIC_PAGES]
    return [*listed, *(reverse("table", args=["vale", pk]) for pk in (everything.cup, everything.day))]


def test_every_public_page_is_kept_whatever_cookies_a_visitor_has(everything, addresses):
    build.settle()
    stray = Client()
    stray.cookies.load({"_ga": "1", "csrftoken": "x" * 32, "matador_link": "never issued"})
    for client in (Client(), stray, build.phone(everything.match.home)):
        for address in addresses:
            assert AWKWARD not in client.get(address).text or address.endswith(".ics"), address
            assert is_kept(client, address), address


def test_a_kept_page_is_the_one_that_would_be_drawn_whatever_has_happened(
    everything, addresses, secretary, clock, monkeypatch
):
    monkeypatch.setattr(caching, "LONGEST_KEPT", timedelta(days=365))
    match, visitor = everything.match, Client()

    def confirm():
        fixture = build.fresh(match)
        results.confirm_result(fixture=fixture, revision=fixture.revision, by=secretary)

    happenings = {
        "nothing": lambda: None,
        "a card is confirmed": confirm,
        "its table and ratings are worked out": build.settle,
        "a clock starts": lambda: cups.set_clock(
            event=Event.objects.get(pk=everything.day), minutes=30, by=secretary
        ),
        "some minutes pass": lambda: clock(minutes=5),
        "midnight passes": lambda: clock(minutes=15),
    }
    before = None
    for what, happen in happenings.items():
        happen()
        shown = {address: seen(visitor.get(address)) for address in addresses}
        with nothing_kept():
            for address in addresses:
                assert shown[address] == seen(visitor.get(address)), (what, address)
        assert shown != before, what
        before = shown


def test_a_damaged_csrf_cookie_is_replaced_and_does_not_stop_a_page_being_kept(client, league):
    client.cookies["csrftoken"] = "x"
    assert len(client.get(HOME).cookies["csrftoken"].value) == 32
    kept = Client().get(HOME)
    assert (kept.templates, len(kept.cookies)) == ([], 0)


def test_a_table_that_fails_to_be_rebuilt_says_so(client, division, monkeypatch):
    monkeypatch.setattr(tables, "TableInputs", lambda competition: 1 / 0)
    build.play(division, "A 5-4 B")
    for _ in range(Standings.MAX_FAILURES):
        assert "being brought up to date" in client.get(HOME).text
        standings.rebuild_table(division.pk)
    assert "could not be worked out" in client.get(HOME).text


def test_a_page_drawn_during_a_write_is_not_kept_past_it(client, league, secretary):
    def rename_meanwhile(response):
        league.name = "Dale"
        leagues.save_league(league=league, by=secretary)
        return pack(response)

    pack = caching.Packed.of
    with patch.object(caching.Packed, "of", rename_meanwhile):
        assert "Dale" not in client.get(HOME).text
    assert "Dale" in client.get(HOME).text


def test_captains_share_a_page_unless_it_is_about_their_team(client, fixture, division):
    home, other = build.phone(fixture.home), build.phone(division.entries.get(name="C"))
    assert "/leagues/vale/captain/" in home.get(HOME).text
    assert not other.get(HOME).templates
    assert "/leagues/vale/captain/" not in client.get(HOME).text
    for _ in range(2):
        match = [each.get(fixture.get_absolute_url()) for each in (home, other, client)]
        assert ["Send the card" in reply.text for reply in match] == [True, False, False]
        assert ["no-store" in reply.get("Cache-Control", "") for reply in match] == [True, True, False]


def test_a_private_league_is_kept_only_for_live_links_to_it(client, fixture, secretary, clock):
    elsewhere = build.phone(build.division(build.league("other"), "X", "Y").entries.first())
    revoked, expiring = build.phone(fixture.home), build.phone(fixture.away)
    AccessKey.objects.filter(team=fixture.away.team).update(expires_at=timezone.now() + timedelta(minutes=1))
    everyone = client, elsewhere, revoked, expiring

    def statuses():
        return [each.get(HOME).status_code for each in everyone]

    assert statuses() == [200] * 4
    secretary.league.is_public = False
    leagues.save_league(league=secretary.league, by=secretary)
    assert statuses() == [404, 404, 200, 200]
    people.revoke_key(key=AccessKey.objects.get(team=fixture.home.team), by=secretary)
    assert statuses() == [404, 404, 404, 200]
    clock(minutes=2)
    assert statuses() == [404] * 4


def test_a_private_calendar_is_not_kept_for_those_with_no_token(client, fixture, secretary):
    secretary.league.is_public = False
    leagues.save_league(league=secretary.league, by=secretary)
    feed = reverse("api:team-calendar", args=["vale", fixture.home.team_id])
    assert build.api(secretary.league, Role.READER).get(feed).status_code == 200
    assert client.get(feed).status_code == 404


@pytest.mark.parametrize("address", [HOME, "/", "/rules/"])
def test_somebody_signed_in_neither_gets_a_kept_page_nor_leaves_one(desk, address):
    for _ in range(2):
        assert ["Sign out" in each.get(address).text for each in (desk, Client())] == [True, False]


@pytest.mark.parametrize("address", [HOME, "/", "/rules/"])
def test_a_waiting_message_is_shown_once_and_to_nobody_else(client, league, rf, address):
    storage, carrier = CookieStorage(rf.get("/")), HttpResponse()
    storage.add(messages.INFO, "For your eyes")
    storage.update(carrier)
    Client().get(address)
    client.cookies.update(carrier.cookies)
    shown = ["For your eyes" in each.get(address).text for each in (client, Client(), client)]
    assert shown == [True, False, False]


def with_a_cookie(request):
    response = HttpResponse()
    response.set_cookie("mine", "1")
    return response


@pytest.mark.parametrize(
    ("view", "address", "drawings"),
    [
        (lambda request: HttpResponse("Anybody's"), "/", 1),
        (lambda request: HttpResponse("Anybody's"), "/?" + "x" * caching.LONGEST_ADDRESS, 2),
        (lambda request: HttpResponse(get_token(request)), "/", 2),
        (with_a_cookie, "/", 2),
        (lambda request: HttpResponse(status=503), "/", 2),
        (lambda request: HttpResponse(content_type="application/zip"), "/", 2),
    ],
)
def test_only_a_page_that_is_anybodys_is_kept(rf, view, address, drawings):
    drawn = []
    for request in (rf.get(address), rf.get(address)):
        request.user = AnonymousUser()
        caching.kept(request, lambda request=request: drawn.append(1) or view(request), version=1)
    assert len(drawn) == drawings


def test_a_page_is_kept_apart_for_each_host_scheme_and_language(client, league):
    client.get(HOME)
    assert 'content="http://localhost/leagues/vale/"' in client.get(HOME, headers={"Host": "localhost"}).text
    assert 'content="https://testserver/leagues/vale/"' in client.get(HOME, secure=True).text
    assert client.get(HOME, headers={"Host": "elsewhere.example"}).status_code == 400
    client.cookies["matador_language"] = "es"
    assert '<html lang="es">' in client.get(HOME).text


def test_the_tv_keeps_its_qr_code_though_its_refreshes_have_none(client, everything):
    tv = reverse("tv", args=["vale", everything.day])
    assert 'class="qr"' not in client.get(tv, headers={"HX-Request": "true"}).text
    assert 'class="qr"' in client.get(tv).text


def test_a_change_made_in_the_database_itself_shows_in_the_end(client, fixture, clock):
    clock(hours=1)
    client.get(fixture.get_absolute_url())
    Fixture.objects.update(reason="By hand")
    clock(seconds=caching.LONGEST_KEPT.total_seconds())
    assert "By hand" in client.get(fixture.get_absolute_url()).text


def test_endless_addresses_push_out_the_least_used_and_take_no_more_room(client, league, monkeypatch):
    monkeypatch.setattr(caching, "store", caching.Store(12_000))
    for number in range(6):
        client.get(HOME)
        client.get(f"{HOME}?fbclid={number}")
    assert [is_kept(client, HOME + query) for query in ("", "?fbclid=5", "?fbclid=0")] == [True, True, False]


def test_a_kept_page_is_compressed_once_and_has_one_etag(client, league):
    plain = client.get(HOME)
    with (
        patch("gzip.compress", side_effect=AssertionError),
        patch("gzip.GzipFile", side_effect=AssertionError),
    ):
        packed = client.get(HOME, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content)
    assert (packed["ETag"], packed["Vary"]) == (plain["ETag"], "Accept-Encoding, Cookie, Accept-Language")
    assert client.get(HOME, headers={"If-None-Match": plain["ETag"]}).status_code == 304
