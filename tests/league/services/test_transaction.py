"""What `@write` promises of every service."""

from datetime import date

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from api.base import RowSerializer
from league.errors import Forbidden, Refused
from league.models import Adjustment, Change, Club, Competition, Event, League, Notice, Round, Season, Team
from league.services import competitions, fixtures, people, seasons
from league.services.cups import draw_round
from tests import build, cups

ASKS = {
    "a stored row": lambda fixture, by: fixtures.postpone(fixture=fixture, by=by),
    "one of a list": lambda fixture, by: fixtures.move_matches(fixtures=[fixture], days=1, by=by),
    "a new row's parent": lambda fixture, by: competitions.adjust(
        adjustment=Adjustment(entry=fixture.home, points=1, reason="Why not"), by=by
    ),
    "a new row's league": lambda fixture, by: people.save_club(
        club=Club(league=fixture.league, name="New"), by=by
    ),
    "a mapping's keys": lambda fixture, by: seasons.roll_over(
        season=build.season(by), name="Next", starts_on=date(2030, 1, 1), placed={fixture.home: None}, by=by
    ),
}


@pytest.mark.parametrize("ask", ASKS.values(), ids=ASKS)
def test_another_leagues_secretary_is_not_obeyed(fixture, ask):
    with pytest.raises(Forbidden, match="belongs to another league"):
        ask(fixture, build.league("other"))


def test_a_row_cannot_be_pointed_at_another_leagues(secretary):
    team, elsewhere = build.team(secretary, "A"), build.team(build.league("other"), "B")
    team.club = elsewhere.club
    with pytest.raises(Forbidden, match="That pub belongs to another league"):
        people.save_team(team=team, by=secretary)


def test_a_row_that_was_removed_meanwhile_does_not_come_back(secretary):
    people.save_club(club=(club := Club(league=secretary.league, name="Swan")), by=secretary)
    people.remove(row=Club.objects.get(), by=secretary)
    with pytest.raises(Refused, match="has just been removed"):
        people.save_club(club=club, by=secretary)
    assert not Club.objects.exists()


@pytest.mark.parametrize(
    ("model", "resource", "ours", "theirs"),
    [
        (League, "", {"about": "Ours"}, {"name": "Theirs"}),
        (Club, "clubs", {"address": "Ours"}, {"name": "Theirs"}),
        (Team, "teams", {"is_archived": True}, {"name": "Theirs"}),
        (Season, "seasons", {"match_night": 0}, {"name": "Theirs"}),
        (Competition, "competitions", {"promoted": 1}, {"name": "Theirs"}),
        (Event, "cups", {"round_minutes": 5}, {"clubs_apart": True}),
        (Round, "rounds", {"night": date(2027, 1, 1)}, {"play_by": date(2027, 2, 1)}),
        (Notice, "notices", {"text": "Ours"}, {"title": "Theirs"}),
    ],
)
def test_two_updates_at_once_both_stand(secretary, monkeypatch, model, resource, ours, theirs):
    draw_round(event=cups.event(secretary, "knockout", "AB"), number=1, by=secretary)
    build.team(secretary, "C")
    secretary.league.notices.create(title="Hello", posted_on=date(2026, 1, 1))
    api, row = build.api(secretary.league), model.objects.first()
    address = "/api/v1/leagues/vale/" + (f"{resource}/{row.pk}/" if resource else "")

    def overtaken(serializer, sent):
        """Our row has been loaded, and is not yet stored."""
        monkeypatch.undo()
        assert api.patch(address, theirs).status_code == 200
        return sent

    monkeypatch.setattr(RowSerializer, "validate", overtaken)
    assert api.patch(address, ours).status_code == 200

    assert model.objects.values(*ours, *theirs).get(pk=row.pk) == ours | theirs
    assert Change.objects.first().data["fields"] == list(ours)


@pytest.fixture
def browser(secretary):
    """Its forms carry a token, as real ones do, and so are guarded against a second click."""
    client = Client()
    client.force_login(secretary.user)
    return lambda route, *ids, **typed: client.post(
        reverse(route, args=["vale", *ids]), {"csrfmiddlewaretoken": "x", **typed}
    )


def test_a_refused_or_doubted_desk_form_writes_nothing(browser, fixture):
    result = {"revision": 0, "outcome": "played", "away_score": 0}
    with CaptureQueriesContext(connection) as queries:
        replies = [
            browser("desk-new-club", name="a arms", capacity=1),
            browser("desk-match", fixture.pk, home_score=50, **result),
            browser("desk-match", fixture.pk, home_score=5, **result),
        ]
    assert [reply.status_code for reply in replies] == [200] * 3
    assert [
        query["sql"] for query in queries if not query["sql"].startswith(("SELECT", "SAVEPOINT", "RELEASE"))
    ] == []


def test_a_button_that_a_service_refuses_keeps_the_cached_pages(browser, fixture, division):
    build.play(division, "A 5-4 B")
    edition = League.objects.get().edition
    assert browser("desk-postpone", fixture.pk).status_code == 302
    assert League.objects.get().edition == edition


def test_a_second_click_gets_the_firsts_answer(browser, fixture):
    first, second = (browser("desk-swap", fixture.pk) for _ in range(2))
    assert (first.url, str(build.fresh(fixture))) == (second.url, "B v A")
