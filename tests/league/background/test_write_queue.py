import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from league.services import write_queue


@pytest.fixture(autouse=True)
def on_sqlite(monkeypatch):
    monkeypatch.setattr(write_queue, "connection", SimpleNamespace(vendor="sqlite", in_atomic_block=False))


def take_a_turn(events, seconds):
    with write_queue.queue_to_write():
        events.append("in")
        time.sleep(seconds)
        events.append("out")


def test_writers_take_turns():
    events = []
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(take_a_turn, [events] * 3, [0.02] * 3))
    assert events == ["in", "out"] * 3


def test_a_writer_that_is_kept_waiting_goes_on_to_the_database(monkeypatch):
    monkeypatch.setattr(write_queue, "LONGEST_SECONDS", 0.01)
    events = []
    with ThreadPoolExecutor(1) as pool, write_queue.queue_to_write():
        pool.submit(take_a_turn, events, 0).result(timeout=30)
    assert events == ["in", "out"]
