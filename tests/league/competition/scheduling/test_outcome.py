import pytest

from league.competition.scheduling import Quality


@pytest.mark.parametrize(
    ("breaks", "ending"),
    [
        (0, "Every team plays at home and away by turns."),
        (24, "24 times in all, which is the fewest known for a league of this shape."),
        (30, "30 times in all. With no pubs or dates to fit, it would be 24."),
    ],
)
def test_breaks_are_put_beside_the_fewest_known(breaks, ending):
    assert Quality(breaks, fewest_breaks=24).sentences[-1].endswith(ending)


def test_a_bent_rule_takes_the_place_of_the_all_clear():
    assert Quality(24, 24).sentences[0].startswith("Home and away are evenly shared")
    assert Quality(24, 24, loosened=("Bent.",)).sentences[:2] == [
        "Bent.",
        "More weeks, or fewer dates to avoid, may help.",
    ]
