"""Cards sent by captains, and what becomes of them."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from league.competition.matches import Outcome, Side
from league.errors import Forbidden, Refused, Stale
from league.models import Fixture, League, Player, Registration, Result
from league.queries import eligibility
from league.queries.cards import counts_at, positions_in
from league.services import fixtures, people, results
from league.services.results import Card, CardGame, Effect, Newcomer
from tests import build
from tests.build import fresh, points, score

CLAIM = Card(outcome=Outcome.WALKOVER, awarded_to=Side.HOME)


@pytest.fixture
def home(fixture):
    return build.captain(fixture.home)


@pytest.fixture
def away(fixture):
    return build.captain(fixture.away)


@pytest.fixture
def send(fixture):
    def send(by, card, revision=0, **more):
        card = score(card) if isinstance(card, str) else card
        results.record_result(fixture=fixture, card=card, revision=revision, by=by, **more)
        return state(fixture)

    return send


@pytest.fixture
def answer(fixture):
    """Disputes or withdraws, having seen the latest revision."""

    def answer(by, service):
        service(fixture=fixture, revision=fresh(fixture).revision, reason="Game 9", by=by)
        return state(fixture)[1:]

    return answer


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
    assert send(home, games("HHHHHAAAA")) == (3, "disputed", "5–4")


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


def wait(days):
    Result.objects.update(created_at=F("created_at") - timedelta(days=days))
    build.settle()


def kick_off_in(days):
    Fixture.objects.update(starts_at=timezone.now() + timedelta(days=days))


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


@pytest.mark.parametrize("settled_by", ["captain", "secretary"])
def test_the_card_that_gives_way_keeps_its_own_players_and_agreed_detail(
    fixture, send, secretary, home, away, settled_by
):
    guess = tuple(build.squad(fixture.home, "Ann", "Amy"))
    send(
        home, games("HHHHHAAAA", home_players=(Newcomer("Zoe"),), record=build.HOME_WIN), photo=build.photo()
    )
    send(away, games("HHHHAAAAA", home_players=guess))
    for effect in (Effect.STORED, Effect.REPEAT):
        if settled_by == "captain":
            assert results.confirm_result(fixture=fixture, revision=2, by=home).effect is effect
        else:
            assert (
                results.restore_result(fixture=fixture, wanted=2, revision=2, by=secretary).effect is effect
            )
    result = fresh(fixture).result
    first = result.games.first()
    assert (result.score, first.sides[0], first.scores, bool(result.photo)) == ("4–5", "Zoe", [205, 31], True)
    assert Registration.objects.filter(player__name="Zoe").exists()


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


def test_games_added_to_a_result_count_by_themselves_in_time(fixture, send, secretary, home):
    League.objects.update(confirmation="automatic")
    send(secretary, "5-4")
    send(home, games("HHHHHAAAA"))
    wait(3)
    assert fresh(fixture).result.games.count() == 9


@pytest.mark.parametrize("first", ["home", "away"])
def test_each_captain_is_the_authority_on_their_own_players(fixture, send, home, away, first):
    ann, amy = build.squad(fixture.home, "Ann", "Amy")
    ben, bob = build.squad(fixture.away, "Ben", "Bob")
    cards = [
        (home, games("HHHHHAAAA", home_players=(ann,), away_players=(bob,))),
        (away, games("HHHHHAAAA", home_players=(amy,), away_players=(ben,))),
    ]
    for by, card in cards if first == "home" else reversed(cards):
        assert send(by, card) == send(by, card)
    assert state(fixture) == (2, "confirmed", "5–4")
    assert fresh(fixture).result.games.first().sides == ["Ann", "Ben"]


def test_a_player_whom_both_sides_claim_is_a_dispute(fixture, send, home, away):
    ann = tuple(build.squad(fixture.home, "Ann"))
    send(home, games("HHHHHAAAA", home_players=ann))
    assert send(away, games("HHHHHAAAA", away_players=ann))[1] == "disputed"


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


@pytest.mark.parametrize(("policy", "days"), [("automatic", 2), ("none", 0)])
def test_a_claimed_walkover_does_not_count_before_the_match(fixture, send, policy, days):
    League.objects.update(confirmation=policy, confirm_after_days=2)
    kick_off_in(60)
    send(build.captain(fresh(fixture).home), CLAIM)
    wait(10)
    assert state(fixture)[1] == "submitted"
    assert counts_at(fresh(fixture)) == fresh(fixture).starts_at + timedelta(days=days)
    kick_off_in(-days)
    build.settle()
    assert state(fixture)[1] == "confirmed"


@pytest.mark.parametrize("policy", ["automatic", "none"])
def test_a_walkover_claimed_for_a_postponed_match_waits_for_an_answer(fixture, send, secretary, policy):
    League.objects.update(confirmation=policy)
    fixtures.postpone(fixture=fixture, by=secretary)
    send(build.captain(fresh(fixture).home), CLAIM)
    wait(100)
    assert (state(fixture)[1], counts_at(fresh(fixture))) == ("submitted", None)


def test_the_wait_for_an_answer_to_any_card_starts_no_sooner_than_the_match(fixture, send, home):
    League.objects.update(confirmation="automatic")
    kick_off_in(60)
    send(home, "9-0")
    assert counts_at(fresh(fixture)) == fresh(fixture).starts_at + timedelta(days=3)
    fixture.competition.entries.filter(name="B").update(withdrawal="void")
    assert counts_at(fresh(fixture)) is None


def test_a_withdrawn_claim_leaves_the_match_as_if_nothing_had_been_sent(
    fixture, send, answer, secretary, home, away
):
    send(home, CLAIM)
    assert answer(away, results.withdraw_result) == ("submitted", None)
    answer(home, results.withdraw_result)
    assert not fresh(fixture).has_card
    fixtures.postpone(fixture=fixture, by=secretary)
    assert send(away, "4-5", revision=0) == (3, "submitted", None)


def test_correcting_a_new_name_leaves_only_the_right_one_waiting(fixture, send, home):
    people.sign_player(name="Reserve", team=fixture.home.team, season=fixture.competition.season, by=home)
    reserve = Player.objects.get().pk
    send(home, games("HHHHHAAAA", home_players=(Newcomer("Jon Smiht"), reserve)))
    send(home, games("HHHHHAAAA", home_players=(Newcomer("John Smith"),)), revision=1)
    assert [str(spell.player) for spell in Registration.objects.all()] == ["Reserve", "John Smith"]
    assert Player.objects.get(is_archived=True).name == "Jon Smiht"


def test_a_new_name_on_the_result_that_counts_waits_until_its_correction_does(send, answer, home, away):
    send(home, games("HHHHHAAAA", home_players=(Newcomer("Jon"),)))
    answer(away, results.confirm_result)
    send(home, games("HHHHHAAAA", home_players=(Newcomer("John"),)), revision=2)
    assert Registration.objects.count() == 2
    answer(away, results.confirm_result)
    assert Registration.objects.get().player.name == "John"


@pytest.mark.parametrize(
    ("then", "now", "is_flagged"), [(3, 1, False), (None, 1, False), (1, 3, False), (2, 1, True)]
)
def test_a_new_card_format_finds_no_new_fault_with_an_old_card(
    fixture, division, send, answer, home, away, then, now, is_flagged
):
    def allow(most):
        division.card_format |= {"max_appearances": most}
        division.save()

    ann, card = tuple(build.squad(fixture.home, "Ann")), games("HHHHHAAAA")
    allow(then)
    send(home, Card(games=tuple(replace(g, home_players=ann if g.line <= 3 else ()) for g in card.games)))
    allow(now)
    answer(away, results.confirm_result)
    assert bool(eligibility.flags([fresh(fixture)])) == is_flagged
