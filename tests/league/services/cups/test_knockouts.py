from collections import Counter
from datetime import date
from random import Random

import pytest

from league import presets
from league.competition import draws
from league.competition.matches import Outcome, Side
from league.competition.withdrawals import Withdrawal
from league.errors import Refused, Stale
from league.queries.cups import room
from league.queries.cups.brackets import Bracket
from league.queries.cups.draws import ball_names
from league.queries.cups.events import events_of
from league.queries.warnings import warnings_about
from league.services import fixtures, results
from league.services.competitions import withdraw
from league.services.cups import (
    appoint_scorer,
    arrange_round,
    correct_tie,
    delete_event,
    draw_round,
    events,
    undo_draw,
)
from league.services.results import Card, Submission
from league.services.standings import LaterTiesPlayed
from tests import build, cups

NIGHT = date(2026, 11, 5)


def knockout(by, names, **settings):
    cup = cups.event(by, "knockout", names, **settings)
    draw_round(event=cup, number=1, by=by)
    return cup


def arrange(cup, number, **changes):
    changed = cup.competition.rounds.get(number=number)
    for name, value in changes.items():
        setattr(changed, name, value)
    arrange_round(changed=changed, by=cups.organiser(cup))


def correct(fixture, card, by):
    """Agrees to whatever must be undone, and returns it."""
    sent = Submission(fixture.pk, build.fresh(fixture).revision, card, "Checked")
    try:
        correct_tie(submission=sent, undo=[], by=by)
    except LaterTiesPlayed as played:
        correct_tie(submission=sent, undo=[later.pk for later in played.fixtures], by=by)
        return list(map(str, played.fixtures))
    return []


def test_two_semi_finals_confirmed_together_make_one_final_and_a_match_for_third(secretary):
    cup = knockout(secretary, "ABCD", has_third_place=True)
    cups.finish_round(cup)
    assert (cups.drawn(cup, 2), cups.drawn(cup, 3)) == (["A v B"], ["D v C"])


def test_a_fixed_table_is_kept_while_its_entrant_waits(secretary):
    cup = cups.event(secretary, "knockout", "ABC", day=NIGHT)
    cups.change(cup, "A", fixed_table=1)
    draw_round(event=cup, number=1, by=secretary)
    cups.finish_round(cup)
    assert [build.match(cup.competition, *sides).table for sides in ("BC", "AB")] == [2, 1]


def test_a_tie_cannot_be_left_drawn_but_can_be_awarded(secretary):
    cup = knockout(secretary, "AB")
    final = build.match(cup.competition, "A", "B")
    with pytest.raises(Refused, match="needs a winner"):
        results.record_result(
            fixture=final, card=build.score("90-90"), revision=0, by=build.captain(final.home)
        )
    cups.send(final, Card(home_score=90, away_score=90, outcome=Outcome.AWARDED, awarded_to=Side.AWAY))
    assert cups.winner(cup, 1) == "B"


def test_if_both_forfeit_their_next_opponent_goes_through_until_that_is_corrected(secretary):
    cup = knockout(secretary, "ABCD")
    cups.send(build.match(cup.competition, "A", "D"), Card(outcome=Outcome.BOTH_FORFEIT))
    build.play(cup.competition, "B 200-0 C")
    assert cups.winner(cup, 2) == "B"
    build.play(cup.competition, "A 0-200 D")
    assert cups.drawn(cup, 2) == ["D v B"]


def test_a_correction_carries_into_unplayed_ties_and_asks_about_played_ones(secretary):
    cup = knockout(secretary, "ABCD")
    build.play(cup.competition, "A 200-0 D", "B 200-0 C", "B 0-200 C", "A 200-0 C", "A 200-150 D")
    with pytest.raises(LaterTiesPlayed, match="Final, A v C, 200–0"):
        build.play(cup.competition, "A 0-200 D")
    assert cups.winner(cup, 2) == "A"
    assert correct(build.match(cup.competition, "A", "D"), build.score("0-200"), secretary) == ["A v C"]
    final = build.match(cup.competition, "D", "C")
    assert (final.result, final.revision) == (None, 4)
    with pytest.raises(Refused, match="sides have changed"):
        results.restore_result(fixture=final, wanted=2, revision=4, by=secretary)


def test_a_score_typed_for_a_tie_whose_sides_have_changed_is_stale(secretary):
    cup = knockout(secretary, "ABCD")
    build.play(cup.competition, "A 200-0 D", "B 200-0 C")
    final = build.match(cup.competition, "A", "B")
    build.play(cup.competition, "A 0-200 D")
    with pytest.raises(Stale):
        results.record_result(fixture=final, card=build.score("200-0"), revision=final.revision, by=secretary)


def test_two_legs_are_added_up_and_each_side_hosts_one(secretary):
    cup = knockout(secretary, ["A (Ship)", "B (Bell)"], entrants_are="squad")
    arrange(cup, 1, has_two_legs=True, night=NIGHT, second_night=date(2026, 11, 12))
    assert [(str(f), str(f.venue), f.day.day) for f in cup.competition.fixtures.all()] == [
        ("A v B", "Ship", 5),
        ("B v A", "Bell", 12),
    ]
    build.play(cup.competition, "A 5-4 B")
    with pytest.raises(Refused, match="level"):
        build.play(cup.competition, "B 5-4 A")
    build.play(cup.competition, "B 6-3 A")
    assert cups.winner(cup, 1) == "B"


def test_a_neutral_venue_is_checked_against_its_league_matches(secretary, division):
    taken = division.fixtures.first()
    cup = knockout(secretary, "XY", entrants_are="squad")
    arrange(
        cup, 1, night=taken.day, venue=taken.venue, card_format=presets.CARDS["three-tables"].card().as_json()
    )
    [warning] = warnings_about(cup.competition)
    assert warning.message.startswith(f"{taken.venue} has room for 1, but hosts 2 matches")
    with pytest.raises(Refused, match="only 3"):
        build.play(cup.competition, "X 5-4 Y")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"night": date.max}, "2999-12-31"),
        ({"second_night": NIGHT}, "no second night"),
        ({"night": NIGHT, "play_by": date(2026, 11, 4)}, "before the night"),
    ],
)
def test_a_rounds_dates_must_make_sense(secretary, changes, words):
    with pytest.raises(Refused, match=words):
        arrange(knockout(secretary, "AB"), 1, **changes)


def test_a_forfeited_first_leg_settles_the_tie_until_it_is_corrected(secretary):
    cup = knockout(secretary, "AB")
    arrange(cup, 1, has_two_legs=True)
    cups.send(build.match(cup.competition, "A", "B"), Card(outcome=Outcome.WALKOVER, awarded_to=Side.AWAY))
    assert (cups.winner(cup, 1), room.outstanding(cup.competition)) == ("B", [])
    build.play(cup.competition, "A 200-0 B")
    assert list(map(str, room.outstanding(cup.competition))) == ["B v A"]


def test_a_draw_made_at_a_meeting_can_run_ahead_of_the_results(secretary):
    cup = cups.event(secretary, "knockout", "ABCDE", is_seeded=False)
    draw_round(event=cup, number=1, ties=[(5, 2)], by=secretary)
    assert ball_names(cup, 2) == ["Winner of tie 1 (E v B)", "A", "C", "D"]
    draw_round(event=cup, number=2, ties=[(3, 1), (4, 2)], by=secretary)
    build.play(cup.competition, "E 0-200 B")
    assert cups.drawn(cup, 2) == ["C v B", "D v A"]


@pytest.mark.parametrize(
    ("ties", "words"),
    [
        ([(1, 2), (2, 3)], "2 has been drawn twice"),
        ([(1, 9)], "no number 9"),
        ([(1, 2)], "needed in this round: 2"),
    ],
)
def test_a_typed_draw_must_add_up(secretary, ties, words):
    cup = cups.event(secretary, "knockout", "ABCD")
    with pytest.raises(Refused, match=words):
        draw_round(event=cup, number=1, ties=ties, by=secretary)


def test_a_random_draw_keeps_its_seed_and_undoing_it_keeps_the_dates(secretary):
    cup = knockout(secretary, "ABCDEFGH", is_seeded=False, has_plate=True)
    draw = draws.at_random(8, cup.competition.rounds.first().draw_seed)
    assert cups.drawn(cup, 1) == [f"{'ABCDEFGH'[home]} v {'ABCDEFGH'[away]}" for home, away in draw]
    arrange(cup, 1, night=NIGHT)
    for number in (2, 4):
        draw_round(event=cup, number=number, by=secretary)
    undo_draw(event=cup, number=1, by=secretary)
    draw_round(event=cup, number=1, by=secretary)
    assert [fixture.day for fixture in cup.competition.fixtures.all()] == [NIGHT] * 4


def test_an_event_can_be_deleted_only_until_it_has_a_result(secretary):
    unplayed, played = knockout(secretary, "ABC"), knockout(secretary, "ABC")
    appoint_scorer(event=unplayed, by=secretary)
    delete_event(event=unplayed, by=secretary)
    cups.finish_round(played)
    with pytest.raises(Refused, match="must be taken away first"):
        delete_event(event=played, by=secretary)
    assert list(events_of(secretary.league)) == [played]


@pytest.mark.parametrize(
    "size", [3, 6, pytest.param(9, marks=pytest.mark.slow), pytest.param(12, marks=pytest.mark.slow)]
)
def test_a_whole_cup_with_withdrawals_forfeits_and_corrections(secretary, size, monkeypatch):
    rng = Random(size)
    monkeypatch.setattr(events, "seed_for", lambda cup, number: rng.randrange(1000))
    names = [f"P{n}" for n in range(size)]
    cup = knockout(secretary, names, is_seeded=size % 2 == 0, has_plate=True, has_third_place=True, day=NIGHT)
    for each in cup.competition.rounds.all():
        draw_round(event=cup, number=each.number, by=secretary)
    arrange(cup, 2, has_two_legs=True)
    fixtures = cup.competition.fixtures.for_listing()
    endings = [Card(outcome=Outcome.BOTH_FORFEIT), Card(outcome=Outcome.WALKOVER, awarded_to=Side.AWAY)]
    while due := list(fixtures.to_play()):
        tables = [fixture.table for fixture in due if fixture.table]
        assert len(set(tables)) == len(tables)
        chance = rng.random()
        if chance < 0.1:
            cups.change(cup, rng.choice(due).home.name, has_left=True)
            continue
        chosen = rng.choice(list(fixtures.exclude(result=None)) or due) if chance < 0.3 else rng.choice(due)
        card = build.score(rng.choice(["200-{}", "{}-200"]).format(rng.randrange(200)))
        correct(chosen, rng.choice([*endings, *[card] * 8]), secretary)

    bracket = Bracket(cup.competition)
    assert all(str(tie.winner) != "Gap.UNDECIDED" for tie in bracket.progress.values())
    beaten, seen = set(), Counter()
    for key, (first, *_) in bracket.legs.items():
        seen.update((first.round_id, entry) for entry in first.entries)
        if first.round.stage == "main":
            assert beaten.isdisjoint(first.entries)
            beaten |= set(first.entries) - {bracket.entry(bracket.progress[key].winner)}
        else:
            assert beaten.issuperset(first.entries)
    assert max(seen.values()) == 1
    assert len(beaten) >= size - 1


def test_one_who_went_through_on_a_withdrawal_and_played_on_can_withdraw_too(secretary):
    cup = knockout(secretary, list("ABCD"), is_seeded=True)
    first, second, final = cup.competition.fixtures.in_full().order_by("tie")
    withdraw(entry=first.away, treatment=Withdrawal.AWARD, by=secretary)
    for tie in (second, final):
        results.record_result(fixture=tie, card=build.score("200-100"), revision=0, by=secretary)
    withdraw(entry=first.home, treatment=Withdrawal.AWARD, by=secretary)
    assert first.home in build.fresh(final).entries


def test_swapping_one_leg_turns_the_other_round_too(secretary):
    cup = knockout(secretary, list("AB"))
    arrange(cup, 1, has_two_legs=True)
    legs = list(cup.competition.fixtures.in_full())
    fixtures.swap_home_and_away(fixture=legs[0], by=secretary)
    assert [build.fresh(leg).home for leg in legs] == [leg.away for leg in legs]
