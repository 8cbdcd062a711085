"""A season is written in each layout and spoilt with slips. Its right copy must then mend everything."""

from datetime import date, timedelta
from itertools import zip_longest
from random import Random
from typing import NamedTuple

import pytest

from league.models import Club, Competition, Fixture, Player
from tests import build
from tests.league.imports.helpers import load, teams, undo_import
from tests.public import everything

NAMES = [
    ["Bell Inn", "Crown A", "Crown B", "Plough", "White Hart", "Old Ship"],
    ["Fox and Hounds", "Swan Hotel", "Red Lion", "Railway", "Anchor", "Greyhound"],
]
GAMES = 5


class Match(NamedTuple):
    division: str
    day: date
    home: str
    away: str
    wins: tuple[bool, ...]  # of the home side, by game
    called_off: bool = False

    @property
    def score(self):
        return "postponed" if self.called_off else f"{sum(self.wins)}-{GAMES - sum(self.wins)}"

    @property
    def start(self):
        return f"{self.division},{self.day},{self.home},{self.away}"


def season(rng):
    played = []
    for number, names in enumerate(NAMES, 1):
        first, *others = rng.sample(names, len(names))
        for week in range(rng.randint(6, 10)):
            turn = [first, *others[week % 5 :], *others[: week % 5]]
            for pair in zip(turn[:3], reversed(turn[3:]), strict=True):
                wins = tuple(rng.random() < 0.5 for _ in range(GAMES))
                day = date(2026, 9, 3) + timedelta(weeks=week)
                played.append(Match(f"Division {number}", day, *(pair if week < 5 else pair[::-1]), wins))
    return played


def as_list(played):
    return ["Division,Date,Home,Away,Score", *(f"{match.start},{match.score}" for match in played)]


def side_by_side(played):
    left, right = (
        [m for m in played if ("1" in m.division or "One" in m.division) == top] for top in (True, False)
    )
    rows = zip_longest(as_list(left), as_list(right), fillvalue=",,,,")
    return [",,".join(row) for row in rows]


def game_rows(played):
    rows = ["Division,Date,Home,Away,Game,Home player,Away player,Score"]
    for match in played:
        games = [f"{n},Player {n},Player {n},{won:d}-{not won:d}" for n, won in enumerate(match.wins, 1)]
        rows += [f"{match.start},{game}" for game in ([",,,postponed"] if match.called_off else games)]
    return rows


def game_columns(played):
    rows = ["Division,Date,Home,Away," + ",".join(f"Game {n + 1}" for n in range(GAMES))]
    for match in played:
        games = ["postponed"] if match.called_off else ["121-90" if won else "77-121" for won in match.wins]
        rows.append(",".join([match.start, *games]))
    return rows


def grid(played):
    rows = []
    for division in dict.fromkeys(match.division for match in played):
        scores = {(m.home, m.away): m.score for m in played if m.division == division}
        names = sorted({name for pair in scores for name in pair})
        rows += [division, ",".join(["", *names])]
        rows += [",".join([home, *(scores.get((home, away), "") for away in names)]) for home in names]
    return rows


def misspelt(name):
    return name[0] + name[2] + name[1] + name[3:]


def a_name(match, _rng):
    return match._replace(away=misspelt(match.away))


def a_nickname(match, _rng):
    return match._replace(home=f"Them from {match.home[::-1]}")


def the_opponent(match, rng):
    others = (name for names in NAMES if match.home in names for name in names)
    return match._replace(away=rng.choice([name for name in others if name not in (match.home, match.away)]))


def turned_round(match, _rng):
    return match._replace(home=match.away, away=match.home, wins=tuple(not won for won in match.wins))


def the_score(match, _rng):
    return match._replace(wins=(not match.wins[0], *match.wins[1:]))


def date_and_score(match, rng):
    return the_score(match, rng)._replace(day=match.day + timedelta(days=1))


def called_off(match, _rng):
    return match._replace(called_off=True)


def spoilt(played, layout, rng):
    """And the right copy, in which a postponed row stays, with its replay lower down."""
    wrong, right = list(played), list(played)
    # A grid has one cell for each pair, and one spelling for each team.
    slips = (
        [the_score]
        if layout is grid
        else [a_name, a_nickname, the_opponent, turned_round, the_score, date_and_score, called_off]
    )
    for index in rng.sample(range(0, len(played), 3), 5):  # one on each of five nights
        slip = rng.choice(slips)
        wrong[index] = slip(played[index], rng)
        if slip is called_off:
            right[index] = wrong[index]
            right.append(played[index]._replace(day=played[index].day + timedelta(days=4)))
    if layout is grid:
        team = rng.choice(rng.choice(NAMES))
        wrong = [
            m._replace(**{side: misspelt(team) for side in ("home", "away") if getattr(m, side) == team})
            for m in wrong
        ]
    spelling = rng.choice(["Division 1", "Div 1", "Division One"])
    return wrong, [match._replace(division=match.division.replace("Division 1", spelling)) for match in right]


def points(played):
    table = dict.fromkeys((name for names in NAMES for name in names), 0)
    for match in played:
        table[match.home if sum(match.wins) > GAMES / 2 else match.away] += 2
    return table


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("layout", [as_list, side_by_side, grid, game_rows, game_columns])
def test_the_right_copy_ends_with_the_right_table_and_nothing_stray(secretary, league, layout, seed):
    rng = Random(f"{layout.__name__} {seed}")
    played = season(rng)
    wrong, right = spoilt(played, layout, rng)
    load(secretary, "\n".join(layout(wrong)))
    before = everything(league)

    load(secretary, "\n".join(layout(right)))
    rows = [row for division in Competition.objects.all() for row in build.rows(division)]
    assert sorted((row["team"]["name"], row["points"]) for row in rows) == sorted(points(played).items())
    assert teams(league) == sorted(points(played))
    assert Fixture.objects.count() == (60 if layout is grid else len(played))
    assert Fixture.objects.exclude(result=None).count() == len(played)
    assert (Club.objects.count(), Player.objects.count()) == (11, 12 * GAMES * (layout is game_rows))
    assert load(secretary, "\n".join(layout(right))).steps == 0

    assert undo_import(secretary) == []
    assert everything(league) == before
