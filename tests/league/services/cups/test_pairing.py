from collections import Counter
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.errors import Refused, Stale
from league.models import Job
from league.queries.cups import room
from league.queries.cups.events import present
from league.services import results
from league.services.cups import (
    add_entrants,
    check_in,
    delete_event,
    pair_round,
    shuffled,
    swap_entrants,
    undo_round,
    work_out_pairing,
)
from tests import build, cups


def test_pairing_with_results_missing_names_the_tables(secretary):
    swiss = cups.event(secretary, "swiss", "ABCDEF")
    cups.pair(swiss)
    build.play(swiss.competition, "B 200-50 E")
    with pytest.raises(Refused, match=r"from table 1 \(A v D\), table 3 \(C v F\)\."):
        cups.pair(swiss)


def test_a_double_click_a_retried_task_and_a_slow_organiser_make_one_round(secretary):
    swiss = cups.event(secretary, "swiss", "ABCD")
    job, again = (pair_round(event=swiss, number=1, by=secretary) for _ in range(2))
    build.settle()
    Job.objects.filter(pk=job.pk).update(state="waiting")
    build.settle()
    pair_round(event=swiss, number=1, by=secretary)
    build.settle()
    assert job == again
    assert sorted(map(str, swiss.competition.fixtures.all())) == ["A v C", "B v D"]


def pair_while(event, *interruptions):
    """Each interruption is a write that comes after a round is worked out, and before it is stored."""
    waiting = list(interruptions)
    job = pair_round(event=event, number=event.competition.rounds.count() + 1, by=cups.organiser(event))
    return work_out_pairing(job, lambda fraction: fraction == 0.9 and waiting and waiting.pop(0)())


@pytest.mark.parametrize("kind", ["swiss", "mixer"])
def test_a_round_is_worked_out_before_the_lock_is_taken(secretary, kind):
    job = pair_round(event=cups.event(secretary, kind, "ABCD"), number=1, by=secretary)
    locked = {}
    with CaptureQueriesContext(connection) as queries:
        work_out_pairing(job, lambda done: locked.update({done: "UPDATE" in str(queries.captured_queries)}))
    assert locked == {0.1: False, 0.9: False}


@pytest.mark.parametrize("kind", ["swiss", "mixer"])
def test_whoever_comes_or_goes_meanwhile_is_heeded(secretary, kind):
    event = cups.event(secretary, kind, "ABCD")
    pair_while(
        event,
        lambda: add_entrants(event=event, pasted="Late\nLater", by=secretary),
        lambda: cups.change(event, "A", has_left=True),
        lambda: cups.change(event, "B", sits_out=True),
    )
    seated = [entry.name for fixture in event.competition.fixtures.all() for entry in fixture.entries]
    assert sorted(seated) == ["C", "D", "Late", "Later"]


def test_a_result_corrected_meanwhile_is_heeded(secretary):
    swiss = cups.event(secretary, "swiss", "ABCD")
    cups.pair(swiss)
    cups.finish_round(swiss)
    pair_while(swiss, lambda: build.play(swiss.competition, "B 100-200 D"))
    assert sorted(sorted(match.split(" v ")) for match in cups.drawn(swiss, 2)) == [["A", "D"], ["B", "C"]]


def test_a_write_elsewhere_in_the_league_does_not_start_it_again(secretary):
    swiss = cups.event(secretary, "swiss", "ABCD")
    assert pair_while(swiss, lambda: build.team(secretary, "Ship"), pytest.fail)["paired"]


def test_an_event_deleted_meanwhile_or_always_changing_is_not_paired(secretary):
    swiss = cups.event(secretary, "swiss", "ABCD")
    with pytest.raises(Refused, match="kept changing"):
        pair_while(swiss, *(lambda n=n: cups.change(swiss, "A", seed=n) for n in range(1, 9)))
    assert cups.drawn(swiss, 1) == []
    with pytest.raises(Refused, match="has been deleted"):
        pair_while(swiss, lambda: delete_event(event=swiss, by=secretary))


def test_a_drawn_first_round_can_be_repeated_from_its_seed(secretary):
    swiss = cups.event(secretary, "swiss", "ABCDEFGH", is_seeded=False)
    cups.pair(swiss)
    order = shuffled(present(swiss), swiss.competition.rounds.get().draw_seed)
    assert cups.drawn(swiss, 1) == [f"{order[n]} v {order[n + 4]}" for n in range(4)]


def test_an_unavoidable_rematch_waits_for_the_organisers_word(secretary):
    swiss = cups.event(secretary, "swiss", "AB")
    cups.pair(swiss)
    cups.finish_round(swiss)
    assert cups.pair(swiss) == {"round": 2, "paired": False, "repeats": ["B v A"]}
    assert cups.drawn(swiss, 2) == []
    cups.pair(swiss, allow_repeats=True)
    assert cups.drawn(swiss, 2) == ["B v A"]


def test_only_those_checked_in_play_and_sitting_out_lasts_one_round(secretary):
    swiss = cups.event(secretary, "swiss", "ABCD", needs_check_in=True)
    check_in(event=swiss, entries=[cups.entry(swiss, name) for name in "ABC"], by=secretary)
    cups.change(swiss, "A", sits_out=True)
    cups.pair(swiss)
    add_entrants(event=swiss, pasted="Late", by=secretary)
    assert cups.drawn(swiss, 1) == ["B v C"]
    assert [entry.name for entry in present(swiss)] == ["A", "B", "C", "Late"]


def test_club_mates_are_kept_apart_if_asked(secretary):
    swiss = cups.event(secretary, "swiss", ["A (Ship)", "B (Bell)", "C (Ship)", "D (Bell)"], clubs_apart=True)
    cups.pair(swiss)
    assert all(f.home.club != f.away.club for f in swiss.competition.fixtures.all())


def test_a_score_typed_before_a_swap_is_stale_and_the_round_can_still_be_undone(secretary):
    swiss = cups.event(secretary, "swiss", "ABCD")
    cups.pair(swiss)
    seen = build.match(swiss.competition, "A", "C")
    swap_entrants(event=swiss, one=cups.entry(swiss, "C"), other=cups.entry(swiss, "D"), by=secretary)
    with pytest.raises(Stale, match="changed places"):
        results.record_result(fixture=seen, card=build.score("200-0"), revision=seen.revision, by=secretary)
    undo_round(event=swiss, number=1, by=secretary)
    assert not swiss.competition.fixtures.exists()


def test_a_fixed_table_follows_its_entrant_through_a_swap(secretary):
    swiss = cups.event(secretary, "swiss", "ABCDE")
    cups.change(swiss, "D", fixed_table=1)
    cups.pair(swiss)
    swap_entrants(event=swiss, one=cups.entry(swiss, "C"), other=cups.entry(swiss, "D"), by=secretary)
    assert {str(f): f.table for f in swiss.competition.fixtures.all()} == {
        "A v D": 1,
        "B v C": 2,
        "E: bye": None,
    }


@pytest.mark.parametrize(("one", "other"), [("B", "C"), ("E", "D")])
def test_a_swap_that_repeats_a_match_or_a_bye_is_refused(secretary, one, other):
    swiss = cups.event(secretary, "swiss", "ABCDE")
    cups.pair(swiss)
    cups.finish_round(swiss)
    cups.pair(swiss)
    assert [sorted(e.name for e in f.entries) for f in room.Room(swiss).fixtures] == [
        ["A", "B"],
        ["C", "E"],
        ["D"],
    ]
    with pytest.raises(Refused, match="repeats an earlier round"):
        swap_entrants(event=swiss, one=cups.entry(swiss, one), other=cups.entry(swiss, other), by=secretary)


def test_only_an_unplayed_round_can_be_undone(secretary):
    swiss = cups.event(secretary, "swiss", "ABCD")
    cups.change(swiss, "D", sits_out=True)
    cups.pair(swiss)
    undo_round(event=swiss, number=1, by=secretary)
    assert set(build.points(swiss.competition).values()) == {0}
    cups.pair(swiss)
    cups.finish_round(swiss)
    with pytest.raises(Refused, match="A v B"):
        undo_round(event=swiss, number=1, by=secretary)


@pytest.mark.parametrize(("kind", "size"), [("swiss", 11), ("mixer", 10)])
def test_a_whole_event_with_withdrawals_and_corrections(secretary, kind, size):
    rng = Random(size)
    event = cups.event(secretary, kind, [f"P{n}" for n in range(size)])
    fixtures, gone = event.competition.fixtures.for_listing(), set()
    for number in range(1, 5):
        assert cups.pair(event)["repeats"] == []
        seated = [e.name for f in fixtures.filter(round__number=number) for e in f.entries]
        assert sorted(seated) == sorted({f"P{n}" for n in range(size)} - gone)
        if rng.random() < 0.6:
            gone.add(leaving := rng.choice(seated))
            cups.change(event, leaving, has_left=True)
        cups.finish_round(event)
        cups.send(rng.choice(list(fixtures.exclude(result=None))), f"{number}-200")

    wins, together = Counter(), Counter()
    for f in fixtures.all():
        sides = [(f.home, f.home_partner), (f.away, f.away_partner)]
        if kind == "swiss":
            together[frozenset((f.home, f.away))] += 1
        elif not f.is_bye:
            together.update(map(frozenset, sides))
        if f.result:
            wins.update(str(e) for e in sides[f.result.winner == "away"] if e)
        elif kind == "swiss":
            wins.update(str(e) for e in f.entries if f.is_bye or not e.withdrawal)
    assert max(together.values()) == 1
    assert build.points(event.competition) == {f"P{n}": wins[f"P{n}"] for n in range(size)}
