"""Writing a backup."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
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


def back_up(path: Path) -> Manifest:
    """The database as it is at one moment, whichever migrations it has had. Writers do not wait for it."""
    if path.exists() and not (path.is_file() and (is_backup(path) or not path.stat().st_size)):
        raise Refused(f"{path} is there already, and is not a backup. Choose another name.")
    with whole_file(path) as part, ZipFile(part, "w", ZIP_DEFLATED) as archive, _one_moment():
        loader = MigrationLoader(connection)
        _check_is_known(loader)
        migrations = last_applied(loader)
        manifest = Manifest(
            format=FORMAT,
            release=version("matador-league"),
            made_at=timezone.now().isoformat(timespec="seconds"),
            migrations=migrations,
            tables={name: _save(model, archive) for name, model in tables_at(loader, migrations).items()},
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


def _save(model: type[Model], archive: ZipFile) -> Contents:
    columns = columns_of(model)
    rows = model._base_manager.order_by("pk").values_list(*(field.attname for field in columns.values()))
    count = write_rows(archive, model._meta.db_table, rows.iterator(ROWS_AT_ONCE))
    return Contents(columns=list(columns), rows=count)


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
