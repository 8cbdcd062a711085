"""Sending a card, sending it again, and confirming it."""

import pytest

from league.competition.matches import Outcome, Side
from league.errors import Forbidden, Stale
from league.services import fixtures, results
from league.services.results import Card
from tests import build
from tests.build import fresh, points, score
from tests.league.services.captains.helpers import games, state


def test_a_card_counts_once_the_other_captain_confirms_it(fixture, division, send, home, away):
    assert send(home, "5-4") == (1, "submitted", None)
    assert points(division)["A"] == 0
    for _ in range(2):
        results.confirm_result(fixture=fixture, revision=1, by=away)
    assert state(fixture) == (2, "confirmed", "5–4")
    assert points(division)["A"] == 2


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


def test_a_link_works_for_its_own_team_only(division, send):
    with pytest.raises(Forbidden, match="not playing"):
        send(build.captain(division.entries.get(name="C")), "5-4")


def test_a_captain_may_claim_a_walkover_but_not_void_a_match(send, home):
    with pytest.raises(Forbidden):
        send(home, Card(outcome=Outcome.VOID))
    assert send(home, Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME)) == (1, "submitted", None)


def test_detail_added_to_a_result_that_counts_needs_confirming(fixture, send, secretary, home, away):
    send(secretary, "5-4")
    assert send(home, games("HHHHHAAAA")) == (2, "submitted", "5–4")
    assert not fresh(fixture).result.games.exists()
    results.confirm_result(fixture=fixture, revision=2, by=away)
    assert fresh(fixture).result.games.count() == 9


def test_a_card_filled_in_before_home_and_away_were_swapped_is_stale(fixture, send, secretary, home):
    fixtures.swap_home_and_away(fixture=fixture, by=secretary)
    with pytest.raises(Stale, match="swapped"):
        send(home, "7-2")


def test_a_changed_card_keeps_its_photo_until_that_is_taken_off(fixture, send, home):
    send(home, "5-4", photo=build.photo())
    send(home, "6-3", revision=1)
    assert fresh(fixture).latest.photo is not None
    results.record_results(
        submissions=[results.Submission(fixture.pk, 2, score("6-3"), removes_photo=True)], by=home
    )
    assert (fresh(fixture).revision, fresh(fixture).latest.photo) == (3, None)


@pytest.mark.parametrize(
    ("sender", "is_confirmed", "status"),
    [("home", False, "submitted"), ("home", True, "confirmed"), ("secretary", False, "confirmed")],
)
def test_after_a_lost_reply_the_same_card_with_a_photo_stores_the_photo_once(
    request, fixture, send, answer, away, sender, is_confirmed, status
):
    send(by := request.getfixturevalue(sender), "5-4")
    if is_confirmed:
        answer(away, results.confirm_result)
    assert send(by, "5-4", photo=build.photo()) == send(by, "5-4", photo=build.photo())
    assert (state(fixture)[:2], bool(fresh(fixture).latest.photo)) == ((2 + is_confirmed, status), True)
