import pytest

from league.errors import Refused
from league.models import Player
from league.services.cups import add_entrants
from tests import cups


@pytest.fixture
def pairs(secretary):
    return cups.event(secretary, "swiss", [], entrants_are="pair")


@pytest.mark.parametrize(
    "line",
    [
        "Ann Lee & Bob Cole (Bull & Boneyard)",
        "3. ann  lee and Bob Cole(Bull & Boneyard)",
        "Ann Lee\tBob Cole\tBull & Boneyard\r",
        "12\tAnn Lee / Bob Cole\tBull & Boneyard",
    ],
)
def test_a_pair_is_read_as_people_type_it_and_enters_once(secretary, pairs, line):
    ann = Player.objects.create(league=secretary.league, name="Ann Lee")
    for _ in range(2):
        add_entrants(event=pairs, pasted=line, by=secretary)
    entry = pairs.competition.entries.get()
    assert (entry.name, entry.club.name) == ("Ann Lee & Bob Cole", "Bull & Boneyard")
    assert ann in entry.team.members.all()


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("A & B\nC", "Line 2: Give two names"),
        ("A & B & C", "Give two names"),
        ("A & a", "two different people"),
        ("A & B\nB & A", "listed twice"),
        ("A & B\nB & C", "in twice"),
        ("A & Twin", "More than one player is called Twin"),
        ("A & " + "b" * 121, "120 characters"),
        ("A & B\n" * 2001, "room for 2000"),
    ],
    ids=range(8),
)
def test_a_list_with_a_fault_adds_nobody(secretary, pairs, pasted, words):
    Player.objects.bulk_create(Player(league=secretary.league, name="Twin") for _ in range(2))
    with pytest.raises(Refused, match=words):
        add_entrants(event=pairs, pasted=pasted, by=secretary)
    assert (Player.objects.count(), pairs.competition.entries.count()) == (2, 0)
