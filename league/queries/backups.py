"""How the nightly backups stand. The data folder says, so that it can be told with the database down."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import FileLock, Timeout

NAME = "nightly-%Y-%m-%d-%H%M%S.zip"  # in UTC
OVERDUE_AFTER = timedelta(hours=27)  # a day, and time to make the next


@dataclass(frozen=True)
class Failure:
    at: datetime
    reason: str


def folder() -> Path:
    return settings.DATA_DIR / "backups"


def lock() -> FileLock:
    """Held while one is being made."""
    return FileLock(settings.DATA_DIR / "backup.lock", blocking=False)


def attempt_file() -> Path:
    """There from when a backup is begun until one succeeds. It holds any reason for failing."""
    return settings.DATA_DIR / "backup-attempt"


def made() -> dict[datetime, Path]:
    """Oldest first. One that a wrong clock dated in the future would otherwise stay the latest."""
    found, now = {}, timezone.now()
    with suppress(OSError):
        for path in sorted(folder().iterdir()):
            with suppress(ValueError):
                moment = datetime.strptime(path.name, NAME).replace(tzinfo=UTC)
                if moment <= now:
                    found[moment] = path
    return found


def last_made() -> datetime | None:
    return max(made(), default=None)


def is_overdue(installed_at: datetime | None = None) -> bool:
    last = last_made() or installed_at
    return bool(settings.BACKUPS_KEPT) and last is not None and timezone.now() - last > OVERDUE_AFTER


def is_being_made() -> bool:
    with suppress(OSError):
        try:
            with lock():
                pass
        except Timeout:
            return True
    return False


def failure() -> Failure | None:
    """Of the latest attempt, if it failed."""
    if not settings.BACKUPS_KEPT or not attempt_file().exists() or is_being_made():
        return None
    try:
        at = datetime.fromtimestamp(attempt_file().stat().st_mtime, UTC)
        reason = attempt_file().read_text(encoding="utf-8", errors="replace")
    except OSError:
        return None
    return Failure(at, reason or _("Matador was stopped before it had finished, or the disk is full."))
