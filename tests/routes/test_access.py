"""Every route, as a visitor, two captains, the secretary and another league's secretary."""

import re

import pytest
from django.db import transaction
from django.test import Client

from league.models import League, Role
from tests import build
from tests.everything import EMAIL, PHONE, Everything, routes
from tests.routes import expectations
from tests.routes.expectations import ASSISTANT, CAPTAIN, OTHER_CAPTAIN, OUTSIDER, SECRETARY, VISITOR

# Enough to get past the serializer, to the service's own check of whose match it is.
BODY = {
    "revision": 1,
    "home_score": 9,
    "away_score": 0,
    "reason": "Why",
    "starts_at": "2099-01-01T20:00Z",
    "accept": False,
}


def requests():
    """Each route's name and path, a method, and who is expected to be let in."""
    for name, path, view in routes():
        if not name.startswith("api:"):
            methods = ["get"] if name == "link" else ["get", "post"]  # posting there is showing a secret
            yield from ((name, path, method, expectations.PAGES.get(name)) for method in methods)
            continue
        handled = getattr(view, "actions", None) or dir(getattr(view, "cls", None))
        for method in {"get", "post", "put", "patch", "delete"}.intersection(handled):
            table = expectations.API_READS if method == "get" else expectations.API_WRITES
            yield name, path, method, table.get(name.removeprefix("api:"))


def test_every_route_has_a_stated_expectation_and_every_expectation_a_route():
    assert {name for name, _, _, allowed in requests() if allowed is None} == set()
    stated = {
        *expectations.PAGES,
        *(f"api:{name}" for name in expectations.API_READS | expectations.API_WRITES),
    }
    assert stated == {name for name, *_ in requests()}


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


@pytest.fixture
def everything(secretary):
    return Everything(secretary)


def clients_of(who, everything, secretary):
    """A browser, and an API client."""
    if who == VISITOR:
        return Client(), build.api()
    if who == ASSISTANT:
        return signed_in(build.assistant(secretary).user), build.api(secretary.league, Role.ASSISTANT)
    if who in (SECRETARY, OUTSIDER):
        by = secretary if who == SECRETARY else build.league("other")
        return signed_in(by.user), build.api(by.league)
    entry = everything.match.home if who == CAPTAIN else everything.other_team
    return build.phone(entry), build.api(secretary.league, Role.CAPTAIN, team=entry.team)


def walk(who, everything, secretary):
    browser, api = clients_of(who, everything, secretary)
    cookies = browser.cookies.output(header="", sep=";")
    for name, path, method, allowed in requests():
        with transaction.atomic():
            if name.startswith("api:"):
                reply = getattr(api, method)(everything.address(path), None if method == "get" else BODY)
            else:
                browser.cookies.load(cookies)  # signing out is a route too
                reply = getattr(browser, method)(everything.address(path))
            transaction.set_rollback(True)
        if reply.status_code != 405:
            yield name, path, method, allowed, reply


def is_turned_away(reply):
    return reply.status_code in (401, 403, 404) or reply.get("Location", "").startswith("/sign-in/?next=")


@pytest.mark.slow
@pytest.mark.parametrize("who", [VISITOR, CAPTAIN, OTHER_CAPTAIN, ASSISTANT, SECRETARY, OUTSIDER])
def test_each_route_lets_in_whom_it_should_and_keeps_names_as_text(who, everything, secretary):
    faults = []
    for name, _, method, allowed, reply in walk(who, everything, secretary):
        content = b"" if reply.streaming else reply.content
        if is_turned_away(reply) == (who in allowed):
            faults.append((name, method, reply.status_code))
        if b'<script>"x"' in content and "html" in reply["Content-Type"]:
            faults.append((name, method, "a name became markup"))
        may_see_details = who == SECRETARY or (who in (CAPTAIN, OTHER_CAPTAIN) and name == "captain-contacts")
        if (PHONE.encode() in content or EMAIL.encode() in content) and not may_see_details:
            faults.append((name, method, "contact details"))
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.slow
@pytest.mark.parametrize("who", [VISITOR, OUTSIDER])
def test_a_private_league_shows_nothing(who, everything, secretary):
    League.objects.update(is_public=False)
    shown = {
        name
        for name, path, _, _, reply in walk(who, everything, secretary)
        if ("slug:slug" in path and not is_turned_away(reply))
        or (not reply.streaming and b"script&gt;" in reply.content)
    }
    # The first two are the same for every league. The last gives its name to one who has had its email.
    assert shown == {"link", "offline-worker", "stop-mail"}


@pytest.mark.slow
def test_no_row_can_be_reached_through_another_leagues_address(everything, secretary):
    everything.slug = "other"
    reached = {
        (name, method)
        for name, path, method, _, reply in walk(OUTSIDER, everything, secretary)
        if re.search(r"slug>.*<(int:)?(pk|season|competition)>", path) and not is_turned_away(reply)
    }
    assert reached == set()
