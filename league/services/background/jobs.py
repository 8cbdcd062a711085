"""Long work as rows: claimed by one worker, and taken up again if that worker dies."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import timedelta
from threading import Event, Thread
from typing import Any

from django.db import DatabaseError, connection
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from league import broker
from league.errors import Refused
from league.models import Job
from league.services.transaction import Actor
from league.services.write_queue import queue_to_write

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
HEARTBEAT_SECONDS = 1
GIVEN_UP_AFTER = timedelta(seconds=30)

Report = Callable[[float], None]
Work = Callable[[Job, Report], dict[str, Any]]


def start_job(kind: Job.Kind, arguments: dict[str, Any], *, by: Actor) -> Job:
    """Call this from a service. Asking again while the same work is under way gives the same job."""
    under_way = by.league.jobs.filter(kind=kind, state__in=[Job.State.WAITING, Job.State.RUNNING])
    job = next((job for job in under_way if job.arguments == arguments), None)
    if job is None:
        job = Job.objects.create(league=by.league, kind=kind, arguments=arguments, **by.signature)
        broker.enqueue("run_job", job.pk, queue=broker.LONG)
    return job


def author_of(job: Job) -> Actor:
    return Actor(job.league, user=job.user, key=job.key)


def run_job(job_id: int, works: Mapping[str, Work]) -> None:
    waiting = Job.objects.filter(pk=job_id, state=Job.State.WAITING)
    with queue_to_write():
        if not waiting.update(state=Job.State.RUNNING, attempts=F("attempts") + 1, alive_at=timezone.now()):
            return
    job = Job.objects.select_related("league").get(pk=job_id)
    # If this worker is given up for dead and another takes over, these updates match nothing.
    ours = Job.objects.filter(pk=job_id, state=Job.State.RUNNING, attempts=job.attempts)
    try:
        with _heartbeat(ours) as report:
            outcome = works[job.kind](job, report)
    except Refused as refusal:
        ours.update(state=Job.State.FAILED, error=str(refusal))
    except Exception:
        logger.exception("Job %s failed on attempt %s", job_id, job.attempts)
        _retry_or_give_up(ours)
    else:
        with queue_to_write():
            ours.update(state=Job.State.DONE, progress=100, outcome=outcome)


def enqueue_waiting_jobs() -> None:
    silent = Job.objects.filter(state=Job.State.RUNNING, alive_at__lt=timezone.now() - GIVEN_UP_AFTER)
    if silent.exists():
        _retry_or_give_up(silent)
    for pk in Job.objects.filter(state=Job.State.WAITING).order_by("id").values_list("pk", flat=True):
        broker.enqueue("run_job", pk, queue=broker.LONG)


def _retry_or_give_up(jobs: QuerySet[Job]) -> None:
    error = _("This went wrong several times, and was stopped. Try again, or tell whoever runs the site.")
    jobs.filter(attempts__gte=MAX_ATTEMPTS).update(state=Job.State.FAILED, error=error)
    jobs.update(state=Job.State.WAITING, progress=0)


@contextmanager
def _heartbeat(ours: QuerySet[Job]) -> Iterator[Report]:
    """Stores the progress each second from a thread, as a solver may be silent for long."""
    done = Event()
    progress = 0

    def report(fraction: float) -> None:
        nonlocal progress
        progress = round(100 * fraction)

    def beat() -> None:
        while not done.wait(HEARTBEAT_SECONDS):
            with suppress(DatabaseError):  # a missed beat is harmless
                ours.update(alive_at=timezone.now(), progress=progress)
        connection.close()

    thread = Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield report
    finally:
        done.set()
        thread.join()
