import pytest

from league.competition.standings import standings
from league.competition.withdrawals import Withdrawal, after_withdrawals

from .notation import results

SEASON = results("A 5-4 X", "X 6-3 B", "C v X", "A 5-4 B", "X 9-0 A", "B v X", "X v C", "B v A")


@pytest.mark.parametrize(
    ("treatment", "form"),
    [
        (Withdrawal.VOID, {"A": "w", "B": "l"}),
        (Withdrawal.AWARD, {"A": "wwl", "B": "llw", "C": "ww", "X": "lwlwll"}),
        (Withdrawal.FIRST_HALF, {"A": "ww", "B": "ll", "C": "w", "X": "lwl"}),
    ],
)
def test_what_counts_after_a_withdrawal(treatment, form):
    table = standings(after_withdrawals(SEASON, {"X": treatment}))
    assert {row.team: "".join(verdict[0] for verdict in row.form) for row in table} == form


def test_a_match_between_two_withdrawn_teams_goes_to_neither():
    withdrawn = {"A": Withdrawal.AWARD, "B": Withdrawal.AWARD}
    assert standings(after_withdrawals(results("A v B"), withdrawn)) == []
