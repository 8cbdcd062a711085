"""A new install's tables, made as the migrations would leave them, without taking each step.

So a migration's `RunPython` or `RunSQL` may change what is stored, but cannot be what a new install needs.
A test compares the two ways.
"""

from django.core.management.sql import emit_post_migrate_signal
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor


def create(executor: MigrationExecutor) -> None:
    """All or nothing, for a database that has had no migration."""
    loader = executor.loader
    models = loader.project_state().apps.get_models()
    # SQLite makes tables only with its foreign keys off, which cannot be done in a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        with connection.schema_editor() as editor:
            for model in models:
                if model._meta.can_migrate(connection):
                    editor.create_model(model)
        for migration, _backwards in executor.migration_plan(loader.graph.leaf_nodes()):
            executor.record_migration(migration)  # type: ignore[call-arg, arg-type]  # the stubs are wrong
        executor.check_replacements()
        emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)
