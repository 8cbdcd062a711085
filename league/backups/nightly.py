"""A backup a night, in the data folder. The sweep asks `is_due`, and a worker calls `back_up`."""

import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.utils import timezone
from filelock import Timeout

from league.backups import saving
from league.backups.archive import is_backup
from league.queries import backups

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=30)
LEAVE_FREE = 100 * 2**20  # for the database, which is often on the same disk


@dataclass
class Rest:
    """A time for which this process begins no backup."""

    until: float


# A server that has just started has visitors to answer, and a command is soon over.
rest = Rest(until=time.monotonic() + 60)
# After a failure that could not be written down. The sweep, in another process, cannot know of it.
after_failure = Rest(until=0)


def is_due() -> bool:
    """From the night's hour until one is made, so a computer that was off then makes up for it."""
    return (
        time.monotonic() >= max(rest.until, after_failure.until)
        and _is_wanted()
        and not backups.is_being_made()
    )


def back_up() -> None:
    """Does nothing if tonight's is made, is being made, or has only just failed."""
    if time.monotonic() < after_failure.until:
        return
    try:
        with backups.lock():
            if _is_wanted():
                _attempt()
    except Timeout:
        pass
    except OSError as error:  # not even the failure can be written down
        after_failure.until = time.monotonic() + RETRY_AFTER.total_seconds()
        logger.error("The nightly backup cannot write in %s: %s", settings.DATA_DIR, error)


def _is_wanted() -> bool:
    if not settings.BACKUPS_KEPT:
        return False
    now, last = timezone.now(), backups.last_made()
    if last and last >= _last_night(now):
        return False
    with suppress(FileNotFoundError):
        tried = datetime.fromtimestamp(backups.attempt_file().stat().st_mtime, UTC)
        return abs(now - tried) >= RETRY_AFTER
    return True


def _last_night(now: datetime) -> datetime:
    today = now.astimezone(UTC).replace(hour=settings.BACKUP_HOUR, minute=0, second=0, microsecond=0)
    return today if today <= now else today - timedelta(days=1)


def _attempt() -> None:
    """Noted first, so that a backup which kills its process is not begun again at once."""
    note, folder = backups.attempt_file(), backups.folder()
    note.write_text("")
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        for unfinished in folder.glob(".nightly-*.zip.*.part"):
            unfinished.unlink()
        saving.back_up(folder / timezone.now().astimezone(UTC).strftime(backups.NAME), leave_free=LEAVE_FREE)
    except OSError as error:
        logger.error("The nightly backup failed: %s", error)
        note.write_text(f"Cannot write in {folder}: {error.strerror or error}.", encoding="utf-8")
    except Exception as error:
        logger.exception("The nightly backup failed")
        note.write_text(str(error) or type(error).__name__, encoding="utf-8")
    else:
        note.unlink()
        _prune()


def _prune() -> None:
    ours = [path for path in backups.made().values() if path.is_file() and is_backup(path)]
    for old in ours[: -settings.BACKUPS_KEPT]:
        try:
            old.unlink()
        except OSError as error:
            logger.warning("An old backup could not be deleted: %s", error)
