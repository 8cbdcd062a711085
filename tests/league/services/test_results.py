from dataclasses import replace

import pytest
from django.db import IntegrityError
from django.db.models import ProtectedError

from league.competition.matches import Outcome, Side
from league.errors import Forbidden, Refused, Stale
from league.models import Player, Result
from league.services import results
from league.services.results import Card, CardGame, Effect, Newcomer, Submission
from tests import build
from tests.build import fresh, points, score


def enter(fixture, card, revision, by):
    results.record_result(fixture=fixture, card=card, revision=revision, reason="Checked", by=by)
    return fresh(fixture)


def history(fixture):
    return [(result.revision, str(result)) for result in fixture.revisions.all()]


def test_a_secretarys_result_counts_at_once(fixture, secretary, division):
    assert enter(fixture, score("5-4"), 0, secretary).result.author == "sec@vale.example"
    assert points(division) == {"A": 2, "B": 0, "C": 0, "D": 0}


def test_a_correction_is_a_new_revision(fixture, secretary, division):
    enter(fixture, score("5-4"), 0, secretary)
    enter(fixture, score("4-5"), 1, secretary)
    assert history(fixture) == [(1, "5–4"), (2, "4–5")]
    assert points(division)["B"] == 2


@pytest.mark.parametrize("revision", [0, 1])
def test_the_same_result_again_changes_nothing(fixture, secretary, revision):
    enter(fixture, score("5-4"), 0, secretary)
    assert enter(fixture, score("5.0-4"), revision, secretary).revision == 1


def test_a_late_repeat_does_not_undo_a_correction(fixture, secretary):
    enter(fixture, score("5-4"), 0, secretary)
    enter(fixture, score("6-3"), 1, secretary)
    assert enter(fixture, score("5-4"), 0, secretary).result.score == "6–3"


@pytest.mark.parametrize("revision", [0, 2])
def test_a_write_that_saw_another_revision_is_stale(fixture, secretary, revision):
    enter(fixture, score("5-4"), 0, secretary)
    with pytest.raises(Stale, match="is now: 5–4"):
        enter(fixture, score("6-3"), revision, secretary)


def test_a_card_is_stored_with_who_sat_where(fixture, secretary):
    ann, cy = build.squad(fixture.home, "Ann", "Cy")
    ben, di = build.squad(fixture.away, "Ben", "Di")
    first = CardGame(line=1, home_players=(ann, cy), away_players=(ben, di), record=build.HOME_WIN)
    card = Card(games=(first, *(CardGame(line=line, winner=Side.AWAY) for line in range(2, 10))))

    result = enter(fixture, card, 0, secretary).result

    game = result.games.first()
    assert (result.score, game.scores) == ("1–8", [205, 31])
    assert "A: Ann\nB: Ben\nC: Cy\nD: Di\n" in game.named_record()
    assert enter(fixture, card, 0, secretary).revision == 1


def test_a_result_can_be_taken_away_and_brought_back(fixture, secretary, division):
    enter(fixture, score("5-4"), 0, secretary)
    assert enter(fixture, Card(outcome=Outcome.UNPLAYED), 1, secretary).result is None
    assert points(division)["A"] == 0

    for _ in range(2):
        results.restore_result(fixture=fixture, wanted=1, revision=2, by=secretary)

    assert history(fixture) == [(1, "5–4"), (2, "Not played yet"), (3, "5–4")]
    assert points(division)["A"] == 2


def test_an_awarded_match_keeps_its_card(fixture, secretary, division):
    awarded = replace(score("7-2"), outcome=Outcome.AWARDED, awarded_to=Side.AWAY)
    assert enter(fixture, awarded, 0, secretary).result.score == "7–2"
    assert points(division)["B"] == 2


def test_a_batch_is_all_or_nothing(division, secretary):
    good, bad = build.match(division, "A", "B"), build.match(division, "C", "D")
    batch = [Submission(good.pk, 0, score("5-4")), Submission(bad.pk, 0, score("50-4"))]
    with pytest.raises(Refused, match="C v D: That makes 54 games") as refusal:
        results.record_results(submissions=batch, by=secretary)
    assert refusal.value.problems[0].field == f"{bad.pk}.home_score"
    assert not Result.objects.exists()


def test_a_batch_takes_no_more_queries_than_one_result(division, secretary, django_assert_max_num_queries):
    batch = [Submission(fixture.pk, 0, score("5-4")) for fixture in division.fixtures.all()]
    with django_assert_max_num_queries(20):
        assert len(results.record_results(submissions=batch, by=secretary)) == 12


def test_another_leagues_match_is_unknown(fixture):
    with pytest.raises(Refused, match="no match"):
        enter(fixture, score("5-4"), 0, build.league("other"))


def test_a_bye_has_no_result(secretary):
    bye = build.division(secretary, "A", "B", "C").fixtures.filter(state="bye").first()
    with pytest.raises(Refused, match="A bye has no result"):
        enter(bye, score("5-4"), 0, secretary)


def test_a_revision_can_be_neither_overwritten_nor_cascaded_away(fixture, secretary):
    result = enter(fixture, score("5-4"), 0, secretary).result
    for owner in (fixture, fixture.home, fixture.home.team, fixture.competition, secretary.league):
        with pytest.raises(ProtectedError):
            owner.delete()
    with pytest.raises(IntegrityError):
        result.save()


def test_a_result_from_before_the_card_was_shortened_can_still_be_corrected(fixture, secretary, division):
    nine = Card(games=tuple(CardGame(line=line, winner=Side.HOME) for line in range(1, 10)))
    stored = Card.of(enter(fixture, nine, 0, secretary).result)
    division.card_format["lines"] = division.card_format["lines"][:7]
    division.save()
    awarded = replace(stored, outcome=Outcome.AWARDED, awarded_to=Side.AWAY)
    assert enter(fixture, awarded, 1, secretary).result.games.count() == 9
    assert enter(fixture, score("4-5"), 2, secretary).result.score == "4–5"
    with pytest.raises(Refused, match="only 7"):
        enter(fixture, score("5-5"), 3, secretary)


def card_of(winners, **ending):
    sides = {"H": Side.HOME, "A": Side.AWAY}
    return Card(games=tuple(CardGame(line=n, winner=sides[w]) for n, w in enumerate(winners, 1)), **ending)


def test_the_service_says_what_it_did(fixture, secretary):
    replies = [
        results.record_result(fixture=fixture, card=score("5-4"), revision=seen, by=secretary)
        for seen in (0, 0, 1)
    ]
    assert [reply.effect for reply in replies] == [Effect.STORED, Effect.REPEAT, Effect.NOTHING]
    assert (
        results.restore_result(fixture=fixture, wanted=1, revision=1, by=secretary).effect is Effect.NOTHING
    )


def test_an_award_that_is_made_and_undone_by_the_score_alone_keeps_the_games(fixture, secretary):
    enter(fixture, card_of("HHHHHAAAA"), 0, secretary)
    enter(fixture, replace(score("5-4"), outcome=Outcome.AWARDED, awarded_to=Side.AWAY), 1, secretary)
    assert enter(fixture, score("5-4"), 2, secretary).result.games.count() == 9


def test_the_games_of_an_abandoned_match_do_not_make_a_whole_one(fixture, secretary):
    enter(fixture, card_of("HHHAA", outcome=Outcome.ABANDONED), 0, secretary)
    result = enter(fixture, score("3-2"), 1, secretary).result
    assert (result.outcome, result.games.count()) == ("played", 0)


def test_settling_a_dispute_by_the_score_keeps_the_card_that_had_it(fixture, secretary):
    enter(fixture, card_of("HHHHHAAAA"), 0, build.captain(fixture.home))
    enter(fixture, card_of("HHHHAAAAA"), 1, build.captain(fixture.away))
    result = enter(fixture, score("5-4"), 2, secretary).result
    assert [game.winner for game in result.games.all()] == [0] * 5 + [1] * 4


def test_a_captains_bare_score_keeps_their_own_card(fixture):
    captain = build.captain(fixture.home)
    enter(fixture, card_of("HHHHHAAAA"), 0, captain)
    assert enter(fixture, score("5-4"), 1, captain).latest.games.count() == 9


def test_adding_the_games_to_a_score_needs_no_reason(fixture, secretary):
    enter(fixture, score("5-4"), 0, secretary)
    results.record_result(fixture=fixture, card=card_of("HHHHHAAAA"), revision=1, by=secretary)
    with pytest.raises(Refused, match="Say why"):
        results.record_result(fixture=fixture, card=card_of("AAAAHHHHH"), revision=2, by=secretary)


def test_a_newcomer_is_signed_with_the_card_or_not_at_all(fixture):
    captain, card = build.captain(fixture.home), card_of("HHHHHAAAA")
    named = replace(card, games=tuple(replace(game, home_players=(Newcomer("Gwen"),)) for game in card.games))
    with pytest.raises(Refused, match="does not add up"):
        enter(fixture, replace(named, home_score=9), 0, captain)
    with pytest.raises(Forbidden, match="own team only"):
        enter(fixture, named, 0, build.captain(fixture.away))
    assert not Player.objects.exists()

    enter(fixture, named, 0, captain)

    gwen = Player.objects.get()
    assert (gwen.appearances.count(), gwen.registrations.get().is_approved) == (9, False)
