from datetime import date

import pytest

from league.errors import Refused
from league.services.cups import LevelAtTheCut, draw_round, make_groups, qualify
from tests import build, cups


def test_groups_play_all_and_their_best_meet_those_of_other_groups(secretary):
    cup = cups.event(secretary, "knockout", "ABCDEFG", day=date(2026, 11, 7))
    make_groups(event=cup, count=2, by=secretary)
    first, second = sources = [group.competition for group in cup.groups.all()]
    assert (first.fixtures.count(), second.fixtures.count()) == (3, 6)
    assert {f.table for f in first.fixtures.all()}.isdisjoint(f.table for f in second.fixtures.all())
    with pytest.raises(Refused, match="Group A is missing results from D v E"):
        qualify(event=cup, sources=sources, places=2, by=secretary)

    cups.change(cup.groups.last(), "B", has_left=True)
    for fixture in [*first.fixtures.to_play(), *second.fixtures.to_play()]:
        cups.send(fixture, "200-0" if fixture.home.name < fixture.away.name else "0-200")
    for _ in range(2):
        qualify(event=cup, sources=sources, places=2, by=secretary)
    draw_round(event=cup, number=1, by=secretary)
    assert cups.drawn(cup, 1) == ["A v F", "C v D"]


def test_teams_level_at_the_cut_are_put_to_the_organiser(secretary, division):
    build.play(division, "A 9-0 D", "B 5-4 C", "C 5-4 B")
    cup = cups.event(secretary, "knockout", [], entrants_are="squad")
    b, c = (division.entries.get(name=name).team_id for name in "BC")
    for chosen in ([], [b, c]):
        with pytest.raises(LevelAtTheCut, match=r"B, C are level\. Choose 1"):
            qualify(event=cup, sources=[division], places=2, chosen=chosen, by=secretary)
    qualify(event=cup, sources=[division], places=2, chosen=[c], by=secretary)
    assert list(cup.competition.entries.values_list("name", "seed")) == [("A", 1), ("C", 2)]
