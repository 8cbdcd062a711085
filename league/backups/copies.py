"""Plain copies of a SQLite database, kept before anything sweeping is done to it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection

from league.backups.archive import whole_file


def keep_copy(occasion: str) -> Path | None:
    """Takes the place of an earlier copy for the same occasion. None on PostgreSQL."""
    if connection.vendor != "sqlite":
        return None
    path = settings.DATA_DIR / "copies" / f"{occasion}.sqlite3"
    path.parent.mkdir(exist_ok=True)
    connection.ensure_connection()
    with whole_file(path) as part, closing(sqlite3.connect(part)) as copy:
        connection.connection.backup(copy)
    return path
