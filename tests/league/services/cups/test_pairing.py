from collections import Counter
from random import Random

import pytest

from league.errors import Refused, Stale
from league.models import Job
from league.queries.cups import room
from league.queries.cups.events import present
from league.services import results
from league.services.cups import add_entrants, check_in, pair_round, shuffled, swap_entrants, undo_round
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
