"""Cards sent by captains, and what becomes of them."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from league.competition.matches import Outcome, Side
from league.errors import Forbidden, Refused, Stale
from league.models import League, Result
from league.queries.cards import captains_cards
from league.services import fixtures, results
from league.services.results import Card, CardGame
from tests import build
from tests.build import fresh, points, score


@pytest.fixture
def home(fixture):
    return build.captain(fixture.home)


@pytest.fixture
def away(fixture):
    return build.captain(fixture.away)


@pytest.fixture
def send(fixture):
    def send(by, card, revision=0):
        results.record_result(
            fixture=fixture, card=score(card) if isinstance(card, str) else card, revision=revision, by=by
        )
        return state(fixture)

    return send


def state(fixture):
    """The revision, its status, and the score that counts."""
    now = fresh(fixture)
    return now.revision, now.latest.status, now.result and now.result.score


def games(winners, **first):
    played = [CardGame(line=n, winner=Side.HOME if w == "H" else Side.AWAY) for n, w in enumerate(winners, 1)]
    return Card(games=(replace(played[0], **first), *played[1:]))


def test_a_card_counts_once_the_other_captain_confirms_it(fixture, division, send, home, away):
    assert send(home, "5-4") == (1, "submitted", None)
    assert points(division)["A"] == 0
    for _ in range(2):
        results.confirm_result(fixture=fixture, revision=1, by=away)
    assert state(fixture) == (2, "confirmed", "5–4")
    assert points(division)["A"] == 2


def test_nobody_confirms_their_own_card_even_after_it_is_disputed(fixture, send, home, away):
    send(home, "5-4")
    with pytest.raises(Forbidden, match="your own card"):
        results.confirm_result(fixture=fixture, revision=1, by=home)
    results.dispute_result(fixture=fixture, revision=1, reason="Game 9 was ours", by=away)
    with pytest.raises(Forbidden, match="your own card"):
        results.confirm_result(fixture=fixture, revision=2, by=home)


def test_a_confirmation_applies_only_to_the_revision_that_was_seen(fixture, send, home, away):
    send(home, "5-4")
    send(home, "9-0", revision=1)
    with pytest.raises(Stale):
        results.confirm_result(fixture=fixture, revision=1, by=away)


def test_sending_twice_stores_one_result(send, home):
    send(home, "5-4")
    assert send(home, "5-4") == send(home, "5-4", revision=1) == (1, "submitted", None)


def test_a_captains_second_card_can_be_stale(send, home):
    send(home, "5-4")
    with pytest.raises(Stale):
        send(home, "6-3")


def test_two_cards_that_agree_confirm_each_other_and_pool_their_detail(fixture, send, home, away):
    ann, ben = build.squad(fixture.home, "Ann"), build.squad(fixture.away, "Ben")
    send(home, games("HHHHHAAAA", home_players=tuple(ann)))
    theirs = games("HHHHHAAAA", away_players=tuple(ben), home_score=200, away_score=7)
    assert send(away, theirs) == send(away, theirs) == (2, "confirmed", "5–4")
    first = fresh(fixture).result.games.first()
    assert (first.sides, first.scores) == (["Ann", "Ben"], [200, 7])


@pytest.mark.parametrize("theirs", [score("4-5"), games("AHHHHHAAA")])
def test_two_cards_that_differ_are_both_kept_as_a_dispute(fixture, send, home, away, theirs):
    send(home, games("HHHHHAAAA"))
    assert send(away, theirs) == (2, "disputed", None)
    assert [card.revision for card in captains_cards(fixture).values()] == [1, 2]


def test_a_dispute_ends_when_one_captain_comes_round(fixture, send, home, away):
    send(home, "5-4")
    send(away, "4-5")
    assert send(home, "4-5", revision=2) == (3, "confirmed", "4–5")


def test_a_dispute_needs_a_reason(fixture, send, home, away):
    send(home, "5-4")
    with pytest.raises(Refused, match="what is wrong"):
        results.dispute_result(fixture=fixture, revision=1, reason=" ", by=away)


def test_a_captain_cannot_overturn_a_result_that_counts(fixture, send, secretary, home, away):
    send(secretary, "5-4")
    assert send(home, "5-4") == (1, "confirmed", "5–4")
    assert send(away, "4-5") == (2, "disputed", "5–4")
    with pytest.raises(Forbidden, match="Only a secretary"):
        results.confirm_result(fixture=fixture, revision=2, by=home)
    results.restore_result(fixture=fixture, wanted=1, revision=2, by=secretary)
    assert state(fixture) == (3, "confirmed", "5–4")


def test_a_link_works_for_its_own_team_only(division, send):
    with pytest.raises(Forbidden, match="not playing"):
        send(build.captain(division.entries.get(name="C")), "5-4")


def test_a_captain_may_claim_a_walkover_but_not_void_a_match(send, home):
    with pytest.raises(Forbidden):
        send(home, Card(outcome=Outcome.VOID))
    assert send(home, Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME)) == (1, "submitted", None)


def test_in_a_league_that_needs_no_confirmation_a_card_counts_at_once(fixture, send):
    League.objects.update(confirmation="none")
    assert send(build.captain(fresh(fixture).home), "5-4") == (1, "confirmed", "5–4")


@pytest.mark.parametrize(
    ("policy", "days", "status"),
    [("automatic", 2, "submitted"), ("automatic", 3, "confirmed"), ("needed", 30, "submitted")],
)
def test_an_unanswered_card_counts_after_the_leagues_own_wait(fixture, send, home, policy, days, status):
    League.objects.update(confirmation=policy, confirm_after_days=3)
    send(home, "5-4")
    Result.objects.update(created_at=timezone.now() - timedelta(days=days))
    build.settle()
    assert state(fixture)[1] == status


def test_a_card_that_agrees_with_the_result_does_not_end_the_other_captains_dispute(
    fixture, send, secretary, home, away
):
    send(secretary, "5-4")
    results.dispute_result(fixture=fixture, revision=1, reason="Game 9", by=away)
    assert send(home, games("HHHHHAAAA")) == (2, "disputed", "5–4")


def test_detail_added_to_a_result_that_counts_needs_confirming(fixture, send, secretary, home, away):
    send(secretary, "5-4")
    assert send(home, games("HHHHHAAAA")) == (2, "submitted", "5–4")
    assert not fresh(fixture).result.games.exists()
    results.confirm_result(fixture=fixture, revision=2, by=away)
    assert fresh(fixture).result.games.count() == 9


def test_a_bare_score_does_not_agree_to_a_concession(send, home, away):
    send(away, "5-4")
    assert send(home, games("HHHHHAAAA", conceded=True))[1] == "disputed"


def test_a_card_filled_in_before_home_and_away_were_swapped_is_stale(fixture, send, secretary, home):
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    with pytest.raises(Stale, match="swapped"):
        send(home, "7-2")
