"""Whether the install is doing its work."""

from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Max, Min
from django.utils import timezone
from redis import RedisError

from league import broker
from league.models import Email, Job, Pulse, Standings
from league.queries import backups

# A dozen sweeps.
TOO_LONG = 60
# Email goes one at a time, and a morning's reminders may be many.
TOO_LONG_FOR_EMAIL = 15 * 60


@dataclass(frozen=True)
class Health:
    database: str
    broker: str
    last_beat_seconds: int | None = None
    oldest_waiting_seconds: int | None = None
    oldest_email_seconds: int | None = None
    queues_with_no_worker: list[str] = field(default_factory=list)
    backup: str = "off"
    last_backup_seconds: int | None = None

    @property
    def status(self) -> str:
        """When "degraded", pages answer and results are kept, but background work may lag."""
        if self.database != "ok":
            return "down"
        is_well = (
            self.broker != "down"
            and not self.queues_with_no_worker
            and self.last_beat_seconds is not None
            and self.last_beat_seconds < TOO_LONG
            and (self.oldest_waiting_seconds or 0) < TOO_LONG
            and (self.oldest_email_seconds or 0) < TOO_LONG_FOR_EMAIL
            and self.backup in ("ok", "off")
        )
        return "ok" if is_well else "degraded"

    def as_json(self) -> dict[str, Any]:
        return {"status": self.status, **asdict(self)}


def examine() -> Health:
    state, unserved = _broker()
    found = Health(
        "down",
        state,
        queues_with_no_worker=unserved,
        backup=_backup(installed_at=None),
        last_backup_seconds=_age(backups.last_made()),
    )
    try:
        last_beat = Pulse.objects.values_list("at", flat=True).first()
        waiting = [
            Standings.objects.aggregate(since=Min("stale_since"))["since"],
            Job.objects.next_in_turn().aggregate(since=Min("created_at"))["since"],
        ]
        emails = Email.objects.filter(due_at__lte=timezone.now()).aggregate(since=Min("due_at"))
        upgraded = MigrationRecorder.Migration.objects.aggregate(at=Max("applied"))
    except DatabaseError:
        return found
    return replace(
        found,
        database="ok",
        backup=_backup(installed_at=upgraded["at"]),
        last_beat_seconds=_age(last_beat),
        oldest_waiting_seconds=_age(min(filter(None, waiting), default=None)),
        oldest_email_seconds=_age(emails["since"]) if settings.SENDS_EMAIL else None,
    )


def _broker() -> tuple[str, list[str]]:
    try:
        return "ok" if settings.REDIS_URL else "none", list(map(str, broker.queues_with_no_worker()))
    except RedisError:
        return "down", []


def _backup(installed_at: datetime | None) -> str:
    if not settings.BACKUPS_KEPT:
        return "off"
    return "failed" if backups.failure() else "overdue" if backups.is_overdue(installed_at) else "ok"


def _age(moment: datetime | None) -> int | None:
    return None if moment is None else max(0, round((timezone.now() - moment).total_seconds()))
