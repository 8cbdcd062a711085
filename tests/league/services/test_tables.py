from decimal import Decimal

import pytest

from league.competition.withdrawals import Withdrawal
from league.errors import Refused
from league.models import Adjustment, Standings
from league.queries.tables import TableInputs
from league.services import standings
from league.services.competitions import adjust, remove_adjustment, withdraw
from league.services.standings import tables
from tests.build import play, points, rows, settle


def stored(division):
    return Standings.objects.get(pk=division.pk)


def test_a_table_is_stale_from_the_write_until_it_is_rebuilt(division):
    assert not stored(division).stale
    play(division, "B 5-4 A")
    assert stored(division).stale
    standings.rebuild_table(division.pk)
    assert not stored(division).stale
    assert stored(division).rows[0]["team"]["name"] == "B"


def test_a_rebuild_that_a_write_overtakes_stores_nothing(division, monkeypatch):
    play(division, "B 5-4 A")

    def overtaken(competition):
        old = TableInputs(competition)
        monkeypatch.undo()
        play(division, "C 9-0 D")
        standings.rebuild_table(division.pk)
        return old

    monkeypatch.setattr(tables, "TableInputs", overtaken)
    standings.rebuild_table(division.pk)

    assert [row["team"]["name"] for row in stored(division).rows[:2]] == ["C", "B"]


def test_a_table_that_keeps_failing_is_left_until_the_next_write(division, monkeypatch):
    play(division, "B 5-4 A")
    tries = []
    with monkeypatch.context() as patch:
        patch.setattr(tables, "TableInputs", lambda competition: tries.append(1) or 1 / 0)
        for _ in range(6):
            settle()
    assert (len(tries), stored(division).has_failed) == (3, True)

    play(division, "C 5-4 D")
    assert points(division) == {"B": 2, "C": 2, "A": 0, "D": 0}


def test_an_adjustment_cannot_be_made_twice_unawares_and_can_be_taken_back(division, secretary):
    late_card = {"entry": division.entries.get(name="A"), "points": Decimal("-1.5"), "reason": "Late card"}
    adjust(adjustment=(adjustment := Adjustment(**late_card)), by=secretary)
    with pytest.raises(Refused, match="have that already"):
        adjust(adjustment=Adjustment(**late_card), by=secretary)
    assert points(division)["A"] == -1.5
    remove_adjustment(adjustment=adjustment, by=secretary)
    assert points(division)["A"] == 0


def test_a_voided_team_leaves_the_table_with_its_results_and_can_come_back(division, secretary):
    play(division, "A 5-4 B", "C 5-4 A", "C 5-4 D")
    before, entry = rows(division), division.entries.get(name="A")
    withdraw(entry=entry, treatment=Withdrawal.VOID, by=secretary)
    assert points(division) == {"C": 2, "B": 0, "D": 0}
    withdraw(entry=entry, treatment=None, by=secretary)
    assert rows(division) == before


def test_a_withdrawn_teams_remaining_matches_are_awarded(division, secretary):
    play(division, "A 5-4 B")
    withdraw(entry=division.entries.get(name="A"), treatment=Withdrawal.AWARD, by=secretary)
    assert points(division) == {"A": 2, "B": 2, "C": 4, "D": 4}
