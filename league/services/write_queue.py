"""A queue for this process's writers. SQLite has them sleep and try again, which starves some."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from django.db import connection

from league.services import patience

# After this, a writer with time to spare waits on the database instead. So the queue can never deadlock.
LONGEST_SECONDS = 2

_writing = Lock()


@contextmanager
def queue_to_write() -> Iterator[None]:
    """Raises Busy, for a writer that has run out of patience."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        yield
        return
    seconds = patience.seconds_for(None)
    is_first = _writing.acquire(timeout=seconds or LONGEST_SECONDS)
    if seconds and not is_first:
        patience.give_up(None)
    try:
        yield
    finally:
        if is_first:
            _writing.release()
