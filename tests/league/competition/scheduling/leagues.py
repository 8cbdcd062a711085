"""Invented leagues, and a check of schedules that shares no code with the scheduler."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

from league.competition.scheduling import Club, Division, Problem, Team


def league(*sizes, clubs=(), meetings=2, seed=0, **problem):
    """`clubs` gives the teams and capacity of each shared club. Every other team has a pub of its own."""
    homes = [Club(f"Club {n}", capacity) for n, (teams, capacity) in enumerate(clubs) for _ in range(teams)]
    homes += [Club(f"Pub {n}") for n in range(len(homes), sum(sizes))]
    Random(seed).shuffle(homes)
    teams = (Team(n, f"Team {n}", club) for n, club in enumerate(homes))
    divisions = [
        Division(f"Division {n}", [next(teams) for _ in range(size)], meetings)
        for n, size in enumerate(sizes, 1)
    ]
    return Problem(divisions, **problem)


def teams_of(problem):
    return {team.key: team for division in problem.divisions for team in division.teams}


def with_wishes(problem, *, off=None, closed=None, booked=None):
    """Each is keyed by team. `closed` and `booked` are about that team's club."""
    teams = teams_of(problem)
    clubs = {team.club.name: team.club for team in teams.values()}
    for field, wishes in {"closed": closed, "booked": booked}.items():
        for key, weeks in (wishes or {}).items():
            name = teams[key].club.name
            clubs[name] = replace(clubs[name], **{field: weeks})

    def wishing(team):
        return replace(team, club=clubs[team.club.name], unavailable=(off or {}).get(team.key, frozenset()))

    return replace(
        problem, divisions=[replace(d, teams=list(map(wishing, d.teams))) for d in problem.divisions]
    )


def venues(made):
    found = defaultdict(str)
    for match in made.matches:
        found[match.home] += "H"
        found[match.away] += "A"
    return found


def assert_playable(problem, made):
    """Every match is there, and can be played where and when it says."""
    teams = teams_of(problem)
    assert [match.week for match in made.matches] == sorted(match.week for match in made.matches)
    assert set(problem.fixed) <= set(made.matches)
    assert Counter((m.division, frozenset((m.home, m.away))) for m in made.matches) == {
        (division.name, frozenset((one.key, other.key))): division.meetings
        for division in problem.divisions
        for one, other in combinations(division.teams, 2)
    }
    assert max(Counter((m.week, key) for m in made.matches for key in (m.home, m.away)).values()) == 1
    hosted = Counter((teams[match.home].club, match.week) for match in made.matches)
    for match in set(made.matches) - set(problem.fixed):
        home, away, week = teams[match.home], teams[match.away], match.week
        assert problem.first_week <= week <= (problem.weeks or week)
        assert week not in home.unavailable | away.unavailable
        assert week not in home.club.closed
        assert hosted[home.club, week] + home.club.booked.get(week, 0) <= home.club.capacity
    assert made.quality.breaks == sum(a == b for run in venues(made).values() for a, b in pairwise(run))


def assert_fair(problem, made):
    assert_playable(problem, made)
    assert made.quality.loosened == ()
    for division in problem.divisions:
        size, series = len(division.teams), defaultdict(list)
        for match in made.matches:
            if match.division == division.name:
                series[frozenset((match.home, match.away))].append(match)
        for earlier, later in pairwise(zip(*series.values(), strict=True)):
            assert max(match.week for match in earlier) < min(match.week for match in later)
            for meeting, back in zip(earlier, later, strict=True):
                assert back.home == meeting.away
                assert back.week - meeting.week >= (size - 1) // 2
        for team in division.teams:
            run = venues(made)[team.key]
            assert "HHH" not in run
            assert "AAA" not in run
            for leg in (run[start : start + size - 1] for start in range(0, len(run), size - 1)):
                assert abs(leg.count("H") - leg.count("A")) <= 1
