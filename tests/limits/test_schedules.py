import pytest

from league.competition.scheduling import NoSchedule, schedule
from tests.league.competition.scheduling.leagues import assert_playable, league


@pytest.mark.parametrize(
    ("largest", "larger", "said"),
    [
        (league(*[10] * 100, meetings=1), league(*[10] * 99, 11), "most in one schedule is 1,000"),
        (league(64, meetings=4), league(65), "from 2 to 64"),
        (league(2), league(1), "from 2 to 64"),
        (league(4, meetings=4), league(4, meetings=5), "from 1 to 4 times"),
        (league(2, first_week=299, weeks=300), league(2, weeks=301), "from 1 to 300"),
    ],
    ids=["1000 teams", "64 in a division", "2 in a division", "4 meetings", "300 weeks"],
)
def test_a_schedule_may_have(largest, larger, said):
    assert_playable(largest, schedule(largest, seed=1))
    with pytest.raises(NoSchedule, match=said):
        schedule(larger, seed=1)
