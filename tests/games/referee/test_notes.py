"""A record can be padded with any number of silent turns. Its notes stay few."""

from hypothesis import given
from hypothesis import strategies as st

import games

HEADER = "Rules: block\nTarget: 500\nA: Ann\nB: Ben\n"


def padded(turns):
    return "Hand\nA 6-6\n" + "B missed\nA missed\n" * (turns // 2)


def test_the_limit_is_the_whole_records():
    racks = "left A 0-0 1-0 1-1 2-0 2-1 2-2\nleft B 3-0 3-1 3-2 3-3 4-0 4-1 4-2\n"
    verdict = games.replay(HEADER + (padded(70) + racks) * 3)
    assert [note.hand for note in verdict.notes] == [1] * 70 + [2] * 30
    assert (verdict.more_notes, verdict.as_json()["more_notes"]) == (110, 110)


def test_a_note_still_learns_from_a_tile_played_after_the_limit():
    verdict = games.replay(HEADER + padded(400) + "B R6-2\n")
    assert verdict.notes[0].message == "Ben missed a turn, and could have played 6-2."
    assert (len(verdict.notes), verdict.more_notes) == (games.MAX_NOTES, 300)


def test_the_warning_of_a_renege_is_never_left_out():
    verdict = games.replay(
        "Rules: partnership\nA:\nB:\nC:\nD:\nHand\nA 6-6\n" + "A missed\n" * 150 + "A pass\n"
    )
    assert verdict.notes[-1].message.startswith("A renege")
    assert (len(verdict.notes), verdict.more_notes) == (games.MAX_NOTES + 1, 50)


@given(st.integers(0, 14), st.integers(0, 14))
def test_steps_can_start_anywhere(start, stop):
    hand = games.replay(HEADER + padded(4) + "B R6-2\nA pass\nB missed\nA missed\nB R2-1\nB R1-3\n").hands[0]
    assert list(hand.trail.steps(start, stop)) == hand.steps()[start:stop]
