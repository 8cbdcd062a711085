"""Whether the install is doing its work."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from django.db import DatabaseError
from django.db.models import Min
from django.utils import timezone

from league import broker
from league.models import Job, Pulse, Standings

# A dozen sweeps.
TOO_LONG = 60


@dataclass(frozen=True)
class Health:
    database: str
    broker: str
    last_beat_seconds: int | None = None
    oldest_waiting_seconds: int | None = None

    @property
    def status(self) -> str:
        """When "degraded", pages answer and results are kept, but tables may lag."""
        if self.database != "ok":
            return "down"
        beating = self.last_beat_seconds is not None and self.last_beat_seconds < TOO_LONG
        keeping_up = (self.oldest_waiting_seconds or 0) < TOO_LONG
        return "ok" if beating and keeping_up and self.broker != "down" else "degraded"

    def as_json(self) -> dict[str, Any]:
        return {"status": self.status, **asdict(self)}


def examine() -> Health:
    state = broker.broker_state()
    try:
        last_beat = Pulse.objects.values_list("at", flat=True).first()
        waiting = [
            Standings.objects.aggregate(since=Min("stale_since"))["since"],
            Job.objects.filter(state=Job.State.WAITING).aggregate(since=Min("created_at"))["since"],
        ]
    except DatabaseError:
        return Health("down", state)
    return Health("ok", state, _age(last_beat), _age(min(filter(None, waiting), default=None)))


def _age(moment: datetime | None) -> int | None:
    return None if moment is None else max(0, round((timezone.now() - moment).total_seconds()))
