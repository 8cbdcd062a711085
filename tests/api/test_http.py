"""What every route has: CORS, ETags, a rate limit, and a committed schema."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.test import Client
from django.utils.translation import get_language
from drf_spectacular.generators import SchemaGenerator

from api.resources import schema
from tests import build
from tests.processes import ROOT, Install

TEAMS = "/api/v1/leagues/vale/teams/"


def test_any_site_may_call_the_api_and_none_the_pages(client, league):
    asking = {"Origin": "https://club.example", "Access-Control-Request-Method": "PUT"}
    allowed = client.options(TEAMS, headers=asking).headers
    assert (
        allowed["Access-Control-Allow-Origin"],
        "authorization" in allowed["Access-Control-Allow-Headers"],
    ) == ("*", True)
    assert "Access-Control-Allow-Origin" not in client.get("/leagues/vale/", headers=asking).headers


def test_an_etag_gives_304_until_something_changes(client, secretary):
    kept = {"If-None-Match": client.get(TEAMS)["ETag"]}
    assert client.get(TEAMS, headers=kept).status_code == 304
    build.team(secretary, "A")
    assert client.get(TEAMS, headers=kept).status_code == 200


def test_past_the_limit_a_caller_is_told_when_to_come_back(settings, league, monkeypatch):
    settings.RATE_LIMIT = 2
    monkeypatch.setattr("time.time", lambda: 6000 + 45)
    forged = [build.api().get(TEAMS, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)]
    assert [reply.status_code for reply in forged] == [200, 200, 429]
    assert (forged[2]["Retry-After"], forged[2].json()["errors"][0]["code"]) == ("15", "throttled")
    assert build.api(league).get(TEAMS).status_code == 200  # a token has an allowance of its own


def test_a_long_record_uses_more_of_the_allowance(settings, monkeypatch):
    settings.RATE_LIMIT = 10
    monkeypatch.setattr("time.time", lambda: 6000)
    replies = [build.api().post("/api/v1/replay/", {"record": "#" * 50_000}) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [200, 429]


def test_the_schema_is_valid_has_no_warnings_and_is_the_one_committed(tmp_path):
    # On SQLite whichever database the tests use, as each gives its own range for a whole number.
    Install(tmp_path).output_of("spectacular", "--validate", "--fail-on-warn", "--file", "openapi.yaml")
    is_current = (tmp_path / "openapi.yaml").read_bytes() == (ROOT / "docs/openapi.yaml").read_bytes()
    assert is_current, "docs/openapi.yaml is out of date: run make schema"


def test_the_schema_is_made_once_however_many_ask_at_once(monkeypatch):
    made, everyone = [], Barrier(4)

    def make(generator, request, public):
        made.append(get_language())
        time.sleep(0.05)
        return {"openapi": "3.0.3"}

    def ask(query):
        everyone.wait()
        return Client().get(f"/api/v1/schema/{query}")

    monkeypatch.setattr(schema, "_made", {})
    monkeypatch.setattr(SchemaGenerator, "get_schema", make)
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(ask, ["", "?lang=fr", "?version=2", "?format=json"]))
    assert made == ["en-gb"]
    assert [reply.text for reply in replies[:3]] == ["openapi: 3.0.3\n"] * 3
    assert replies[3].json() == {"openapi": "3.0.3"}
    assert [reply["Content-Type"] for reply in replies[2:]] == [
        "application/vnd.oai.openapi; charset=utf-8",
        "application/vnd.oai.openapi+json",
    ]
