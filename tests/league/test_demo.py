from datetime import timedelta

import pytest
from django.utils import timezone

import games
from league import demo
from league.models import Fixture, League
from league.queries.warnings import warnings_of
from league.services.results import refereed


@pytest.fixture
def demo_league(db, monkeypatch):
    monkeypatch.setattr(demo.divisions, "WEEKS_PLAYED", 1)
    demo.prepare()
    return League.objects.get(slug="demo")


def next_start(league, tier=1):
    return Fixture.objects.of(league).filter(competition__tier=tier).to_play().first().starts_at


def test_the_demo_is_really_played_is_added_once_and_always_has_a_next_match(demo_league, monkeypatch):
    played = demo_league.games.counting().filter(result__fixture__competition__tier__in=[1, 2])
    assert played.count() == 8 * 9
    assert all(list(games.replay(game.record).scores) == game.scores for game in played)
    for game in demo_league.games.all():
        again = refereed(str(game.record))
        assert (again.fault, again, again.hands) == (None, game.record, game.hands)
    ladies = demo_league.current_season().competitions.get(name="Ladies")
    assert [each["name"] for each in ladies.standings.sections] == ["Darts", "Dominoes"]
    assert "invented" in demo_league.about
    assert warnings_of(demo_league.current_season()) == []
    assert timezone.now() < next_start(demo_league)

    later = timezone.now() + timedelta(days=200)
    monkeypatch.setattr(timezone, "now", lambda: later)
    demo.prepare()

    start = next_start(demo_league).astimezone(demo_league.zone)
    assert League.objects.count() == 1
    assert f"{start:%A %H:%M}" == "Thursday 20:30"
    monday = next_start(demo_league, tier=3).astimezone(demo_league.zone)
    assert f"{monday:%A %H:%M}" == "Monday 20:00"
    assert 0 <= (min(start, monday).date() - demo_league.today()).days < 7
