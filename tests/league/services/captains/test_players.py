"""Whose word stands for the players on a card."""

from dataclasses import replace

import pytest

from league.models import Player, Registration
from league.queries import eligibility
from league.services import people, results
from league.services.results import Card, Effect, Newcomer
from tests import build
from tests.build import fresh
from tests.league.services.captains.helpers import games, state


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
