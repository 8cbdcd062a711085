"""Who can raise a dispute, and who can end one."""

import pytest

from league.errors import Forbidden, Refused
from league.models import League
from league.queries.cards import positions_in
from league.services import fixtures, results
from league.services.results import Effect
from tests import build
from tests.build import fresh, score
from tests.league.services.captains.helpers import CLAIM, games, state, wait


def test_nobody_confirms_their_own_card_even_after_it_is_disputed(fixture, send, home, away):
    send(home, "5-4")
    with pytest.raises(Forbidden, match="your own card"):
        results.confirm_result(fixture=fixture, revision=1, by=home)
    results.dispute_result(fixture=fixture, revision=1, reason="Game 9 was ours", by=away)
    with pytest.raises(Forbidden, match="your own card"):
        results.confirm_result(fixture=fixture, revision=2, by=home)


@pytest.mark.parametrize("theirs", [score("4-5"), games("AHHHHHAAA")])
def test_two_cards_that_differ_are_both_kept_as_a_dispute(fixture, send, home, away, theirs):
    send(home, games("HHHHHAAAA"))
    assert send(away, theirs) == (2, "disputed", None)
    assert [card.revision for card in positions_in(fresh(fixture)).cards.values()] == [1, 2]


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


def test_a_card_that_agrees_with_the_result_does_not_end_the_other_captains_dispute(
    fixture, send, secretary, home, away
):
    send(secretary, "5-4")
    results.dispute_result(fixture=fixture, revision=1, reason="Game 9", by=away)
    assert send(home, games("HHHHHAAAA")) == (3, "disputed", "5–4")


def test_a_bare_score_does_not_agree_to_a_concession(send, home, away):
    send(away, "5-4")
    assert send(home, games("HHHHHAAAA", conceded=True))[1] == "disputed"


@pytest.mark.parametrize("policy", ["automatic", "none"])
@pytest.mark.parametrize(
    ("card", "more"), [("5-4", {"photo": build.photo()}), (games("HHHHHAAAA"), {}), ("6-3", {})]
)
def test_the_sender_cannot_end_a_dispute(fixture, send, answer, home, away, policy, card, more):
    send(home, "5-4")
    answer(away, results.dispute_result)
    League.objects.update(confirmation=policy)
    assert send(build.captain(fresh(fixture).home), card, revision=2, **more) == (3, "disputed", None)
    wait(30)
    assert state(fixture) == (3, "disputed", None)
    assert answer(away, results.confirm_result)[0] == "confirmed"


def test_taking_a_disputed_card_back_and_sending_it_again_ends_nothing(send, answer, home, away):
    send(home, "5-4")
    answer(away, results.dispute_result)
    assert answer(home, results.withdraw_result) == ("confirmed", None)
    assert send(home, "5-4", revision=3)[1] == "disputed"
    answer(home, results.withdraw_result)
    assert send(home, "6-3", revision=5)[1] == "disputed"
    answer(home, results.withdraw_result)
    answer(away, results.withdraw_result)
    assert send(home, "6-3", revision=8)[1] == "submitted"


def test_a_disputers_own_card_as_evidence_ends_nothing(send, answer, home, away):
    send(home, "5-4")
    answer(away, results.dispute_result)
    assert send(away, "5-4", revision=2, photo=build.photo())[1] == "disputed"
    with pytest.raises(Forbidden, match="other captain disputes"):
        answer(home, results.confirm_result)
    assert answer(home, results.withdraw_result)[0] == "disputed"


def test_a_dispute_is_over_when_both_send_what_the_disputer_wanted(send, answer, home, away):
    send(home, "5-4")
    answer(away, results.dispute_result)
    send(home, "4-5", revision=2)
    assert send(away, "4-5", revision=3) == (4, "confirmed", "4–5")


def test_upholding_a_bare_score_takes_in_no_disputed_games(fixture, send, answer, secretary, home, away):
    send(secretary, "5-4")
    send(home, games("HHHHHAAAA"))
    answer(away, results.dispute_result)
    assert send(secretary, "5-4", revision=3) == (4, "confirmed", "5–4")
    assert not fresh(fixture).result.games.exists()


@pytest.mark.parametrize(
    ("sender", "left"), [("home", ("submitted", None)), ("secretary", ("confirmed", "5–4"))]
)
@pytest.mark.parametrize("with_a_card", [False, True])
def test_the_side_that_disputed_can_take_that_back(
    request, fixture, send, answer, away, sender, left, with_a_card
):
    send(request.getfixturevalue(sender), "5-4")
    send(away, "4-5") if with_a_card else answer(away, results.dispute_result)
    assert (answer(away, results.withdraw_result), fresh(fixture).latest.score) == (left, "5–4")
    assert results.withdraw_result(fixture=fixture, revision=2, by=away).effect is Effect.REPEAT
    assert results.withdraw_result(fixture=fixture, revision=3, by=away).effect is Effect.NOTHING


def test_only_a_secretary_ends_a_secretarys_dispute(send, answer, secretary, home, away):
    send(home, "5-4")
    answer(secretary, results.dispute_result)
    with pytest.raises(Forbidden, match="secretary has disputed"):
        answer(away, results.confirm_result)
    assert send(away, "5-4")[1] == "disputed"
    assert answer(away, results.withdraw_result) == ("disputed", None)
    assert answer(secretary, results.confirm_result) == ("confirmed", "5–4")


def test_both_captains_reasons_are_kept_and_each_ends_only_their_own(
    fixture, send, answer, secretary, home, away
):
    send(secretary, "5-4")
    for by, reason in [(home, "It was 6-3"), (away, "It was 4-5")] * 2:
        results.dispute_result(fixture=fixture, revision=1, reason=reason, by=by)
    assert [result.reason for result in fixture.revisions.all()] == ["", "It was 6-3", "It was 4-5"]
    assert answer(home, results.withdraw_result) == ("disputed", "5–4")
    assert answer(away, results.withdraw_result) == ("confirmed", "5–4")


def test_a_bare_score_does_not_side_with_games_that_contradict_the_result(send, secretary, home, away):
    send(secretary, games("HHHHHAAAA"))
    send(away, games("AHHHHHAAA"))
    assert send(home, "5-4")[1] == "disputed"


def test_a_withdrawn_claim_leaves_the_match_as_if_nothing_had_been_sent(
    fixture, send, answer, secretary, home, away
):
    send(home, CLAIM)
    assert answer(away, results.withdraw_result) == ("submitted", None)
    answer(home, results.withdraw_result)
    assert not fresh(fixture).has_card
    fixtures.postpone(fixture=fixture, by=secretary)
    assert send(away, "4-5", revision=0) == (3, "submitted", None)
