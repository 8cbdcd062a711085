from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.utils import timezone

import games
from league.errors import Refused
from league.models import PastedRecord, PracticeGame
from league.services import practice

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _same_deals(monkeypatch):
    monkeypatch.setattr(practice.secrets, "token_hex", lambda size: "seed")


def start(name="matador", level="easy", **options):
    return practice.start_game(rules=games.rules_for(name, options=options), level=level)


def first_move(row):
    return str(practice.resume(row).game.legal_moves()[0])


def idle(row, **how_long):
    type(row).objects.filter(pk=row.pk).update(used_at=timezone.now() - timedelta(**how_long))


@pytest.mark.parametrize("name", games.RULE_SETS)
def test_every_game_can_be_played_out_and_passes_the_referee(name):
    row, rng = start(name, "medium", Target="20"), Random(1)
    game = practice.resume(row).game
    while game.winner is None:
        move = practice.NEXT_HAND if game.turn is None else str(rng.choice(game.legal_moves()))
        game = practice.make_move(row=row, move=move, revision=row.revision).game
    verdict = games.replay(practice.resume(PracticeGame.objects.get()).game.record().text())
    assert (verdict.finished, verdict.scores) == (True, game.scores)


@pytest.mark.parametrize("move", ["A pass", "B 6-6", "A 9-9", "Hand", "", "A draw 6-6"])
def test_an_illegal_move_is_refused_and_the_game_stands(move):
    row = start()
    before = PracticeGame.objects.values().get()
    with pytest.raises(Refused, match="not allowed now"):
        practice.make_move(row=row, move=move, revision=0)
    assert PracticeGame.objects.values().get() == before


def test_of_two_taps_at_once_only_the_first_counts():
    row = start()
    twin, move = PracticeGame.objects.get(), first_move(row)
    practice.make_move(row=row, move=move, revision=0)
    with pytest.raises(Refused, match="moved on"):
        practice.make_move(row=twin, move=move, revision=0)
    assert PracticeGame.objects.get().revision == 1


def test_the_computer_thinks_outside_any_transaction_and_never_twice(monkeypatch):
    depths, outside = [], len(connection.atomic_blocks)

    def player(view, rng):
        depths.append(len(connection.atomic_blocks))
        return view.moves[0]

    monkeypatch.setattr(games, "LEVELS", {"hard": player})
    row = start(level="hard")
    practice.make_move(row=row, move=first_move(row), revision=0)
    practice.resume(PracticeGame.objects.get())
    assert depths == [outside] * sum(not move.startswith("A") for move in row.moves) != []


def test_the_sweep_clears_only_what_is_abandoned():
    old, recent, record = start(), start(), practice.keep_record(content=b"")
    idle(old, days=8), idle(recent, days=6), idle(record, days=8)
    practice.clear_abandoned()
    assert (list(PracticeGame.objects.all()), PastedRecord.objects.count()) == ([recent], 0)


def test_at_the_limit_the_longest_idle_game_makes_way_but_never_one_in_play(monkeypatch):
    monkeypatch.setattr(practice, "MAX_GAMES", 2)
    oldest, older = start(), start()
    idle(oldest, hours=3), idle(older, hours=2)
    newest = start()
    assert set(PracticeGame.objects.all()) == {older, newest}
    practice.make_move(row=older, move=first_move(older), revision=0)
    with pytest.raises(Refused, match="Every table is taken"):
        start()
    assert set(PracticeGame.objects.all()) == {older, newest}
