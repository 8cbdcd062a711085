from datetime import date, timedelta
from itertools import permutations

import pytest

from league.competition.checks import added, warnings_in
from league.competition.checks.facts import Club, Competition, CupDate, Entry, Fixture, Season
from league.competition.meaning import Treatment

START = date(2026, 10, 1)
DIVISION = Competition("Division 1", Treatment(), True, True, False, True, 2)
CUP = DIVISION._replace(name="Cup", is_division=False, is_cup=True, meetings=None)


class Sound(Season):
    """Teams A, B and so on, each at its own pub, with one match a week."""

    def __init__(self, teams="ABCD"):
        super().__init__(START, competitions={1: DIVISION, 2: CUP})
        for team in teams:
            self.enter(team)
        for week, (home, away) in enumerate(permutations(teams, 2)):
            self.add(home + away, START + timedelta(weeks=week))

    def enter(self, team, competition=1, **fields):
        self.clubs[ord(team)] = Club(f"{team} Arms", 1)
        entry = Entry(competition, ord(team), team, "", None, None, None)._replace(**fields)
        self.entries[1000 * competition + ord(team)] = entry

    def add(self, sides, day, competition=1, **fields):
        home, away = [*(1000 * competition + ord(team) for team in sides), None][:2]
        pk = max(self.fixtures, default=0) + 1
        fixture = Fixture(pk, competition, home, away, ord(sides[0]), day, away is None, "")
        self.fixtures[pk] = fixture._replace(**fields)

    def take(self, sides):
        return self.fixtures.pop(
            next(pk for pk, f in self.fixtures.items() if self.title(f) == " v ".join(sides))
        )

    def said(self):
        return [(warning.code, warning.message) for warning in warnings_in(self)]

    def codes(self):
        return [code for code, _message in self.said()]


@pytest.fixture
def season():
    return Sound()


@pytest.mark.parametrize("teams", ["AB", "ABC", "ABCDEFGHIJ"])
def test_a_sound_season_has_no_warnings_however_long_it_runs(teams):
    assert Sound(teams).said() == []


def test_a_division_with_no_fixtures_yet_has_none(season):
    season.fixtures.clear()
    assert season.said() == []


def test_two_matches_in_a_night(season):
    season.take("CA")
    season.add("CA", START)
    assert season.said() == [
        ("double_booked", "A have 2 matches on Thursday 1 October 2026: A v B and C v A.")
    ]


@pytest.mark.parametrize(
    ("sides", "competition", "cup", "outcome", "codes"),
    [
        ("B", 1, CUP, "", ["double_booked"]),
        ("B", 2, CUP, "", []),
        ("CB", 2, CUP, "", ["double_booked"]),
        ("CB", 2, CUP, "played", ["double_booked"]),
        ("CB", 2, CUP, "walkover", []),
        ("CB", 2, CUP._replace(on_nights=False), "", []),
        ("CB", 2, CUP._replace(is_ours=False), "", ["double_booked"]),
    ],
)
def test_what_else_books_a_team(season, sides, competition, cup, outcome, codes):
    season.competitions[2] = cup
    for team in "BC":
        season.enter(team, 2)
    season.add(sides, START, competition, outcome=outcome)
    assert season.codes() == codes


def test_a_pub_with_too_many_until_it_has_room(season):
    season.take("CD")
    season.add("CD", START, venue=ord("A"))
    message = "A Arms has room for 1, but hosts 2 matches on Thursday 1 October 2026: A v B and C v D."
    assert season.said() == [("over_capacity", message)]
    season.clubs[ord("A")] = Club("A Arms", 2)
    assert season.said() == []


def test_a_pair_that_meets_too_often_or_too_seldom(season):
    season.add("AB", None)
    season.take("CD")
    assert season.said() == [
        ("extra_meeting", "A and B meet 3 times in Division 1, where teams meet twice."),
        ("missing_meeting", "C and D meet once in Division 1, where teams meet twice."),
    ]


def test_twice_at_one_home(season):
    season.add("AB", season.take("BA").day)
    assert season.said() == [("extra_meeting", "A are at home to B twice in Division 1, and never away.")]


@pytest.mark.parametrize("is_replayed", [True, False])
def test_a_void_match_may_be_played_again_or_not(season, is_replayed):
    season.add("AB", season.take("AB").day, outcome="void")
    if is_replayed:
        season.add("AB", None)
    assert season.said() == []


def test_one_team_that_is_short_is_one_warning(season):
    season.enter("E")
    season.add("EA", None)
    message = "E have 1 of their 8 matches in Division 1. They are short against A, B, C and D."
    assert season.said() == [("missing_meeting", message)]


def test_half_a_list_is_one_warning_and_more_of_it_adds_none():
    season = Sound("ABCDEFGH")
    rest = [season.fixtures.pop(pk) for pk in list(season.fixtures)[4:]]
    assert season.said() == [("missing_meeting", "Division 1 has 4 of its 56 matches.")]
    for fixture in rest:
        before, season.fixtures[fixture.id] = warnings_in(season), fixture
        assert added(before, warnings_in(season)) == []


@pytest.mark.parametrize(
    ("results", "slip", "said"),
    [
        (2, False, []),
        (11, False, ["C and D meet once in Division 1, where teams meet twice."]),
        (12, False, []),
        (9, True, ["X have only 1 of the 5 matches that others in Division 1 have so far."]),
    ],
)
def test_a_division_that_lists_only_results_so_far(season, results, slip, said):
    season.fixtures = {pk: f._replace(outcome="played") for pk, f in season.fixtures.items() if pk <= results}
    season.competitions[1] = DIVISION._replace(is_imported=True)
    if slip:
        season.enter("X")
        season.add("XA", None, outcome="played")
    assert [message for _code, message in season.said()] == said


def test_a_further_match_missing_is_not_blamed_on_a_team_that_was_short_already(season):
    for sides in ("AB", "BA", "AC"):
        season.take(sides)
    before = warnings_in(season)
    season.take("CD")
    assert [str(each)[:7] for each in added(before, warnings_in(season))] == ["C and D"]


def test_a_fault_that_grows_is_new(season):
    season.add("AB", None)
    before = warnings_in(season)
    season.add("AB", None)
    assert [each.code for each in added(before, warnings_in(season))] == ["extra_meeting"]


@pytest.mark.parametrize(("treatment", "codes"), [("award", []), ("void", ["missing_meeting"])])
def test_a_place_handed_on_twice_keeps_the_matches_that_stand(season, treatment, codes):
    season.enter("D", withdrawal=treatment)
    season.enter("E", withdrawal=treatment, took_over_from_id=1000 + ord("D"))
    season.enter("F", took_over_from_id=1000 + ord("E"))
    assert season.codes() == codes


@pytest.mark.parametrize(("withdrawal", "codes"), [("", ["two_divisions"]), ("void", [])])
def test_a_team_in_two_divisions(season, withdrawal, codes):
    season.competitions[3] = DIVISION._replace(name="Div 1")
    season.enter("A", 3, withdrawal=withdrawal)
    assert season.codes() == codes


@pytest.mark.parametrize(
    ("day", "ends_on", "is_far"),
    [
        (date(2025, 12, 4), None, True),
        (date(2026, 9, 1), None, False),
        (date(2027, 7, 1), None, False),
        (date(2027, 10, 7), None, True),
        (date(2027, 7, 1), date(2027, 3, 31), True),
    ],
)
def test_a_date_far_from_the_season(season, day, ends_on, is_far):
    season.ends_on = ends_on
    season.cup_dates.append(CupDate(2, day))
    season.take("AB")
    season.add("AB", day)
    assert [(code, str(day.year) in said, "A v B and Cup" in said) for code, said in season.said()] == [
        ("outside_season", True, True)
    ] * is_far


@pytest.mark.parametrize(("order", "stale"), [("ABCD", ""), ("BACD", ""), ("ACBD", "B"), ("CD", "AB")])
def test_a_qualifier_must_still_be_in_a_qualifying_place(season, order, stale):
    for place, team in enumerate("AB", 1):
        season.enter(team, 2, came_from=1, came_in=place)
    season.positions[1] = {ord(team): place for place, team in enumerate(order, 1)}
    assert [(code, said[0]) for code, said in season.said()] == [("stale_qualifier", team) for team in stale]


@pytest.mark.parametrize("is_division", [True, False])
def test_once_the_cup_is_under_way_a_division_may_play_on(season, is_division):
    season.competitions[1] = DIVISION._replace(is_division=is_division)
    season.enter("A", 2, came_from=1, came_in=1)
    season.enter("X", 2)
    season.add("AX", None, 2, outcome="played")
    season.positions[1] = {ord("A"): 2}
    assert season.codes() == ([] if is_division else ["stale_qualifier"])
