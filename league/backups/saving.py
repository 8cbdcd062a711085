"""Writing a backup."""

import errno
import json
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from league.backups.archive import FORMAT, MANIFEST, Contents, Manifest, is_backup, whole_file, write_rows
from league.backups.schema import columns_of, last_applied, tables_at
from league.errors import Refused

ROWS_AT_ONCE = 200  # a row may be a photo
ROWS_BETWEEN_CHECKS = 20


def back_up(path: Path, *, leave_free: int = 0) -> Manifest:
    """The database as it is at one moment, whichever migrations it has had. Writers do not wait for it.

    It gives up once the disk has fewer than `leave_free` bytes left.
    """
    if path.exists() and not (path.is_file() and (is_backup(path) or not path.stat().st_size)):
        raise Refused(f"{path} is there already, and is not a backup. Choose another name.")
    with whole_file(path) as part, ZipFile(part, "w", ZIP_DEFLATED) as archive, _one_moment():
        loader = MigrationLoader(connection)
        _check_is_known(loader)
        migrations = last_applied(loader)
        check = partial(_check_room, path.parent, leave_free)
        models = tables_at(loader, migrations)
        manifest = Manifest(
            format=FORMAT,
            release=version("matador-league"),
            made_at=timezone.now().isoformat(timespec="seconds"),
            migrations=migrations,
            tables={name: _save(model, archive, check) for name, model in models.items()},
        )
        archive.writestr(MANIFEST, json.dumps(manifest, indent=1))
    return manifest


def _check_is_known(loader: MigrationLoader) -> None:
    ours = {node for node in loader.applied_migrations if node[0] == "league"}
    if not ours:
        raise Refused("There is nothing here to back up. Check MATADOR_DATA and DATABASE_URL.")
    squashed = {tuple(node) for migration in loader.replacements.values() for node in migration.replaces}
    if ours - loader.disk_migrations.keys() - squashed:
        raise Refused("This database belongs to a newer release of Matador. Back it up with that release.")


def _save(model: type[Model], archive: ZipFile, check: Callable[[], None]) -> Contents:
    columns = columns_of(model)
    rows = model._base_manager.order_by("pk").values_list(*(field.attname for field in columns.values()))
    reading: Any = rows.iterator(ROWS_AT_ONCE)
    with closing(reading):  # after a failure, its cursor would outlive the transaction
        count = write_rows(archive, model._meta.db_table, _checking(reading, check))
    return Contents(columns=list(columns), rows=count)


def _checking(rows: Iterable[Any], check: Callable[[], None]) -> Iterator[Any]:
    for number, row in enumerate(rows):
        if number % ROWS_BETWEEN_CHECKS == 0:
            check()
        yield row


def _check_room(folder: Path, leave_free: int) -> None:
    if leave_free and shutil.disk_usage(folder).free < leave_free:
        raise OSError(errno.ENOSPC, f"The disk is too full: under {leave_free // 2**20} MB would be left")


@contextmanager
def _one_moment() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    # Matador's usual transaction takes SQLite's write lock at once. A deferred one only holds a snapshot.
    sqlite: Any = connection
    sqlite.ensure_connection()
    usual, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
    try:
        with transaction.atomic():
            yield
    finally:
        sqlite.transaction_mode = usual
