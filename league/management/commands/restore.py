from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from league import backups
from league.management.base import PlainCommand, schema_lock


class Command(PlainCommand):
    help = "Load a backup, from this release or any earlier one. It is all or nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that “matador backup” wrote")
        parser.add_argument("--overwrite", action="store_true", help="replace every league and account here")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        try:
            with schema_lock():
                manifest = backups.restore(file, overwrite=overwrite)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}.") from error
        rows = sum(table["rows"] for table in manifest["tables"].values())
        self.stdout.write(f"Restored {rows:,} rows, as they were at {manifest['made_at']}.")
