"""A game that the engine plays, as the taps of a marker who watches it."""

from random import Random

import games
from games.outcomes import seats_that_count


def played(rules, seed):
    """The verdict on it, which has every rack."""
    record = games.play_game(rules, [games.random_player] * rules.seats, Random(seed))
    return games.replay(record.text())


def taps(verdict, is_offered):
    """The id of each button to tap. Between taps it asks whether a button `is_offered`."""
    for hand in verdict.hands:
        lead = hand.steps()[0].move
        # A marker's board has the lead's higher half on the left, however it lay on the table.
        ends = {"L": "L", "R": "R"} if lead.halves[0] >= lead.halves[1] else {"L": "R", "R": "L"}
        yield f"leads-{'ABCD'[lead.seat]}"
        for step in hand.steps():
            yield from _move(step.move, ends, is_offered)
        if hand.end == "blocked" and is_offered("blocked"):
            yield "blocked"
        for seat in _turned_up(verdict.rules, hand):
            yield from (f"tile-{tile}" for tile in hand.closing.rack(seat))


def _move(move, ends, is_offered):
    if isinstance(move, games.Draw | games.Pass):
        yield "draws" if isinstance(move, games.Draw) else "knocks"
        return
    yield f"tile-{move.tile}"
    if isinstance(move, games.Play) and move.end:
        for button in (f"end-{ends[move.end]}", f"leave-{move.halves[1]}"):
            if is_offered(button):
                yield button


def _turned_up(rules, hand):
    if hand.end == "out":
        return seats_that_count(rules, hand.closing.turn)
    return range(rules.seats) if hand.end == "blocked" else ()


def hands_on_the_pad(verdict):
    """For each hand: the points during play, how it ended, and the pips of the racks that count."""
    rules = verdict.rules
    for hand in verdict.hands:
        points, before = [], hand.opening.scores
        for step in hand.steps():
            if made := sum(step.position.scores) - sum(before):
                points.append(("ABCD"[step.move.seat], made))
            before = step.position.scores
        out = hand.closing.turn if hand.end == "out" else None
        ending = None if hand.end == "target" else "blocked" if out is None else "ABCD"[out]
        counted = seats_that_count(rules, out) if ending else []
        yield (
            points,
            ending,
            {"ABCD"[seat]: sum(tile.pips for tile in hand.closing.rack(seat)) for seat in counted},
        )
