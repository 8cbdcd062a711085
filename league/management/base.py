import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from league import backups, threads
from league.cli.console import Failure
from league.errors import Refused
from league.management import new_database
from league.models import League
from league.outages import is_outage


class PlainCommand(BaseCommand):
    """Gives a refusal, or a database that is out of reach or damaged, as one clear message."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> None:
        try:
            self.run(*args, **options)
        except (Refused, Failure) as refusal:
            raise CommandError(refusal) from refusal
        except DatabaseError as error:
            if not is_outage(error) and type(error) is not DatabaseError:
                raise  # a fault of Matador's, whose traceback is wanted
            where = "DATABASE_URL" if connection.vendor == "postgresql" else "MATADOR_DATA"
            raise CommandError(f"The database cannot be used (see the setting {where}): {error}") from error

    def run(self, *args: Any, **options: Any) -> None:
        super().execute(*args, **options)


class LeagueCommand(PlainCommand):
    """Migrates first, and finishes due work before it exits."""

    def run(self, *args: Any, **options: Any) -> None:
        migrate()
        super().run(*args, **options)
        threads.finish_due_work()


def schema_lock() -> FileLock:
    """Two commands may start together on a new install."""
    return FileLock(settings.DATA_DIR / "migrate.lock")


def migrate() -> None:
    with schema_lock():
        executor = MigrationExecutor(connection)
        if not executor.loader.applied_migrations:
            new_database.create(executor)
        elif plan := executor.migration_plan(executor.loader.graph.leaf_nodes()):
            _keep_copy_before(str(plan[0][0]))
            call_command("migrate", verbosity=0, interactive=False)


def _keep_copy_before(migration: str) -> None:
    """Named for the next migration, so that retrying a failed upgrade never costs the first copy."""
    try:
        if copy := backups.keep_copy(f"before-{migration}"):
            print(f"Upgrading the database. A copy of it as it was is in {copy}", file=sys.stderr)
    except OSError as error:
        raise Failure(f"The database was not upgraded, as no copy of it could be kept: {error}") from error


def league_called(slug: str) -> League:
    if league := League.objects.filter(slug=slug).first():
        return league
    known = ", ".join(League.objects.values_list("slug", flat=True)[:20]) or "none yet"
    raise CommandError(f"There is no league “{slug}”. The leagues here are: {known}.")
