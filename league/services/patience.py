"""How long a writer waits for another. A request soon gives up, so that its thread can serve somebody else.

Workers and commands wait for as long as it takes.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NoReturn

from django.db import OperationalError, connection

from league.errors import Busy

SECONDS = 2.0
# Once one request has given up on a lock, those behind it hardly wait.
BRIEF_SECONDS = 0.02
REMEMBERED_SECONDS = 10
QUERY_CANCELED = "57014"
TAKES_THE_LOCK = ("BEGIN", "INSERT", "UPDATE", "DELETE")

# A league's id on PostgreSQL, and None for SQLite's one lock.
WhichLock = int | None

_is_impatient = ContextVar("is_impatient", default=False)
_given_up_at: dict[WhichLock, float] = {}


@contextmanager
def impatiently() -> Iterator[None]:
    """Within this, a write that is kept waiting raises Busy."""
    token = _is_impatient.set(True)
    try:
        with connection.execute_wrapper(_on_sqlite):
            yield
    finally:
        _is_impatient.reset(token)


def seconds_for(lock: WhichLock) -> float | None:
    """None if there is no hurry."""
    if not _is_impatient.get():
        return None
    is_held = lock in _given_up_at and time.monotonic() < _given_up_at.get(lock, 0) + REMEMBERED_SECONDS
    return BRIEF_SECONDS if is_held else SECONDS


def give_up(lock: WhichLock) -> NoReturn:
    _given_up_at[lock] = time.monotonic()
    raise Busy


@contextmanager
def locking_league(league_id: int) -> Iterator[None]:
    """Around the statement that locks a league's row, within its transaction."""
    if connection.vendor != "postgresql" or (seconds := seconds_for(league_id)) is None:
        yield
        return
    with connection.cursor() as cursor:
        # Not lock_timeout, which would start again for a writer that is second in line.
        cursor.execute(f"SET LOCAL statement_timeout = {round(seconds * 1000)}")
        with _waiting_for(league_id):
            yield
        cursor.execute("SET LOCAL statement_timeout = DEFAULT")


def _on_sqlite(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    """Wraps each statement. There any write waits for the whole file, even a session's."""
    if connection.vendor != "sqlite" or connection.in_atomic_block or not sql.startswith(TAKES_THE_LOCK):
        return execute(sql, *rest)
    database = connection.connection
    [usual] = database.execute("PRAGMA busy_timeout").fetchone()
    database.execute(f"PRAGMA busy_timeout = {round((seconds_for(None) or 0) * 1000)}")
    try:
        with _waiting_for(None):
            return execute(sql, *rest)
    finally:
        database.execute(f"PRAGMA busy_timeout = {usual}")


@contextmanager
def _waiting_for(lock: WhichLock) -> Iterator[None]:
    try:
        yield
    except OperationalError as error:
        cause = error.__cause__
        is_busy = getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        if is_busy or getattr(cause, "sqlstate", None) == QUERY_CANCELED:
            give_up(lock)
        raise
    _given_up_at.pop(lock, None)
