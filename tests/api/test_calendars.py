from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar

from league.competition.withdrawals import Withdrawal
from league.models import Club, Entry, League, Role, Team
from league.services import fixtures
from league.services.competitions import withdraw
from tests import build

pytestmark = pytest.mark.django_db


def address(kind, pk):
    return f"/api/v1/leagues/vale/{kind}/{pk}/fixtures.ics"


def events(kind, pk):
    response = build.api().get(address(kind, pk), headers={"Accept": "text/calendar"})
    assert response["Content-Type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(response.content).walk("VEVENT")


def event_of(fixture):
    [event] = [
        e for e in events("competitions", fixture.competition_id) if e["url"].endswith(f"/{fixture.pk}/")
    ]
    return event


def test_each_feed_has_its_own_matches(fixture):
    assert len({event["uid"] for event in events("competitions", fixture.competition_id)}) == 12
    assert len(events("teams", fixture.home.team_id)) == len(events("clubs", fixture.venue_id)) == 6


def test_a_start_is_the_leagues_own_time_on_both_sides_of_the_clocks_changing(division, league):
    starts = [event.start for event in events("competitions", division.pk)]
    assert {f"{start:%H:%M}" for start in starts} == {"19:30", "20:30"}
    assert {f"{start.astimezone(league.zone):%H:%M}" for start in starts} == {"20:30"}


def test_a_match_postponed_rearranged_and_played_is_one_event_throughout(fixture, secretary):
    new_start = datetime(2027, 2, 2, 20, tzinfo=UTC)
    seen = [event_of(fixture)]
    fixtures.postpone(fixture=fixture, by=secretary)
    seen.append(event_of(fixture))
    fixtures.rearrange(fixture=fixture, starts_at=new_start, venue=fixture.venue, by=secretary)
    seen.append(event_of(fixture))
    build.play(fixture.competition, "A 5-4 B")
    seen.append(event_of(fixture))

    assert len({event["uid"] for event in seen}) == 1
    assert [event["sequence"] for event in seen] == sorted({event["sequence"] for event in seen})
    assert [(event["summary"], event["status"], event.start) for event in seen[1:]] == [
        ("Postponed: A v B", "TENTATIVE", seen[0].start),
        ("A v B", "CONFIRMED", new_start),
        ("A 5–4 B", "CONFIRMED", new_start),
    ]


def test_a_withdrawn_teams_matches_are_cancelled(fixture, secretary):
    withdraw(entry=fixture.away, treatment=Withdrawal.AWARD, by=secretary)
    assert event_of(fixture)["status"] == "CANCELLED"


def test_a_match_with_only_a_night_lasts_all_day(fixture):
    fixture.competition.fixtures.update(starts_at=None)
    event = event_of(fixture)
    assert (event.start, event.duration) == (fixture.round.night, timedelta(days=1))


def test_names_stay_text(fixture):
    name = 'X, "Y"; \\n Z\r\nEND:VEVENT'
    for model, pk in ((Team, fixture.home.team_id), (Entry, fixture.home_id), (Club, fixture.venue_id)):
        model.objects.filter(pk=pk).update(name=name)

    response = build.api().get(address("teams", fixture.home.team_id))

    assert response["Content-Disposition"] == 'inline; filename="x-y-n-z-endvevent.ics"'
    assert response.content.count(b"\r\nEND:VEVENT\r\n") == 6
    assert b'X-WR-CALNAME:X\\, "Y"\\; \\\\n Z END:VEVENT' in response.content
    assert event_of(fixture)["location"] == 'X, "Y"; \\n Z END:VEVENT'


def test_a_private_league_feeds_only_its_own_tokens(fixture, league):
    League.objects.update(is_public=False)
    feeds = {"competitions": fixture.competition_id, "teams": fixture.home.team_id, "clubs": fixture.venue_id}
    for feed in map(address, feeds, feeds.values()):
        assert build.api().get(feed, headers={"Accept": "text/calendar"}).status_code == 404
        assert build.api(league, Role.READER).get(feed).status_code == 200
