"""The engine at play, and what holds for every game that it plays."""

from contextlib import suppress
from functools import cache
from itertools import pairwise
from random import Random

import pytest

import games
from games.tiles import full_set, unpack

CHOICES = {
    "Set": "6 9",
    "Tiles": "1 3 6 14",
    "Teams": "yes no",
    "Five up": "yes no",
    "Blind": "yes no",
    "Round up": "yes",
    "Lead": "any rotate winner highest",
    "Reserve": "2 5",
    "Free draw": "yes",
    "Scoring": "hands",
    "Count": "all",
}


def random_rules(name, rng):
    rule_set = games.RULE_SETS[name]
    while True:
        options = {k: rng.choice(v.split()) for k, v in CHOICES.items() if k in rule_set.options}
        options = {key: value for key, value in options.items() if rng.random() < 0.3}
        options["Target"] = "3" if "Scoring" in options else "40"
        with suppress(games.BadRules):
            return games.rules_for(name, rng.choice(rule_set.seats), options)


@cache
def random_games(name):
    rng = Random(name)
    tables = [random_rules(name, rng) for _ in range(20)]
    return [games.play_game(rules, [games.random_player] * rules.seats, rng) for rules in tables]


def rewritten(record, hands):
    return record.text().partition("\nHand 1")[0] + "".join(f"Hand\n{'; '.join(hand)}\n" for hand in hands)


def without_deal(hand, rng):
    """As a bystander might write it: some draws unseen, and some passes left out."""
    for step in hand.steps():
        if isinstance(step.move, games.Draw) and rng.random() < 0.8:
            yield str(games.Draw(step.move.seat))
        elif not isinstance(step.move, games.Pass) or rng.random() < 0.5:
            yield str(step.move)
    for letter, rack in zip("ABCD", hand.closing.known, strict=False):
        if rack:
            yield f"left {letter} {' '.join(map(str, unpack(rack)))}"


each_rule_set = pytest.mark.parametrize("name", games.RULE_SETS)


@each_rule_set
def test_writing_and_reading_a_record_changes_nothing(name):
    for record in random_games(name):
        verdict = games.replay(record.text())
        assert (verdict.error, verdict.finished, verdict.record) == (None, True, record)


@each_rule_set
def test_every_tile_is_always_in_exactly_one_place(name):
    for record in random_games(name):
        for hand in games.replay(record.text()).hands:
            discards = []
            for _, move, position, _ in hand.steps():
                discards += [move.tile] if isinstance(move, games.Discard) else []
                racks = [position.rack(seat) for seat in range(record.rules.seats)]
                line = [games.Tile(*halves) for halves in position.line]
                everywhere = [
                    *line,
                    *discards,
                    *unpack(position.unseen),
                    *(t for rack in racks for t in rack),
                ]
                assert sorted(everywhere) == list(full_set(record.rules.top))
                assert tuple(map(len, racks)) == position.held


@each_rule_set
def test_taking_the_deal_out_of_a_legal_game_leaves_it_legal_with_the_same_score(name):
    rng = Random(1)
    for record in random_games(name):
        verdict = games.replay(record.text())
        hands = [list(without_deal(hand, rng)) for hand in verdict.hands]
        undealt = games.replay(rewritten(record, hands))
        assert undealt.as_json() == verdict.as_json()
        assert games.replay(undealt.record.text()).record == undealt.record
        assert games.replay(rewritten(record, [hands[0][: rng.randrange(len(hands[0]))]])).error is None


@each_rule_set
def test_a_damaged_record_still_gets_a_verdict_and_a_valid_one_keeps_it_when_rewritten(name):
    rng, codes = Random(2), set()
    for record in random_games(name):
        hand = games.replay(record.text()).hands[0]
        for lines in [list(without_deal(hand, rng)), list(map(str, record.hands[0]))] * 5:
            damaged, at = list(lines), rng.randrange(len(lines))
            seat = rng.choice("ABCD"[: record.rules.seats])
            stray = rng.choice([*lines, *(f"{seat} {verb}" for verb in ("pass", "draw", "missed"))])
            damaged[at : rng.choice([at, at + 1, len(lines)])] = rng.choice([[], [stray]])
            verdict = games.replay(rewritten(record, [damaged]))
            codes.add(verdict.error and verdict.error.code)
            if verdict.valid:
                again = games.replay(verdict.record.text())
                assert (again.error, again.scores, again.record) == (None, verdict.scores, verdict.record)
    assert len(codes) > 5


@each_rule_set
def test_the_legal_moves_are_exactly_those_that_are_accepted(name):
    rng = Random(4)
    game = games.deal(random_rules(name, rng), rng)
    numbers = range(game.rules.top + 1)
    while (seat := game.turn) is not None:
        tries = [games.Play(seat, (a, b), end) for a in numbers for b in numbers for end in "LR"]
        tries += [games.Discard(seat, tile) for tile in full_set(game.rules.top)]
        accepted = set()
        for move in [*tries, games.Draw(seat), games.Pass(seat), games.Miss(seat)]:
            with suppress(games.Illegal):
                accepted.add(game.play(move).history[-1].move)
        assert accepted == set(game.legal_moves())
        game = game.play(rng.choice(game.legal_moves()))


def test_the_same_seed_plays_the_same_game():
    rules = games.rules_for("team-matador")
    first, again, other = (games.play_game(rules, [games.random_player] * 4, Random(n)) for n in (1, 1, 2))
    assert first == again != other


def test_the_first_lead_is_cut_for_and_later_ones_rotate():
    rules = games.rules_for("team-matador")
    assert {games.deal(rules, Random(seed)).turn for seed in range(30)} == {0, 1, 2, 3}
    record = games.play_game(rules, [games.random_player] * 4, Random(1))
    leaders = [hand.steps()[0].move.seat for hand in games.replay(record.text()).hands]
    assert {(later - earlier) % 4 for earlier, later in pairwise(leaders)} == {1}


def test_a_seat_sees_its_own_rack_and_the_public_moves_but_no_drawn_tile():
    rng = Random(1)
    game = games.deal(games.rules_for("team-matador"), rng)
    while game.turn is not None:
        game = game.play(rng.choice(game.legal_moves()))
    view = game.view(0)
    assert view.rack == game.position.rack(0)
    assert set(game.position.rack(2)) <= set(view.unseen)
    assert len(view.rack) + len(view.line) + len(view.unseen) == 28
    assert {seen.move.tile for seen in view.history if isinstance(seen.move, games.Draw)} == {None}
    assert [seen.ends for seen in view.history[:2]] == [None, view.history[0].move.halves]


def test_in_blind_a_seat_sees_only_the_tile_that_it_has_turned_up():
    game = games.deal(games.rules_for("blind-matador", 2), Random(1))
    assert (len(game.view(game.turn).rack), game.view(1 - game.turn).rack) == (1, ())


def test_the_engine_refuses_what_is_out_of_order():
    rng = Random(1)
    game = games.deal(games.rules_for("matador", 2, {"Target": "1"}), rng)

    def refusal(action, argument):
        with pytest.raises(games.Illegal) as raised:
            action(argument)
        return raised.value.code

    assert refusal(game.next_hand, rng) == "hand_not_over"
    assert refusal(game.play, games.Pass(1 - game.turn)) == "out_of_turn"
    assert refusal(game.play, games.Draw(game.turn, games.Tile(6, 6))) == "cannot_draw"
    while game.turn is not None:
        game = game.play(game.legal_moves()[0])
    assert refusal(game.play, games.Pass(0)) == refusal(game.next_hand, rng) == "game_over"


def test_a_game_stops_at_the_most_hands_that_a_record_may_have():
    rules = games.rules_for("block", options={"Tiles": "1", "Target": "100000"})
    verdict = games.replay(games.play_game(rules, [games.random_player] * 2, Random(1)).text())
    assert (verdict.valid, verdict.finished, len(verdict.hands)) == (True, False, games.MAX_HANDS)
