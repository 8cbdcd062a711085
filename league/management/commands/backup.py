import signal
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from league import backups
from league.management.base import PlainCommand


class Command(PlainCommand):
    help = "Write the whole install to one file. It is safe while Matador is running, and migrates nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as matador-backup.zip")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the part written is removed
        try:
            manifest = backups.back_up(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        finally:
            signal.signal(signal.SIGTERM, usual)
        rows = sum(table["rows"] for table in manifest["tables"].values())
        self.stdout.write(f"Backed up {rows:,} rows to {file}.")
