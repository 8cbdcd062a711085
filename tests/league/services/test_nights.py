"""The season plays on Thursdays from 1 October 2026, which is today."""

from datetime import UTC, date, datetime, time

import pytest
from django.utils import timezone

from league.models import BlockedDate, Competition, Fixture, Season, Team
from league.queries.calendars import calendar_of
from league.queries.history import History
from league.services import competitions, fixtures, people, seasons, undoing
from league.services.competitions import remove_entry
from tests import build
from tests.desk import address, send
from tests.league.imports.helpers import load, said

MON, TUE, WED, THU, FRI = range(5)
API = "/api/v1/leagues/vale"

pytestmark = pytest.mark.usefixtures("in_week_one")


@pytest.fixture
def ladies(secretary, division):
    return build.division(secretary, "W", "X", "Y", "Z", name="Ladies", match_night=MON, match_time=time(20))


def give_night(by, name, night):
    team = Team.objects.get(name=name)
    team.home_night = night
    return people.save_team(team=team, by=by)


def days(division, **which):
    return sorted({f.day for f in division.fixtures.filter(**which).in_full()})


def weekdays(division, **which):
    return {day.weekday() for day in days(division, **which)}


def plan_again(division, by):
    job = fixtures.plan_schedule(season=Season.objects.get(), publish=True, seed=5, by=by)
    build.settle()
    job.refresh_from_db()
    assert job.error == ""


def october(*numbers):
    return [date(2026, 10, number) for number in numbers]


def test_a_pub_that_is_closed_or_a_team_that_is_away_on_one_night_loses_no_other(secretary, division, ladies):
    season, w = division.season, Team.objects.get(name="W")
    for blocked in ({"club": w.club}, {"team": w}, {}):
        seasons.block_date(
            blocked=BlockedDate(season=season, date=date(2026, 10, 8), **blocked), by=secretary
        )
    plan_again(ladies, secretary)
    assert days(ladies)[:4] == october(5, 12, 19, 26)
    assert len(days(ladies)) == 6
    assert days(division)[:2] == october(1, 15)


def test_a_teams_new_night_takes_its_home_matches_and_the_old_one_brings_them_back(desk, secretary, division):
    before, a = list(Fixture.objects.values()), Team.objects.get(name="A")
    visit = send(desk, "desk-edit-team", a, name="A", club=a.club_id, home_night=FRI)
    assert "3 matches that are already published move" in visit.questions
    assert (weekdays(division, home__name="A"), weekdays(division, away__name="A")) == ({FRI}, {THU})
    build.api(secretary.league).patch(f"{API}/teams/{a.pk}/", {"home_night": None}, format="json")
    assert list(Fixture.objects.values()) == before


def test_a_divisions_new_night_leaves_what_was_played_or_agreed(secretary, division):
    first, agreed = division.fixtures.filter(round__number=1)[0], division.fixtures.filter(round__number=3)[0]
    build.play(division, f"{first.home} 5-4 {first.away}")
    fixtures.rearrange(
        fixture=agreed, starts_at=division.start_on(date(2026, 10, 17)), venue=None, by=secretary
    )
    sent = {"match_night": TUE, "match_time": "19:45"}
    reply = build.api(secretary.league).patch(f"{API}/competitions/{division.pk}/", sent, format="json")
    assert (reply.json()["match_night"], reply.json()["match_time"]) == (TUE, "19:45:00")
    assert days(division)[:5] == october(1, 6, 13, 17, 20)
    assert [week.night for week in division.rounds.all()[:3]] == october(1, 6, 13)
    last = division.fixtures.in_full().last()
    assert last.starts_at.astimezone(last.league.zone).time() == time(19, 45)


def test_working_out_again_after_a_change_of_night_keeps_the_weeks_played(secretary, division, monkeypatch):
    for match in division.fixtures.filter(round__number=1):
        build.play(division, f"{match.home} 5-4 {match.away}")
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 10, 3, 12, tzinfo=UTC))
    division.match_night = MON
    competitions.save_competition(competition=division, by=secretary)
    plan_again(division, secretary)
    assert [(week.number, week.night.day) for week in division.rounds.all()[:3]] == [(1, 1), (2, 5), (3, 12)]
    assert days(division, round__number=1) == october(1)


def test_matches_on_a_teams_own_night_are_free_to_be_worked_out_again(secretary, division):
    give_night(secretary, "A", FRI)
    job = fixtures.plan_schedule(season=division.season, by=secretary)
    build.settle()
    job.refresh_from_db()
    assert job.outcome["kept"] == 0


def test_a_swap_changes_the_night_and_a_second_changes_it_back(secretary, ladies):
    give_night(secretary, "W", WED)
    match = build.match(ladies, "W", "X")
    fixtures.swap_home_and_away(fixture=match, by=secretary)
    assert (weekdays(ladies, home__name="W"), weekdays(ladies, home__name="X")) == ({WED}, {MON})
    assert (match.day - build.fresh(match).day).days == 2
    fixtures.swap_home_and_away(fixture=match, by=secretary)
    assert build.fresh(match).starts_at == match.starts_at


def test_a_latecomer_hosts_on_its_own_night_and_leaves_byes_on_the_divisions(secretary):
    division = build.division(secretary, "A", "B", "C", match_night=MON)
    build.team(secretary, "New")
    give_night(secretary, "New", WED)
    give_night(secretary, "A", TUE)
    fixtures.take_over(competition=division, team=Team.objects.get(name="New"), instead_of=None, by=secretary)
    assert [weekdays(division, home__name=name) for name in ("New", "A", "B")] == [{WED}, {TUE}, {MON}]
    remove_entry(entry=division.entries.get(name="New"), by=secretary)
    assert weekdays(division, away=None) == {MON}


def test_a_match_on_its_hosts_night_belongs_to_that_week(secretary, ladies):
    give_night(secretary, "W", FRI)
    match = ladies.fixtures.filter(home__name="W").in_full().first()
    build.play(ladies, f"W 5-4 {match.away}")
    assert [week.number for week in History(ladies).weeks] == [match.round.number]
    teams = {"home": match.home.team, "away": match.away.team}
    added = fixtures.add_fixture(
        competition=ladies, starts_at=ladies.start_on(match.day, time(18)), by=secretary, **teams
    )
    assert added.round == match.round


def test_a_postponed_match_stays_in_the_calendar_on_its_own_night(secretary, ladies):
    give_night(secretary, "W", FRI)
    match = build.match(ladies, "W", "X")
    fixtures.postpone(fixture=match, by=secretary)
    feed = calendar_of(secretary.league, "W", Fixture.objects.filter(pk=match.pk), site="")
    assert f"DTSTART:{match.starts_at:%Y%m%dT%H%M}".encode() in feed


@pytest.mark.parametrize("door", ["desk", "api"])
@pytest.mark.parametrize(("how", "after"), [("alone", october(6, 7, 12, 19)), ("push", october(12, 19, 26))])
def test_one_divisions_week_is_moved_and_that_is_undone(desk, secretary, division, ladies, door, how, after):
    host = ladies.fixtures.filter(round__number=1)[0].home.name
    give_night(secretary, host, TUE)
    before, men = list(Fixture.objects.values()), days(division)
    if door == "desk":
        assert send(desk, "desk-move-week", "2026-10-05", which=ladies.pk, how=how, day="2026-10-06").is_done
    else:
        sent = {"week": "2026-10-07", "competition": ladies.pk} | (
            {"days": 1} if how == "alone" else {"put_back": True}
        )
        reply = build.api(secretary.league).post(f"{API}/fixtures/move-week/", sent, format="json")
        assert reply.status_code == 204
    assert [day for day in days(ladies) if day.weekday() == MON or day.day < 8][: len(after)] == after
    assert ladies.rounds.first().night == after[0]
    assert days(division) == men
    undoing.undo(change=secretary.league.changes.first(), by=secretary)
    assert (list(Fixture.objects.values()), BlockedDate.objects.count()) == (before, 0)


def test_a_division_put_back_stays_back_and_one_on_the_same_night_plays_on(secretary, division):
    second = build.division(secretary, "W", "X", "Y", "Z", name="Division 2")
    fixtures.put_back(monday=date(2026, 10, 5), division=second, by=secretary)
    plan_again(second, secretary)
    assert (days(division)[:3], days(second)[:3]) == (october(1, 8, 15), october(1, 15, 22))


def test_the_whole_league_put_back_keeps_each_night_free(secretary, ladies):
    fixtures.put_back(monday=date(2026, 10, 5), by=secretary)
    assert [each.date for each in BlockedDate.objects.all()] == october(5, 8)


def test_either_night_of_a_week_can_be_moved(desk, division, ladies):
    assert "Mon 5 Oct" in desk.get(address("desk-week", "2026-10-05")).text
    assert send(
        desk, "desk-move-week", "2026-10-05", which="2026-10-05", how="alone", day="2026-10-06"
    ).is_done
    assert (days(ladies)[0], days(division)[1]) == tuple(october(6, 8))


def test_the_api_wants_one_way_to_move_a_week_that_has_matches(league, division):
    for sent in ({}, {"days": 1, "put_back": True}, {"days": 1, "week": "2030-01-01"}):
        reply = build.api(league).post(
            f"{API}/fixtures/move-week/", {"week": "2026-10-08"} | sent, format="json"
        )
        assert reply.status_code == 400


def test_nights_are_carried_to_the_next_season(secretary, ladies):
    placed = dict.fromkeys(ladies.entries.all(), ladies)
    seasons.roll_over(
        season=ladies.season, name="Next", starts_on=date(2027, 10, 1), placed=placed, by=secretary
    )
    following = Competition.objects.get(season__name="Next")
    assert (following.match_night, following.match_time) == (MON, time(20))


def test_nights_travel_in_the_seasons_workbook(desk, secretary, ladies):
    give_night(secretary, "W", FRI)
    book = desk.get(address("desk-download-season", ladies.season, "season", "xlsx")).getvalue()
    elsewhere = build.league("dale")
    load(elsewhere, book)
    copy = Competition.objects.get(season__league=elsewhere.league, name="Ladies")
    assert (copy.match_night, copy.match_time) == (MON, time(20))
    assert elsewhere.league.teams.get(name="W").home_night == FRI


def test_an_imported_match_starts_at_its_divisions_time(secretary):
    division = build.division(secretary, "A", "B", fixtures=False, match_time=time(19))
    load(secretary, "Date,Home,Away,Score\n2026-10-01,A,B,5-4")
    assert division.fixtures.get().starts_at == division.season.start_on(date(2026, 10, 1), time(19))


def test_a_list_sets_a_night_but_not_under_published_matches(secretary, division):
    teams = "Team,Division,Night\nA,Division 1,Friday\nB,Division 1,Thursday\nE,Division 1,Monday"
    preview = load(secretary, teams, kind="teams")
    assert "The night of A was left as it is" in said(preview)
    assert list(Team.objects.exclude(home_night=None).values_list("name", "home_night")) == [("E", MON)]


def change(by, division, **fields):
    division = Competition.objects.get(pk=division.pk)
    for name, value in fields.items():
        setattr(division, name, value)
    return competitions.save_competition(competition=division, by=by)


def test_a_division_moves_to_a_night_and_time_that_the_season_has_already(secretary, division):
    season = division.season
    season.match_night, season.match_time = FRI, time(19)
    seasons.save_season(season=season, by=secretary)
    moved = change(secretary, division, match_night=FRI, match_time=time(19))
    assert days(division) == [week.night for week in division.rounds.all()]
    assert {(f.starts_at.weekday(), f.starts_at.time()) for f in moved} == {(FRI, time(19))}
    assert len(moved) == 12


def test_a_week_that_was_moved_by_hand_stays_with_its_bye_when_the_night_changes(secretary):
    division = build.division(secretary, "A", "B", "C")
    week = fixtures.left_in_week(secretary.league, date(2026, 10, 12))
    fixtures.move_matches(fixtures=week, days=2, by=secretary)
    change(secretary, division, match_night=MON)
    give_night(secretary, next(f.home.name for f in week if not f.is_bye), TUE)
    assert days(division, round__number=3) == [division.rounds.get(number=3).night] == october(17)
    assert division.rounds.get(number=4).night == date(2026, 10, 19)


def test_a_match_that_could_not_follow_a_wrong_night_follows_the_right_one(secretary, division):
    match = division.fixtures.filter(round__number=1)[0]
    give_night(secretary, match.home.name, MON)
    assert build.fresh(match).day == date(2026, 10, 1)
    give_night(secretary, match.home.name, FRI)
    assert build.fresh(match).day == date(2026, 10, 2)


def test_a_division_put_back_again_passes_over_the_week_that_it_lost_before(secretary, division):
    second = build.division(secretary, "W", "X", "Y", "Z", name="Division 2")
    for monday in october(12, 5):
        fixtures.put_back(monday=monday, division=second, by=secretary)
    assert days(second)[:3] == october(1, 22, 29)


def test_putting_back_passes_over_a_week_off_for_the_teams_own_nights(secretary, ladies):
    for name in "WX":
        give_night(secretary, name, WED)
    seasons.block_date(blocked=BlockedDate(season=ladies.season, date=date(2026, 10, 21)), by=secretary)
    plan_again(ladies, secretary)
    fixtures.put_back(monday=date(2026, 10, 5), by=secretary)
    assert [week.night for week in ladies.rounds.all()[:2]] == october(12, 26)
    assert date(2026, 10, 21) not in days(ladies)


def test_a_downloaded_list_of_teams_gives_a_new_division_its_night(client, secretary, division, ladies):
    give_night(secretary, "W", WED)
    listed, dale = (
        client.get(f"/leagues/vale/seasons/{ladies.season_id}/teams.csv").content,
        build.league("dale"),
    )
    load(dale, listed, kind="teams")
    copies = Competition.objects.filter(season__league=dale.league)
    assert [each.match_night for each in copies] == [None, MON]
    assert list(dale.league.teams.exclude(home_night=None).values_list("name", "home_night")) == [("W", WED)]
    load(dale, listed.replace(b"Wednesday", b"Monday"), kind="teams")
    assert not dale.league.teams.exclude(home_night=None).exists()


def test_a_list_says_once_what_it_left_and_nothing_if_it_agrees(secretary, division):
    assert said(load(secretary, "Division 1 (Thursday 8.30pm)\nA\nB", kind="teams")) == ""
    [warning] = load(secretary, "Division 1 (Thursday 7pm)\nA\nB", kind="teams").all_warnings
    assert "The time of Division 1 was left as it is" in str(warning)
