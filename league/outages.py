"""Telling a database that is away, or busy, from a query that it will never run."""

import sqlite3

from django.db import InterfaceError, OperationalError

SQLITE_FAULTS = {sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG}
POSTGRESQL_FAULTS = "54"  # the class of states for “program limit exceeded”


def is_outage(error: BaseException) -> bool:
    """Whether the same request may work later. Both drivers also call some faults of ours operational."""
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    if code := getattr(error.__cause__, "sqlite_errorcode", None):
        return code & 0xFF not in SQLITE_FAULTS  # the higher bits only add detail
    return not (getattr(error.__cause__, "sqlstate", None) or "").startswith(POSTGRESQL_FAULTS)
