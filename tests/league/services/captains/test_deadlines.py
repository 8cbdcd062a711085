"""When a card counts with no answer."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from league import tasks
from league.models import League, Result
from league.queries.cards import counts_at
from league.services import fixtures, leagues, results
from tests import build
from tests.build import fresh
from tests.league.services.captains.helpers import CLAIM, games, kick_off_in, state, wait


def test_in_a_league_that_needs_no_confirmation_a_card_counts_at_once(fixture, send):
    League.objects.update(confirmation="none")
    assert send(build.captain(fresh(fixture).home), "5-4") == (1, "confirmed", "5–4")


@pytest.mark.parametrize(
    ("policy", "days", "status"),
    [("automatic", 2, "submitted"), ("automatic", 3, "confirmed"), ("needed", 30, "submitted")],
)
def test_an_unanswered_card_counts_after_the_leagues_own_wait(fixture, send, home, policy, days, status):
    League.objects.update(confirmation=policy, confirm_after_days=3)
    send(home, "5-4")
    Result.objects.update(created_at=timezone.now() - timedelta(days=days))
    build.settle()
    assert state(fixture)[1] == status


def test_games_added_to_a_result_count_by_themselves_in_time(fixture, send, secretary, home):
    League.objects.update(confirmation="automatic")
    send(secretary, "5-4")
    send(home, games("HHHHHAAAA"))
    wait(3)
    assert fresh(fixture).result.games.count() == 9


@pytest.mark.parametrize(("policy", "days"), [("automatic", 2), ("none", 0)])
def test_a_claimed_walkover_does_not_count_before_the_match(fixture, send, policy, days):
    League.objects.update(confirmation=policy, confirm_after_days=2)
    kick_off_in(60)
    send(build.captain(fresh(fixture).home), CLAIM)
    wait(10)
    assert state(fixture)[1] == "submitted"
    assert counts_at(fresh(fixture)) == fresh(fixture).starts_at + timedelta(days=days)
    kick_off_in(-days)
    build.settle()
    assert state(fixture)[1] == "confirmed"


@pytest.mark.parametrize("policy", ["automatic", "none"])
def test_a_walkover_claimed_for_a_postponed_match_waits_for_an_answer(fixture, send, secretary, policy):
    League.objects.update(confirmation=policy)
    fixtures.postpone(fixture=fixture, by=secretary)
    send(build.captain(fresh(fixture).home), CLAIM)
    wait(100)
    assert (state(fixture)[1], counts_at(fresh(fixture))) == ("submitted", None)


def test_the_wait_for_an_answer_to_any_card_starts_no_sooner_than_the_match(fixture, send, home):
    League.objects.update(confirmation="automatic")
    kick_off_in(60)
    send(home, "9-0")
    assert counts_at(fresh(fixture)) == fresh(fixture).starts_at + timedelta(days=3)
    fixture.competition.entries.filter(name="B").update(withdrawal="void")
    assert counts_at(fresh(fixture)) is None


def test_a_sweep_reads_no_card_until_one_is_due(fixture, send, home, monkeypatch):
    League.objects.update(confirmation="automatic", confirm_after_days=3)
    send(home, "5-4")
    deadline = counts_at(fresh(fixture))

    def sweep_at(seconds):
        monkeypatch.setattr(timezone, "now", lambda: deadline + timedelta(seconds=seconds))
        with CaptureQueriesContext(connection) as queries:
            tasks.sweep()
        return any("league_fixture" in query["sql"] for query in queries), state(fixture)[1]

    assert [sweep_at(seconds) for seconds in (-60, -1, 0)] == [
        (True, "submitted"),
        (False, "submitted"),
        (True, "confirmed"),
    ]


def test_a_shorter_wait_is_heeded_at_once(fixture, send, home, secretary):
    League.objects.update(confirmation="automatic", confirm_after_days=3)
    send(home, "5-4")
    wait(2)
    league = League.objects.get()
    league.confirm_after_days = 1
    leagues.save_league(league=league, by=secretary)
    build.settle()
    assert state(fixture)[1] == "confirmed"


def test_a_fault_in_one_league_stops_no_sweep(division, monkeypatch, caplog):
    League.objects.update(confirmation="automatic")
    build.play(division, "A 5-4 B")
    monkeypatch.setattr(results, "confirm_unanswered_cards", lambda league: 1 / 0)
    assert build.points(division)["A"] == 2
    assert caplog.text.count("Could not see to the deadlines") == 1
