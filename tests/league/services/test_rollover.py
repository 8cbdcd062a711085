from datetime import date

import pytest

from league.errors import Refused
from league.queries.divisions import proposed_moves
from league.services import people, seasons
from tests import build


@pytest.fixture
def divisions(secretary):
    top = build.division(secretary, "A", "B", "C", relegated=1, win=3)
    second = build.division(secretary, "X", "Y", "Z", name="Division 2", promoted=1)
    build.play(top, "A 5-4 B", "B 5-4 C", "A 9-0 C")
    return top, second


def moves(season):
    return {move.entry.name: (move.to.tier, move.is_in_doubt) for move in proposed_moves(season)}


def test_promotion_is_proposed_from_the_tables_and_a_tie_at_the_line_is_put_to_the_secretary(divisions):
    top, second = divisions
    assert [name for name, (_, in_doubt) in moves(top.season).items() if in_doubt] == ["X", "Y", "Z"]
    build.play(second, "Z 5-4 X")
    assert {name: tier for name, (tier, _) in moves(top.season).items()} == dict.fromkeys(
        "ABZ", 1
    ) | dict.fromkeys("CXY", 2)


def test_the_next_season_starts_from_this_one_which_then_stays_as_it_was(divisions, secretary):
    top, second = divisions
    build.squad(top.entries.get(name="A"), "Ann")
    before, placed = build.rows(top), {move.entry: move.to for move in proposed_moves(top.season)}
    placed[top.entries.get(name="B")] = second

    seasons.roll_over(
        season=top.season, name="Next", starts_on=date(2027, 10, 1), placed=placed, by=secretary
    )
    team = secretary.league.teams.get(name="A")
    team.name = "Anchor"
    people.save_team(team=team, by=secretary)

    following = secretary.league.current_season()
    new_top = following.competitions.first()
    assert (new_top.win, [entry.name for entry in new_top.entries.all()]) == (3, ["Anchor", "X"])
    assert following.registrations.get().player.name == "Ann"
    assert build.rows(top) == before
    with pytest.raises(Refused, match="is closed"):
        build.play(top, "B 5-4 A")
