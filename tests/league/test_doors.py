"""A result is treated alike whichever way it comes in."""

import pytest

from league.competition.matches import Side
from league.models import Change
from league.queries.averages import Scope, player_averages
from league.services import results
from league.services.results import Card, CardGame
from tests import build, cups
from tests.doors import REMOVAL, WALKOVER, Admin, Api, Command, Desk, Scorer, Spreadsheet, WeekForm

PAGES = [Desk, WeekForm, Admin, Scorer]
DOORS = [*PAGES, Api, Spreadsheet, Command]


@pytest.fixture
def door(request, secretary, tmp_path):
    return request.param(secretary, tmp_path)


@pytest.fixture
def match(door, secretary):
    """Of nine games, between A and B. A scorer has only an event's."""
    if not isinstance(door, Scorer):
        return build.match(build.division(secretary, "A", "B"), "A", "B")
    cups.pair(swiss := cups.event(secretary, "swiss", "AB", "squad"))
    return build.match(swiss.competition, "A", "B")


def nine_games(match, by):
    """A 5-4 in which Ann played."""
    ann = tuple(build.squad(match.home, "Ann"))
    games = (
        CardGame(line=n, home_players=ann, winner=Side.HOME if n < 6 else Side.AWAY) for n in range(1, 10)
    )
    results.record_result(fixture=match, card=Card(games=tuple(games)), revision=0, by=by)


def stored(match):
    result = build.fresh(match).result
    return result and (str(result), result.winner, result.games.count())


@pytest.mark.parametrize("door", DOORS, indirect=True)
@pytest.mark.parametrize(
    ("is_played", "entered", "then", "kinds", "points"),
    [
        pytest.param(False, "5-4", ("5–4", "home", 0), ["result.confirmed"], "A", id="first"),
        pytest.param(True, "5-4", ("5–4", "home", 9), [], "A", id="again"),
        pytest.param(True, "3-6", ("3–6", "away", 0), ["result.confirmed"], "B", id="correction"),
        pytest.param(True, WALKOVER, ("Walkover", "home", 0), ["result.confirmed"], "A", id="walkover"),
        pytest.param(True, REMOVAL, None, ["result.removed"], "", id="removal"),
    ],
)
def test_every_door_stores_the_same_and_records_the_same(
    door, match, secretary, is_played, entered, then, kinds, points
):
    if is_played:
        nine_games(match, secretary)
    build.settle()
    earlier = Change.objects.first().pk

    door.enter(match, entered)

    assert stored(match) == then
    assert build.fresh(match).revision == is_played + len(kinds)
    assert [c.kind for c in Change.objects.filter(pk__gt=earlier) if c.fixture_id == match.pk] == kinds
    assert [team for team, its in build.points(match.competition).items() if its] == list(points)


@pytest.mark.parametrize("door", DOORS, indirect=True)
def test_a_captains_score_entered_again_confirms_their_card(door, match, secretary):
    nine_games(match, build.captain(match.home))
    door.enter(match, "5-4")
    assert stored(match) == ("5–4", "home", 9)
    (ann,) = player_averages(Scope(secretary.league, match.competition.season)).rows
    assert (ann.tally.played, ann.tally.won) == (9, 5)


@pytest.mark.parametrize("door", [*PAGES, Spreadsheet], indirect=True)
def test_a_short_score_that_would_replace_a_card_is_asked_about(door, match, secretary):
    nine_games(match, secretary)
    told = door.enter(match, "5-0")
    assert "only 5 of the 9 games" in told
    assert "A new score replaces the card" in told
    assert stored(match) == ("5–0", "home", 0)


@pytest.mark.parametrize("door", PAGES, indirect=True)
def test_a_correction_needs_a_reason(door, match, secretary):
    nine_games(match, secretary)
    assert "Say why the result is being changed" in door.enter(match, "3-6", reason=" ")
    assert stored(match) == ("5–4", "home", 9)


@pytest.mark.parametrize("door", PAGES, indirect=True)
def test_a_page_says_saved_only_when_something_was(door, match):
    assert "The result of A v B is saved: 5–4." in door.enter(match, "5-4", reason="")
    again = door.enter(match, "5-4", reason="")
    assert "Nothing has changed." in again
    assert "is saved" not in again
    assert "has been taken away" in door.enter(match, REMOVAL)
