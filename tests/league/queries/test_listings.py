from league.competition.matches import Outcome, Side
from league.models import Fixture
from league.queries import listings
from league.queries.outcomes import as_it_counts, note_on
from league.services import fixtures, results
from league.services.results import Card
from tests import build


def as_shown(fixture):
    return fixture.pk, str(fixture), fixture.starts_at, as_it_counts(fixture), note_on(fixture)


def test_a_listed_match_reads_as_one_loaded_in_full_and_needs_no_more_queries(
    secretary, django_assert_num_queries
):
    division = build.division(secretary, *"ABCDE", walkover_for=5)
    build.play(division, "A 5-4 B", "C 4.5-4.5 D")
    waiting, given, postponed = (build.match(division, *pair) for pair in ("BA", "AC", "AD"))
    results.record_result(
        fixture=waiting, card=build.score("6-3"), revision=0, by=build.captain(waiting.home)
    )
    walkover = Card(outcome=Outcome.WALKOVER, awarded_to=Side.AWAY)
    results.record_result(fixture=given, card=walkover, revision=0, by=secretary)
    fixtures.postpone(fixture=postponed, by=secretary)
    division.entries.filter(name="E").update(withdrawal="award")

    expected, found = list(map(as_shown, Fixture.objects.in_full())), listings.listed(Fixture.objects.all())
    with django_assert_num_queries(0):
        assert list(map(as_shown, found)) == expected
    assert len({note for *_, note in expected}) > 4
    assert found[0].is_rearranged is False  # a field that was left out is still fetched if it is wanted
