"""A running job's signs of life, and its progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from threading import Event, Thread

from django.core.cache import caches
from django.db import DatabaseError, connection
from django.utils import timezone

from league.models import Job
from league.models.work import JobQuerySet

SECONDS = 1
GIVEN_UP_AFTER = timedelta(seconds=30)


@contextmanager
def beating(job: Job, ours: JobQuerySet) -> Iterator[Callable[[float], None]]:
    """From a thread, as a solver may be silent for long. Gives a function that takes the share done."""
    done = Event()
    progress = 0

    def note(fraction: float) -> None:
        nonlocal progress
        progress = round(100 * fraction)

    def beat() -> None:
        while not done.wait(SECONDS):
            with suppress(DatabaseError, OSError):  # a missed beat is harmless
                if connection.vendor == "sqlite":  # whose one writer may be an import, or this very job
                    caches["jobs"].set(job.pk, progress, GIVEN_UP_AFTER.total_seconds())
                else:
                    ours.update(alive_at=timezone.now(), progress=progress)
        connection.close()

    thread = Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield note
    finally:
        done.set()
        thread.join()


def silent_jobs() -> JobQuerySet:
    """Running, but on a worker that seems to have died."""
    old = Job.objects.filter(state=Job.State.RUNNING, alive_at__lt=timezone.now() - GIVEN_UP_AFTER)
    return old.filter(pk__in=[pk for pk in old.values_list("pk", flat=True) if pk not in caches["jobs"]])
