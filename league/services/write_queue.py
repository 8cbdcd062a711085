"""A queue for this process's writers. SQLite has them sleep and try again, which starves some."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from django.db import connection

# After this, a writer waits on the database instead. So the queue can never deadlock.
PATIENCE_SECONDS = 2

_writing = Lock()


@contextmanager
def queue_to_write() -> Iterator[None]:
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    is_first = queues and _writing.acquire(timeout=PATIENCE_SECONDS)
    try:
        yield
    finally:
        if is_first:
            _writing.release()
