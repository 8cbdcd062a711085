from itertools import combinations
from random import Random

import pytest

import games
from games.tiles import full_set
from tests.games.notation import code, judged, message, valid


def test_a_tile_held_at_a_pass_is_named_with_the_line_of_the_pass():
    assert judged("block", "A 6-6\nB pass\nA 6-2\nB L6-1").error == games.Fault(
        "must_play",
        1,
        6,
        "A renege: Ben passed while holding 6-1, which would have gone on the ends 6 and 6,"
        " and played it at line 8.",
    )


def test_an_omitted_pass_counts_as_a_pass():
    assert "Ben let a turn go by while holding 6-1" in message("block", "A 6-6; A 6-2; B L6-1")


def test_a_claimed_block_is_a_renege_if_a_tile_left_fits():
    assert "holding 6-1" in message("block", "A 6-6; left A 2-0; left B 6-1 4-4", tiles=2)


def test_a_tile_that_could_have_been_the_last_drawn_accuses_nobody():
    assert code("draw", "A 6-6; B draw; B draw; B 6-1") is None


def test_the_tile_played_after_drawing_must_be_the_one_last_drawn():
    assert code("draw", "A 6-6; B draw 1-1; B 6-1") == "must_play"


def test_two_tiles_that_need_the_same_draw_are_both_named():
    error = judged("draw", "A 6-6\nB draw\nB 6-1\nA 1-2\nB L6-3\nA 3-3").error
    assert (error.line, error.message) == (
        9,
        "A renege: however the tiles fell, Ben drew or passed while holding 6-3 or 6-1, which fitted.",
    )


def test_a_later_draw_can_explain_a_tile():
    assert code("draw", "A 6-6; B draw; B 6-1; A L6-2; B draw; B draw; B 2-3; A 1-4; B 6-4") is None


def test_a_free_draw_and_a_silent_turn_say_nothing_about_the_rack():
    assert code("draw", "A 6-6; B draw; B 6-1; A 1-2; B L6-3", free_draw="yes") is None
    assert code("block", "A 6-6; B missed; A 6-2; B L6-1") is None


def test_where_either_seat_could_be_honest_neither_is_accused():
    (note,) = valid("block", "A 6-6; B pass; A pass", tiles=13).notes
    assert note.message.startswith("A renege, though the record does not show whose:")


def test_counting_the_unseen_tiles_warns_while_a_hand_is_open_and_convicts_once_it_has_ended():
    too_many_draws = "A 6-6; " + "B draw; " * 14
    (note,) = valid("five-up-matador", too_many_draws).notes
    assert note.message.startswith("A renege: however the tiles fell, Ben drew")
    assert code("five-up-matador", too_many_draws + "B 1-4", target=10) == "must_play"


def test_of_many_passes_the_first_is_blamed():
    assert judged("block", "A 6-6\n" + "B pass\nA missed\n" * 50 + "B 6-1").error.line == 6


def test_a_renege_comes_before_a_later_fault():
    assert code("block", "A 6-6; B pass; A 6-2; B L6-1; A 5-5") == "must_play"
    assert code("block", "A 6-6; B pass; A 6-2; B L6-1; A shuffles") == "must_play"


SMALL = [
    ("block", {"Tiles": "3"}),
    ("draw", {"Tiles": "2", "Reserve": "19"}),
    ("matador", {"Tiles": "2", "Reserve": "20"}),
    ("matador", {"Tiles": "2", "Reserve": "21", "Free draw": "yes"}),
]


@pytest.mark.parametrize(("name", "options"), SMALL)
def test_the_check_agrees_with_trying_every_deal(name, options):
    rules, rng, seen = games.rules_for(name, 2, options), Random(3), []
    for _ in range(250):
        events, left = careless_hand(rules, rng)
        honest = all(could_be_honest(rules, events, seat, left[seat]) for seat in (0, 1))
        moves = [str(move) for move, _ in events]
        racks = [f"left {seat} {' '.join(map(str, rack))}" for seat, rack in zip("AB", left, strict=True)]
        assert code(name, "; ".join(moves + racks), **options) == (None if honest else "must_play")
        seen.append(honest)
    assert min(seen.count(True), seen.count(False)) > 10


def fits(rules, tile, ends):
    if rules.name == "matador":
        return tile.pips in (0, 7) or any(half + end == 7 for half in (tile.high, tile.low) for end in ends)
    return tile.high in ends or tile.low in ends


def careless_hand(rules, rng):
    """Two seats that sometimes overlook a tile: each move with the ends before it, and the racks left."""
    tiles = rng.sample(full_set(6), 28)
    racks = [[tiles.pop() for _ in range(rules.tiles)] for _ in "AB"]
    boneyard = tiles[rules.reserve :] if rules.stuck == "draw" else []
    lead = racks[0].pop()
    ends, seat, passes = [lead.high, lead.low], 1, 0
    events = [(games.Play(0, tuple(ends)), None)]
    while all(racks) and passes < 2:
        playable = [tile for tile in racks[seat] if fits(rules, tile, ends) and rng.random() > 0.25]
        before = tuple(ends)
        if playable:
            racks[seat].remove(playable[0])
            move, seat, passes = lay(rules, seat, playable[0], ends), 1 - seat, 0
        elif boneyard:
            racks[seat].append(boneyard.pop())
            move = games.Draw(seat)
        else:
            move, seat, passes = games.Pass(seat), 1 - seat, passes + 1
        events.append((move, before))
    return events, racks


def lay(rules, seat, tile, ends):
    end = 0 if fits(rules, tile, ends[:1]) else 1
    touching = 7 - ends[end] if rules.name == "matador" else ends[end]
    halves = (tile.high, tile.low) if tile.high == touching else (tile.low, tile.high)
    ends[end] = halves[1]
    return games.Play(seat, halves, "LR"[end])


def could_be_honest(rules, events, seat, left):
    own = [(move, ends) for move, ends in events if move.seat == seat]
    tiles = {*left, *(move.tile for move, _ in own if isinstance(move, games.Play))}

    def plays_out(rack, undrawn, moves):
        if not moves:
            return True
        (move, ends), *rest = moves
        if isinstance(move, games.Play):
            return move.tile in rack and plays_out(rack - {move.tile}, undrawn, rest)
        excused = isinstance(move, games.Draw) and rules.free_draw
        if not excused and any(fits(rules, tile, ends) for tile in rack):
            return False
        if isinstance(move, games.Pass):
            return plays_out(rack, undrawn, rest)
        return any(plays_out(rack | {tile}, undrawn - {tile}, rest) for tile in undrawn)

    return any(plays_out(set(deal), tiles - set(deal), own) for deal in combinations(tiles, rules.tiles))
