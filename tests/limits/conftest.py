import sqlite3

import pytest
from django.db import connection


@pytest.fixture(autouse=True)
def _as_few_parameters_as_any_sqlite_takes(db):
    """Builds differ: Debian's takes 250,000, most take 32,766, and the oldest that Django runs on 999."""
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    usual = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
    yield
    connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, usual)
