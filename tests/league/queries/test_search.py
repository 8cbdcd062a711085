import pytest

from league.models import Notice, Player
from league.queries.search import MOST_OF_A_KIND, search
from league.services import publishing
from tests import build


def found(league, asked):
    return [(hit.kind, hit.name) for hit in search(league, asked).hits]


@pytest.mark.parametrize("asked", ["jose", "JOSÉ", "obrien", "O’Brien jos"])
def test_case_accents_apostrophes_and_order_do_not_matter(league, person, asked):
    person("José O'Brien")
    assert found(league, asked) == [("player", "José O'Brien")]


def test_namesakes_are_told_apart_by_their_teams(league, fixture):
    build.squad(fixture.home, "Ann Lee")
    build.squad(fixture.away, "Ann Lee")
    assert sorted(hit.detail for hit in search(league, "ann").hits) == ["A", "B"]


def test_teams_pubs_notices_and_rules_are_found(league, secretary):
    build.team(secretary, "Dog & Gun", "The Dog and Gun")
    publishing.save_notice(notice=Notice(league=league, title="AGM", text="At the Dog and Gun"), by=secretary)
    publishing.write_rule_book(text="No dog and no gun.", revision=0, by=secretary)
    assert [kind for kind, _ in found(league, "dog and gun")] == ["team", "club", "rule_book", "notice"]


@pytest.mark.parametrize("asked", ["secret", "0770", "Zed", "%", "", "\0"])
def test_contact_details_other_leagues_and_wildcards_find_nothing(league, asked):
    Player.objects.create(league=league, name="Ann", email="secret@example.org", phone="07700 900123")
    Player.objects.create(league=build.league("other").league, name="Zed")
    assert found(league, asked) == []


def test_a_long_list_is_cut_short_and_says_so(league):
    Player.objects.bulk_create(Player(league=league, name=f"Ann {n}") for n in range(MOST_OF_A_KIND + 1))
    hits, has_more = search(league, "ann")
    assert (len(hits), has_more) == (MOST_OF_A_KIND, True)
