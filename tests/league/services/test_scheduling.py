from collections import Counter
from datetime import UTC, date, datetime

import pytest

from league.competition.matches import Outcome, Side
from league.competition.withdrawals import Withdrawal
from league.errors import Refused
from league.models import BlockedDate, Fixture, Season
from league.queries.clashes import clashes_of
from league.services import fixtures, seasons
from league.services.competitions import enter_teams, withdraw
from league.services.cups import draw_round
from league.services.results import Card
from tests import build, cups

pytestmark = pytest.mark.usefixtures("in_week_one")


def planned(season, by, **options):
    job = fixtures.plan_schedule(season=season, by=by, **options)
    build.settle()
    job.refresh_from_db()
    return job


def dates(division):
    return {str(fixture): fixture.day for fixture in division.fixtures.in_full()}


def test_every_pair_meets_at_each_pub_at_the_same_time_on_the_clock(division):
    fixtures = list(division.fixtures.in_full())
    assert len({(f.home.name, f.away.name) for f in fixtures}) == len(fixtures) == 12
    assert all(fixture.venue == fixture.home.club for fixture in fixtures)
    starts = {fixture.starts_at for fixture in fixtures}
    assert {datetime(2026, 10, 22, 19, 30, tzinfo=UTC), datetime(2026, 10, 29, 20, 30, tzinfo=UTC)} < starts


def test_a_preview_changes_nothing_until_it_is_published_and_is_published_once(secretary):
    division = build.division(secretary, "A", "B", "C", fixtures=False)
    job = planned(division.season, secretary)
    assert (job.state, Fixture.objects.count()) == ("done", 0)
    for _ in range(2):
        fixtures.publish_schedule(job=job, by=secretary)
    assert Counter(division.fixtures.values_list("state", flat=True)) == {"arranged": 6, "bye": 6}


def test_a_pubs_teams_alternate_across_divisions_and_blocked_dates_are_kept_free(secretary):
    first = build.division(secretary, build.team(secretary, "Lion A", "Lion"), "B", "C", "D", fixtures=False)
    build.division(
        secretary, build.team(secretary, "Lion B", "Lion"), "X", "Y", "Z", name="Two", fixtures=False
    )
    blank, closed, pub = date(2026, 10, 8), date(2026, 10, 15), secretary.league.clubs.get(name="B Arms")
    seasons.block_date(blocked=BlockedDate(season=first.season, date=blank), by=secretary)
    seasons.block_date(blocked=BlockedDate(season=first.season, date=closed, club=pub), by=secretary)

    planned(first.season, secretary, publish=True)

    hosted = Counter((fixture.venue, fixture.day) for fixture in Fixture.objects.in_full())
    assert (hosted.total(), max(hosted.values()), hosted[pub, closed]) == (24, 1, 0)
    assert blank not in {day for _, day in hosted}


def test_scheduling_again_leaves_played_matches_and_keeps_the_others_ids(division, secretary):
    played, ids = division.fixtures.in_full().first(), {str(f): f.pk for f in division.fixtures.all()}
    build.play(division, f"{played.home} 5-4 {played.away}")
    enter_teams(competition=division, teams=[build.team(secretary, "E")], by=secretary)

    assert planned(division.season, secretary, seed=9, publish=True).error == ""

    now = build.fresh(played)
    assert (now.starts_at, now.result.score) == (played.starts_at, "5–4")
    assert division.fixtures.exclude(state="bye").count() == 20
    assert ids.items() <= {str(f): f.pk for f in division.fixtures.all()}.items()


def test_a_preview_that_a_result_has_overtaken_cannot_be_published(division, secretary):
    job, before = planned(division.season, secretary, seed=9), dates(division)
    build.play(division, "A 5-4 B")
    with pytest.raises(Refused, match="changed since this preview"):
        fixtures.publish_schedule(job=job, by=secretary)
    assert dates(division) == before


def test_when_no_schedule_exists_the_job_names_the_pub(secretary):
    division = build.division(
        secretary, *(build.team(secretary, n, "Lion") for n in "ABC"), "D", fixtures=False
    )
    job = planned(division.season, secretary)
    assert (job.state, "Lion" in job.error) == ("failed", True)
    assert job.error.endswith("For 9 weeks, set the season to end by 26 November 2026.")


def test_scheduling_again_keeps_a_date_that_was_agreed(division, fixture, secretary):
    agreed = division.season.start_on(date(2026, 10, 13))
    fixtures.rearrange(fixture=fixture, starts_at=agreed, venue=fixture.venue, by=secretary)
    assert planned(division.season, secretary, seed=9, publish=True).error == ""
    assert (build.fresh(fixture).starts_at, division.fixtures.count()) == (agreed, 12)


def test_a_team_that_took_a_place_does_not_replay_the_matches_that_stand(division, secretary):
    played = division.fixtures.in_full().first()
    build.play(division, f"{played.home} 5-4 {played.away}")
    withdraw(entry=played.home, treatment=Withdrawal.AWARD, by=secretary)
    fixtures.take_over(
        competition=division, team=build.team(secretary, "N"), instead_of=played.home, by=secretary
    )
    assert planned(division.season, secretary, seed=9, publish=True).error == ""
    assert division.fixtures.exclude(state="bye").count() == 12


def test_scheduling_again_keeps_a_moved_night_a_postponement_and_a_season_put_back(division, secretary):
    first = list(division.fixtures.filter(round__number=1))
    fixtures.move_matches(fixtures=first, days=2, by=secretary)
    fixtures.put_back(monday=date(2026, 10, 19), by=secretary)
    off = division.fixtures.in_full().filter(round__number=2).first()
    fixtures.postpone(fixture=off, by=secretary)

    assert planned(division.season, secretary, seed=9, publish=True).error == ""

    assert [build.fresh(fixture).day for fixture in first] == [date(2026, 10, 3)] * 2
    assert build.fresh(off).is_postponed
    assert date(2026, 10, 22) not in dates(division).values()
    assert division.fixtures.count() == 12


def test_a_walkover_given_in_advance_goes_back_with_its_week(division, secretary):
    given = division.fixtures.in_full().filter(round__number=3).first()
    cups.send(given, Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME))
    assert clashes_of(fixtures.a_week_later(secretary.league, date(2026, 10, 5)), secretary.league) == []
    fixtures.put_back(monday=date(2026, 10, 5), by=secretary)
    assert build.fresh(given).day == date(2026, 10, 22)


def test_a_night_moved_to_another_match_night_is_not_filled_again(division, secretary):
    fixtures.move_matches(fixtures=list(division.fixtures.filter(round__number=3)), days=28, by=secretary)
    assert planned(division.season, secretary, seed=9, publish=True).error == ""
    nights = Counter(dates(division).values())
    assert (nights[date(2026, 10, 15)], set(nights.values())) == (0, {2})


def test_a_swapped_match_is_not_left_before_a_seasons_new_start(division, secretary):
    fixtures.swap_home_and_away(fixture=division.fixtures.in_full().first(), by=secretary)
    division.season.starts_on = date(2027, 1, 7)
    seasons.save_season(season=division.season, by=secretary)
    assert planned(division.season, secretary, publish=True).error == ""
    assert (min(dates(division).values()), len(dates(division))) == (date(2027, 1, 7), 12)


def test_a_cups_other_dates_and_the_seasons_end_go_back_too(division, secretary):
    Season.objects.update(ends_on=date(2026, 11, 5))
    cup = cups.event(secretary, "knockout", "WXYZ", is_seeded=False)
    draw_round(event=cup, number=1, by=secretary)
    cup.competition.rounds.filter(number=1).update(play_by=date(2026, 10, 20))
    cup.competition.rounds.filter(number=2).update(night=date(2026, 10, 27))
    fixtures.put_back(monday=date(2026, 10, 12), by=secretary)
    semis, final = cup.competition.rounds.all()
    assert (semis.play_by, final.night) == (date(2026, 10, 27), date(2026, 11, 3))
    assert planned(Season.objects.get(), secretary, publish=True).error == ""
