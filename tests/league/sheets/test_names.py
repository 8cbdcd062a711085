import pytest

from league.sheets.names import KnownNames, name_key


@pytest.mark.parametrize(
    "spelling", ["KING'S CAFÉ", " king’s\u00a0 café ", "King´s Cafe\u0301", "King`sCafé", "King's\u200b Café"]
)
def test_case_spaces_and_the_kind_of_apostrophe_make_no_difference(spelling):
    assert name_key(spelling) == name_key("King's Café")


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("Red Loin A", "Red Lion A"),
        ("Crwon", "Crown"),
        ("Kings Head", "King's Head"),
        ("The Fox", "Fox"),
        ("Cafe Ole", "Café Olé"),
        ("Dog & Duck", "Dog and Duck"),
        ("Pair 01", "Pair 1"),
        ("Conservitive Clb", "Conservative Club"),
    ],
)
def test_a_slip_is_offered_its_match_but_is_another_name(typed, known):
    assert KnownNames([known, "Plough"]).near_misses(typed) == [known]
    assert name_key(typed) != name_key(known)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Red Lion A", "Red Lion B"),
        ("Red Lion", "Red Lion B"),
        ("Pair 12", "Pair 13"),
        ("P054", "P045"),
        ("Legion II", "Legion III"),
        ("Royal Legion North", "Royal Legion South"),
        ("Bell", "Bull"),
        ("Crown", "CROWN"),
    ],
)
def test_these_are_not_slips_for_each_other(one, other):
    assert KnownNames([one]).near_misses(other) == []


def test_the_nearest_comes_first():
    assert KnownNames(["Kings Heads", "King's Head"]).near_misses("Kings Head") == [
        "King's Head",
        "Kings Heads",
    ]


def test_a_space_between_figures_counts():
    assert name_key("Pair 1 2") != name_key("Pair 12")
