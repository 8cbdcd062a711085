from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from league import threads
from league.cli.console import Failure
from league.errors import Refused
from league.models import League


class LeagueCommand(BaseCommand):
    """Migrates first, gives a refusal as one clear message, and finishes due work before it exits."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> None:
        try:
            migrate()
            super().execute(*args, **options)
        except (Refused, Failure) as refusal:
            raise CommandError(refusal) from refusal
        except OperationalError as error:
            raise CommandError(f"The database cannot be used: {error}") from error
        threads.finish_due_work()


def migrate() -> None:
    # Two commands may start together on a new install.
    with FileLock(settings.DATA_DIR / "migrate.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)


def league_called(slug: str) -> League:
    if league := League.objects.filter(slug=slug).first():
        return league
    known = ", ".join(League.objects.values_list("slug", flat=True)[:20]) or "none yet"
    raise CommandError(f"There is no league “{slug}”. The leagues here are: {known}.")
