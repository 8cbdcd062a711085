from datetime import timedelta

from league.models import Adjustment, Fixture
from league.queries.history import History
from league.services import fixtures
from league.services.competitions import adjust
from tests import build


def play_week(division, number):
    for fixture in division.fixtures.filter(round__number=number):
        build.play(division, f"{fixture.home} {4 + number}-{5 - number} {fixture.away}")


def played(history, week):
    return sum(row["played"] for row in history.table_after(history.week(week))) // 2


def test_the_table_after_a_week_is_the_one_that_was_published_then(division):
    published = []
    for week in (1, 2, 3):
        play_week(division, week)
        published.append(build.rows(division))

    history = History(division)

    assert [history.table_after(week) for week in history.weeks] == published
    assert history.week(4) is None
    for team, positions in history.positions().teams:
        assert positions == [next(r["position"] for r in t if r["team"]["id"] == team.id) for t in published]


def test_a_rearranged_match_counts_from_the_week_in_which_it_was_played(division, secretary):
    late = division.fixtures.in_full().filter(round__number=1).first()
    fixtures.rearrange(fixture=late, starts_at=late.starts_at + timedelta(days=12), venue=None, by=secretary)
    for week in (1, 2, 3, 4):
        play_week(division, week)

    history = History(division)

    assert [played(history, week) for week in (1, 2, 3, 4)] == [1, 3, 6, 8]
    assert next(c.positions[0] for c in history.positions().teams if c.team.id == late.home.team_id) is None


def test_a_penalty_is_not_in_the_tables_from_before_it(division, secretary):
    for week in (1, 2, 3):
        play_week(division, week)
    adjust(adjustment=Adjustment(entry=division.entries.first(), points=-3, reason="Late"), by=secretary)
    Adjustment.objects.update(made_on=division.rounds.get(number=2).night)

    history = History(division)

    assert [sum(row["adjustment"] for row in history.table_after(week)) for week in history.weeks] == [
        0,
        -3,
        -3,
    ]


def test_results_with_dates_but_no_weeks_go_by_the_calendar(division):
    play_week(division, 1)
    play_week(division, 2)
    Fixture.objects.update(round=None)
    history = History(division)
    assert [played(history, week.number) for week in history.weeks] == [2, 4]


def test_results_with_neither_have_no_history(division):
    play_week(division, 1)
    Fixture.objects.update(round=None, starts_at=None)
    assert History(division).positions() == ([], [])
    assert History(division).week(1) is None
