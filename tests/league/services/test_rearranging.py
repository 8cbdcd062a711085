from datetime import date, timedelta

import pytest

from league.competition.matches import Outcome
from league.errors import Forbidden, Refused
from league.models import BlockedDate, Fixture
from league.queries.clashes import clashes_at
from league.services import fixtures, people, results
from league.services.results import Card
from tests import build
from tests.build import fresh

pytestmark = pytest.mark.usefixtures("in_week_one")

FREE_NIGHT = date(2026, 12, 1)


def test_a_postponed_match_has_no_date_and_no_score(fixture, division, secretary):
    fixtures.postpone(fixture=fixture, by=secretary)
    assert (fresh(fixture).is_postponed, fresh(fixture).starts_at) == (True, None)
    assert {row["played"] for row in build.rows(division)} == {0}


def test_a_played_match_cannot_be_moved(fixture, division, secretary):
    build.play(division, "A 5-4 B")
    with pytest.raises(Refused, match="has a result"):
        fixtures.postpone(fixture=fixture, by=secretary)


def test_clashes_are_named(fixture, division, secretary):
    season, other = division.season, build.match(division, "A", "C")
    assert clashes_at(fixture, season.start_on(FREE_NIGHT), fixture.venue) == []
    BlockedDate.objects.create(season=season, date=other.day, team=fixture.away.team)
    said = " ".join(clashes_at(fixture, other.starts_at, fixture.venue))
    assert all(
        part in said for part in ("A have 2 matches", "B cannot play", "A Arms has room for 1, but hosts 2")
    )


def test_swapping_turns_the_return_round_too(fixture, division, secretary):
    back = build.match(division, "B", "A")
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    assert [(str(f), f.venue.name) for f in map(fresh, (fixture, back))] == [
        ("B v A", "B Arms"),
        ("A v B", "A Arms"),
    ]


def test_a_score_from_before_a_swap_cannot_be_brought_back(fixture, division, secretary):
    build.play(division, "A 9-0 B")
    results.record_result(
        fixture=fixture, card=Card(outcome=Outcome.UNPLAYED), revision=1, reason="Unplayed", by=secretary
    )
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    with pytest.raises(Refused, match="sides have changed"):
        results.restore_result(fixture=fixture, wanted=1, revision=3, by=secretary)
    assert set(build.points(division).values()) == {0}


def test_a_week_moved_over_a_change_of_the_clocks_keeps_its_time_and_leaves_what_was_played(
    division, secretary
):
    played, unplayed = division.fixtures.filter(round__night=date(2026, 10, 22)).in_full()
    build.play(division, f"{played.home} 5-4 {played.away}")
    fixtures.move_matches(fixtures=[played, unplayed], days=5, by=secretary)
    assert fresh(played).starts_at == played.starts_at
    assert fresh(unplayed).starts_at == unplayed.starts_at + timedelta(days=5, hours=1)


def test_a_proposed_date_holds_once_the_other_captain_accepts_it(fixture, division):
    home, away, start = (
        build.captain(fixture.home),
        build.captain(fixture.away),
        division.season.start_on(FREE_NIGHT),
    )
    fixtures.propose_date(fixture=fixture, starts_at=start, by=home)
    assert fresh(fixture).starts_at == fixture.starts_at
    with pytest.raises(Forbidden, match="other captain must accept"):
        fixtures.answer_proposal(fixture=fixture, starts_at=start, accept=True, by=home)
    with pytest.raises(Refused, match="no longer on offer"):
        fixtures.answer_proposal(fixture=fixture, starts_at=start + timedelta(days=1), accept=True, by=away)
    for _ in range(2):
        fixtures.answer_proposal(fixture=fixture, starts_at=start, accept=True, by=away)
    assert (fresh(fixture).starts_at, fresh(fixture).proposed_start) == (start, None)


def test_a_team_that_changes_pub_takes_only_its_coming_matches(division, secretary):
    build.play(division, "A 5-4 B")
    team = secretary.league.teams.get(name="A")
    team.club = secretary.league.clubs.get(name="D Arms")
    people.save_team(team=team, by=secretary)
    venues = dict(Fixture.objects.filter(home__team=team).values_list("away__name", "venue__name"))
    assert venues == {"B": "A Arms", "C": "D Arms", "D": "D Arms"}


def test_saving_a_team_leaves_an_entry_that_plays_for_another_club(division, secretary):
    entry, elsewhere = division.entries.get(name="A"), secretary.league.clubs.get(name="D Arms")
    division.entries.filter(pk=entry.pk).update(club=elsewhere)
    people.save_team(team=entry.team, by=secretary)
    assert division.entries.get(name="A").club == elsewhere
