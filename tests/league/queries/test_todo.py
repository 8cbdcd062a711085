from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from league.competition.matches import Side
from league.models import Fixture, Player
from league.models.fixtures import State
from league.queries import todo
from league.queries.reminders import missing_cards, overdue
from league.services import results
from league.services.results import Card, CardGame, Submission
from tests import build

DESK = "/leagues/vale/desk/"


@pytest.fixture
def a_year_on(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 10, 1, tzinfo=UTC))


def test_the_database_and_the_reminders_agree_on_which_cards_are_missing(division, league, monkeypatch):
    first, second = division.rounds.all()[:2]
    division.rounds.filter(pk=first.pk).update(play_by=date(2026, 10, 2))
    first.fixtures.filter(pk=first.fixtures.first().pk).update(starts_at=None)
    second.fixtures.filter(pk=second.fixtures.first().pk).update(state=State.POSTPONED)
    counts = set()
    for hours in (*range(18, 24), *range(45, 50), 24 * 9):
        now = datetime(2026, 10, 1, tzinfo=UTC) + timedelta(hours=hours)
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        missing = missing_cards(Fixture.objects.all(), at=now)
        assert list(overdue(Fixture.objects.all(), league)) == missing, now
        counts.add(len(missing))
    assert counts == {0, 1, 2, 3}


def test_hundreds_of_missing_cards_are_counted_but_not_loaded(a_year_on, desk, secretary):
    queries = []
    for name, teams in (("Small", "AB"), ("Large", "CDEFGHIJKLMN")):
        build.division(secretary, *teams, name=name)
        with CaptureQueriesContext(connection) as made:
            page = desk.get(DESK)
        queries.append(len(made))
    assert queries[0] == queries[1]
    assert "Results missing <small>134</small>" in page.text
    assert len(page.context["missing"].first) == page.text.count("please send the card") == todo.MOST_REMINDED
    assert f"And {134 - todo.MOST_REMINDED} more matches." in page.text


def test_the_latest_matches_with_players_to_check_come_first(desk, secretary, monkeypatch):
    monkeypatch.setattr(todo, "CARDS_AT_ONCE", 7)
    division = build.division(secretary, *"ABCDEFG")
    strangers = tuple(Player.objects.create(league=secretary.league, name=name).pk for name in ("Al", "Bo"))
    games = (CardGame(line=n, winner=Side.HOME, home_players=strangers * (n == 1)) for n in range(1, 10))
    card, played = Card(games=tuple(games)), list(division.fixtures.exclude(away=None))
    results.record_results(submissions=[Submission(f.pk, 0, card) for f in played], by=secretary)
    page = desk.get(DESK)
    assert [fixture for fixture, _flags in page.context["flagged"]][:30] == played[::-1][:30]
    assert page.text.count("Al was not registered with") == 30
    assert "These are the latest 30 matches" in page.text
