"""Loading a backup: the tables are built as they were when it was made, filled, and then migrated."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, JSONField, Model
from django.utils import timezone

from league.backups.archive import Manifest, opened, read_rows, too_new
from league.backups.copies import keep_copy
from league.backups.saving import ROWS_AT_ONCE
from league.backups.schema import columns_of, tables_at
from league.errors import Refused
from league.sheets.names import storable


def restore(path: Path, *, overwrite: bool = False) -> Manifest:
    """All or nothing: both databases can roll back changes to their tables as well as to their rows."""
    with opened(path) as (archive, manifest):
        models = _tables_of(manifest)
        if overwrite and _has_data():
            keep_copy(f"before-restore-{timezone.now():%Y-%m-%d-%H%M%S}")
        try:
            # SQLite changes tables only with its foreign keys off, which cannot be done in a transaction.
            with connection.constraint_checks_disabled(), transaction.atomic():
                if not overwrite and _has_data():
                    raise Refused("There is data here already. To replace all of it, add --overwrite.")
                _drop_tables()
                _build_tables(manifest)
                _load(archive, manifest, models)
                _migrate_to_today()
        except (DataError, IntegrityError, ValidationError, TypeError, ValueError, OverflowError) as error:
            raise Refused(
                f"The backup has rows that cannot be stored. Nothing was changed. {error}"
            ) from error
    return manifest


def _loader_for(manifest: Manifest) -> MigrationLoader:
    """A backup may name a migration that has since been squashed with later ones."""
    for squashing in (True, False):
        loader = MigrationLoader(None, replace_migrations=squashing)
        if all(node in loader.graph.nodes for node in manifest["migrations"]):
            return loader
    raise too_new(manifest)


def _tables_of(manifest: Manifest) -> dict[str, type[Model]]:
    models = tables_at(_loader_for(manifest), manifest["migrations"])
    expected = {name: set(columns_of(model)) for name, model in models.items()}
    found = {name: set(contents["columns"]) for name, contents in manifest["tables"].items()}
    if odd := sorted(name for name in expected | found if expected.get(name) != found.get(name)):
        raise Refused(f"The backup's migrations do not fit its {', '.join(odd)}. Nothing was changed.")
    return models


def _tables_named(*labels: str) -> list[str]:
    prefixes = tuple(f"{label}_" for label in labels)
    names = connection.introspection.table_names()
    return [connection.ops.quote_name(name) for name in names if name.startswith(prefixes)]


def _has_data() -> bool:
    with connection.cursor() as cursor:
        tables = _tables_named("league")
        return any(cursor.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone() for table in tables)


def _drop_tables() -> None:
    """Whatever else shares the database is left alone."""
    with connection.schema_editor() as editor:
        for table in _tables_named("django", *(app.label for app in apps.get_app_configs())):
            editor.execute(editor.sql_delete_table % {"table": table})


def _build_tables(manifest: Manifest) -> None:
    executor = MigrationExecutor(connection, _settle)
    executor.loader = _loader_for(manifest)
    executor.loader.applied_migrations = {}
    executor.migrate(list(manifest["migrations"]))


def _migrate_to_today() -> None:
    executor = MigrationExecutor(connection, _settle)
    executor.migrate(executor.loader.graph.leaf_nodes())
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


def _settle(step: str, *_: Any) -> None:
    """PostgreSQL alters no table whose rows still wait to be checked, as one migration's may for the next."""
    if step == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()


def _load(archive: ZipFile, manifest: Manifest, models: Mapping[str, type[Model]]) -> None:
    """Foreign keys are checked at the end, as a fixture and its result point at each other."""
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        for table, model in models.items():
            columns = manifest["tables"][table]["columns"]
            names, blanks = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
            cursor.execute(f"DELETE FROM {quote(table)}")  # a migration may have put rows there
            rows = _prepared(read_rows(archive, table), [columns_of(model)[column] for column in columns])
            while batch := list(islice(rows, ROWS_AT_ONCE)):
                cursor.executemany(f"INSERT INTO {quote(table)} ({names}) VALUES ({blanks})", batch)
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
    connection.check_constraints()


def _prepared(rows: Iterator[list[Any]], fields: list["Field[Any, Any]"]) -> Iterator[list[Any]]:
    """Not through the models, which would stamp rows with today's date."""
    database = transaction.get_connection()

    def stored(field: "Field[Any, Any]", value: Any) -> Any:
        if value is None and isinstance(field, JSONField) and not field.null:
            return field.get_db_prep_value(None, database)
        return field.get_db_prep_save(None if value is None else field.to_python(value), database)

    return (list(map(stored, fields, map(_storable, row))) for row in rows)


def _storable(value: Any) -> Any:
    """SQLite took a null character in a file's heading, which PostgreSQL does not, even in JSON."""
    if isinstance(value, dict):
        return {storable(key): _storable(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_storable, value))
    return storable(value) if isinstance(value, str) else value
