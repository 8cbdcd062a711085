"""Each limit that the docs or a message states, at its number and one past it.

The numbers are written out, so that changing a limit means changing what is said of it. A record's size and
its hands are in `tests/games/reading/`.
"""

import sqlite3

import pytest
from django.db import connection

from tests.limits.helpers import Caller


@pytest.fixture(autouse=True)
def _sqlite_takes_few_parameters(db):
    """Most builds take 32,766, which no quick test would reach. Django's own batches need this many."""
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 1998)
    yield
    connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)


@pytest.fixture
def call(league):
    return Caller(league)
