from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from league.competition.scheduling import (
    Calendar,
    Entrant,
    NoSchedule,
    Problem,
    Venue,
    match_nights,
    schedule,
    sharing_nights,
    weeks_off,
)

MON, TUE, WED, THU = range(4)
START = date(2026, 12, 14)  # a Monday


def calendar_for(nights, blank=()):
    off = {name: weeks_off(START, its, blank) for name, its in nights.items()}
    return Calendar(START, off, set(blank), names_nights=True)


def played(teams, blank=()):
    """One division's matches, as a date and two teams each; and their quality."""
    calendar = calendar_for({"Open": [team.night for team in teams]}, blank)
    made = schedule(Problem([calendar.division("Open", teams, 2)]), seed=1)
    matches = [
        (calendar.day(m.week, teams[m.home].night), teams[m.home], teams[m.away]) for m in made.matches
    ]
    return matches, made.quality


def test_weeks_pass_over_blank_dates_on_their_own_night_only():
    blank = {date(2026, 12, 24), date(2026, 12, 31), date(2027, 1, 1)}
    thursdays, mondays = (calendar_for({"A": [night] * 2}, blank).days(night)[:3] for night in (THU, MON))
    assert thursdays == [date(2026, 12, 17), date(2027, 1, 7), date(2027, 1, 14)]
    assert mondays == [date(2026, 12, 14), date(2026, 12, 21), date(2026, 12, 28)]


def test_the_first_night_may_itself_be_blank():
    assert calendar_for({"A": [MON] * 2}, [START]).day(1, MON) == date(2026, 12, 21)


@pytest.mark.parametrize(("on_thursday", "off"), [(1, set()), (2, {date(2026, 12, 21)})])
def test_a_division_takes_the_week_off_once_a_third_of_it_cannot_host(on_thursday, off):
    assert weeks_off(START, [THU] * on_thursday + [MON] * (6 - on_thursday), [date(2026, 12, 24)]) == off


def test_divisions_are_grouped_through_any_night_that_they_share():
    nights = {"A": [MON], "B": [THU], "C": [TUE], "D": [MON, TUE]}
    assert sharing_nights(nights) == [["A", "C", "D"], ["B"]]


def test_four_teams_fit_one_table_on_two_nights_but_not_on_one():
    teams = [Entrant(n, f"T{n}", (TUE, WED)[n % 2], Venue("Swan")) for n in range(4)]
    matches, _ = played(teams)
    assert len({day for day, _, _ in matches}) == 12
    with pytest.raises(NoSchedule, match="Swan on Tuesdays has to host 12 matches"):
        played([replace(team, night=TUE) for team in teams])


def test_a_date_to_avoid_bears_on_an_away_match_and_leaves_the_rest_of_the_week():
    teams = [Entrant(n, f"T{n}", TUE if n else WED) for n in range(6)]
    teams[0] = replace(teams[0], avoids={date(2026, 12, 22)})  # a Tuesday, so it must be at home
    matches, quality = played(teams)
    assert date(2026, 12, 23) in [day for day, home, _ in matches if home.key == 0]
    assert (matches[-1][0] - START).days // 7 + 1 == 10
    assert quality.loosened == ()


@pytest.mark.parametrize("seed", range(4))
def test_no_match_is_on_a_date_that_is_blank_closed_avoided_or_full(seed):
    random = Random(seed)

    def some(count):
        return {
            START + timedelta(weeks=random.randrange(10), days=random.choice((1, 2))) for _ in range(count)
        }

    pubs = [Venue(f"Pub {n}", closed=some(1)) for n in range(3)]
    teams = [
        Entrant(n, f"T{n}", (TUE, WED)[n % 3 == 0], pubs[n // 3], some(n % 2)) for n in range(6 + seed % 2)
    ]
    blank = some(1)
    matches, _ = played(teams, blank)
    assert len({(home.key, away.key) for _, home, away in matches}) == len(teams) * (len(teams) - 1)
    assert max(Counter((day, home.venue.name) for day, home, _ in matches).values()) == 1
    for day, home, away in matches:
        assert day not in {*blank, *home.venue.closed, *home.avoids, *away.avoids}


def test_nights_are_weekly_and_pass_over_blank_dates():
    blank = {date(2026, 12, 24), date(2026, 12, 31), date(2027, 1, 1)}
    assert match_nights(date(2026, 12, 17), 3, blank=blank) == [
        date(2026, 12, 17),
        date(2027, 1, 7),
        date(2027, 1, 14),
    ]
