"""Ties of several matches, deciders, and rounds that are arranged before the draw."""

from dataclasses import replace
from datetime import date

import pytest

from league.competition.matches import Outcome, Side
from league.errors import Refused
from league.queries.warnings import warnings_of
from league.services import cups, results
from league.services.results import Card, Submission
from league.services.standings import LaterTiesPlayed
from tests import build
from tests.cups import beat, change, event, send, to_play, winner
from tests.desk import send as on_the_desk
from tests.desk import words


def arranged(by, names="AB", entrants_are="single", **how):
    """Its first round is arranged, and then drawn."""
    cup = event(by, "knockout", names, entrants_are)
    cups.plan_rounds(event=cup, entrants=len(names), by=by)
    first = cup.competition.rounds.first()
    vars(first).update(how)
    cups.arrange_round(changed=first, by=by)
    cups.draw_round(event=cup, number=1, by=by)
    return cup


def listed(cup):
    return [(f.leg, str(f), f.day) for f in cup.competition.fixtures.wanted().in_full().order_by("id")]


def test_a_third_match_is_listed_only_once_it_is_needed(secretary, client):
    cup = arranged(secretary, best_of=3)
    assert len(listed(cup)) == 2
    beat(cup, "AB", "BA")
    assert (len(listed(cup)), winner(cup, 1)) == (3, "None")
    beat(cup, "BA")
    assert winner(cup, 1) == "B"
    shown = words(client.get(cup.competition.get_absolute_url()))
    assert "A 1 B ✓ 2 Tie 1 Match 1 200–100 Match 2 100–200 Match 3 100–200" in shown


def test_matches_are_counted_and_not_their_scores(secretary):
    cup = arranged(secretary, best_of=5)
    for score in ("200-199", "0-200", "200-199", "200-199"):
        send(cup.competition.fixtures.to_play().order_by("id").first(), score)
    assert (winner(cup, 1), len(listed(cup))) == ("A", 4)


def test_a_correction_that_ends_a_series_sooner_asks_about_its_last_match(secretary):
    cup = arranged(secretary, best_of=3)
    beat(cup, "AB", "BA", "AB")
    _first, second, third = cup.competition.fixtures.order_by("id")
    sent = Submission(second.pk, second.revision, build.score("200-100"), "Wrong way round")
    with pytest.raises(LaterTiesPlayed) as played:
        cups.correct_tie(submission=sent, undo=[], by=secretary)
    assert played.value.fixtures == [third]
    cups.correct_tie(submission=sent, undo=[third.pk], by=secretary)
    assert (winner(cup, 1), len(listed(cup))) == ("A", 2)


def test_a_walkover_gives_one_match_of_a_series(secretary):
    cup = arranged(secretary, best_of=3)
    send(cup.competition.fixtures.get(first_leg=None), Card(outcome=Outcome.WALKOVER, awarded_to=Side.AWAY))
    assert (winner(cup, 1), to_play(cup)) == ("None", ["A v B"])


def test_a_series_that_was_given_stays_given_once_its_winner_has_played_on(secretary):
    cup = arranged(secretary, "ABC", best_of=3)
    beat(cup, "BC")
    change(cup, "B", has_left=True)
    beat(cup, "AC")
    change(cup, "B", has_left=False)
    assert [str(f.result) for f in cup.competition.fixtures.filter(tie=1).order_by("id")][1:] == [
        "Walkover"
    ] * 2


def test_a_series_is_one_sitting_or_takes_turns_at_home(secretary):
    teams = ["A (Swan)", "B (Bell)"]
    cup = arranged(secretary, teams, "squad", best_of=5, night=date(2026, 11, 2))
    assert listed(cup) == [(leg, "A v B", date(2026, 11, 2)) for leg in (1, 2, 3)]
    assert warnings_of(cup.competition.season) == []
    first = cup.competition.rounds.get()
    first.second_night = date(2026, 11, 9)
    cups.arrange_round(changed=first, by=secretary)
    assert [(name, day.day) for _leg, name, day in listed(cup)] == [("A v B", 2), ("B v A", 9), ("A v B", 16)]
    assert [str(f.venue) for f in cup.competition.fixtures.wanted().order_by("id")] == [
        "Swan",
        "Bell",
        "Swan",
    ]


def test_a_tie_is_not_both_two_legs_and_a_series(secretary):
    with pytest.raises(Refused, match="but not both"):
        arranged(secretary, best_of=3, has_two_legs=True)


@pytest.mark.parametrize(("come", "rounds"), [("ABC", 2), ("ABCDEFGHI", 4)])
def test_the_final_keeps_what_was_arranged_however_many_come(secretary, come, rounds):
    cup = event(secretary, "knockout", come)
    cups.plan_rounds(event=cup, entrants=8, by=secretary)
    final = cup.competition.rounds.last()
    final.best_of, final.night = 5, date(2027, 3, 1)
    cups.arrange_round(changed=final, by=secretary)
    cups.draw_round(event=cup, number=1, by=secretary)
    final = cup.competition.rounds.last()
    assert (final.number, final.night, final.fixtures.count()) == (rounds, date(2027, 3, 1), 5)


@pytest.fixture
def second_leg(secretary):
    """A beat B 5-4 in the first."""
    cup = arranged(secretary, entrants_are="squad", has_two_legs=True)
    first, second = cup.competition.fixtures.in_full().order_by("id")
    send(first, "5-4")
    return second


def test_a_level_tie_takes_its_real_card_with_the_deciders_winner(second_leg, desk, client):
    cup, typed = (
        second_leg.competition.event,
        {"home_score": 5, "away_score": 4, "outcome": "played", "revision": 0},
    )
    refused = on_the_desk(desk, "scorer-match", cup, second_leg, **typed)
    assert "say who won it" in refused.page.context["form"].errors["decider"][0]
    assert on_the_desk(desk, "scorer-match", cup, second_leg, **typed, decider="home").is_done
    assert (winner(cup, 1), build.fresh(second_leg).result.score) == ("B", "5–4")
    shown = words(client.get(cup.competition.get_absolute_url()))
    assert "A 9 B ✓ 9 Tie 1 First leg 5–4 Second leg 4–5 B won the decider" in shown


def test_the_same_score_again_keeps_its_decider_and_another_drops_it(second_leg):
    send(second_leg, replace(build.score("5-4"), decider=Side.AWAY))
    send(second_leg, "5-4")
    assert (build.fresh(second_leg).revision, winner(second_leg.competition.event, 1)) == (1, "A")
    send(second_leg, replace(build.score("6-3"), decider=Side.AWAY))
    assert (build.fresh(second_leg).result.decider, winner(second_leg.competition.event, 1)) == ("", "B")


def test_captains_who_differ_on_the_decider_are_in_dispute(second_leg):
    for side in Side:
        card, captain = replace(build.score("5-4"), decider=side), build.captain(second_leg.entry(side))
        results.record_result(
            fixture=second_leg, card=card, revision=build.fresh(second_leg).revision, by=captain
        )
    assert build.fresh(second_leg).is_disputed


def test_the_api_takes_a_decider_only_in_a_cup(second_leg, secretary, league):
    division = build.division(secretary, "X", "Y")
    sent = {"revision": 0, "home_score": 5, "away_score": 4, "decider": "away"}
    for match, status in ((division.fixtures.first(), 400), (second_leg, 200)):
        reply = build.api(league).put(
            f"/api/v1/leagues/vale/fixtures/{match.pk}/result/", sent, format="json"
        )
        assert reply.status_code == status
    assert reply.json()["result"]["decider"] == "away"
