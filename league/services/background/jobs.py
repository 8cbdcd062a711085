"""Long work as rows: claimed by one worker, and taken up again if that worker dies."""

import logging
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from django.conf import settings
from django.db.models import F
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from league import broker
from league.broker import Message, Queue
from league.errors import Forbidden, Refused
from league.models import Job
from league.models.work import JobQuerySet
from league.services.background import heartbeat
from league.services.transaction import Actor
from league.services.write_queue import queue_to_write

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 3
QUEUE_OF: dict[str, Queue] = {
    Job.Kind.PAIR: Queue.QUICK,
    Job.Kind.SCHEDULE: Queue.LONG,
    Job.Kind.IMPORT: Queue.LONG,
    Job.Kind.UNDO_IMPORT: Queue.LONG,
    Job.Kind.RATINGS: Queue.CHORES,
}

# Takes the share done. If the job is no longer wanted it raises, which rolls back any write in hand.
Report = Callable[[float], None]
Work = Callable[[Job, Report], dict[str, Any]]


class Unwanted(Exception):
    """The job was cancelled or deleted, or another worker has taken it over."""


def start_job(kind: Job.Kind, arguments: dict[str, Any], *, by: Actor) -> Job:
    """Call this from a service. Asking again while the same work is under way gives the same job."""
    under_way = by.league.jobs.under_way().filter(kind=kind, is_cancelled=False)
    job = next((job for job in under_way if job.arguments == arguments), None)
    return job or add_job(Job(league=by.league, kind=kind, arguments=arguments, **by.signature))


def add_job(job: Job) -> Job:
    job.language = translation.get_language() or ""
    job.save()
    broker.enqueue(_message(job.pk, job.kind))
    return job


def author_of(job: Job) -> Actor:
    return Actor(job.league, user=job.user, key=job.key)


def cancel_job(*, job: Job, by: Actor) -> None:
    """A job that waits stops now, and one that runs when it next reports or tries to finish.

    This takes no lock on the league, which the job itself may hold.
    """
    if not by.is_secretary or job.league_id != by.league.pk:
        raise Forbidden(_("Only a secretary of the league can do this."))
    if job.kind == Job.Kind.RATINGS:
        raise Refused(_("Ratings follow the results by themselves, and cannot be stopped."), code="automatic")
    row = Job.objects.filter(pk=job.pk)
    if row.under_way().update(is_cancelled=True):
        _stop_if_cancelled(row.filter(state=Job.State.WAITING))
        _start_the_next(job)
    job.refresh_from_db()
    if job.is_over and not job.is_cancelled:
        raise Refused(_("It had already finished, so there was nothing to stop."), code="finished")


def run_job(job_id: int, works: Mapping[str, Work]) -> None:
    turn = Job.objects.filter(pk=job_id).next_in_turn()
    with queue_to_write():
        if not turn.update(state=Job.State.RUNNING, attempts=F("attempts") + 1, alive_at=timezone.now()):
            return
    job = Job.objects.select_related("league").get(pk=job_id)
    # If this worker is given up for dead and another takes over, this matches nothing.
    ours = Job.objects.filter(pk=job_id, state=Job.State.RUNNING, attempts=job.attempts)
    with heartbeat.beating(job, ours) as note, _speaking_for(job):

        def report(fraction: float) -> None:
            if not ours.filter(is_cancelled=False).exists():
                raise Unwanted
            note(fraction)

        try:
            report(0)
            outcome = works[job.kind](job, report)
            if ours.exists():  # it stored nothing, and so has not finished itself
                with queue_to_write():
                    finish(job, outcome)
        except Unwanted:
            _stop_if_cancelled(ours)
        except Refused as refusal:
            ours.update(state=Job.State.FAILED, error=str(refusal))
        except Exception:
            logger.exception("Job %s failed on attempt %s", job_id, job.attempts)
            _retry_or_give_up(ours)
    _start_the_next(job)


def finish(job: Job, outcome: dict[str, Any]) -> None:
    """Call this in the write that stores a job's work. Then it is either stored and done, or neither."""
    wanted = Job.objects.under_way().filter(pk=job.pk, attempts=job.attempts, is_cancelled=False)
    if not wanted.update(state=Job.State.DONE, progress=100, outcome=outcome):
        raise Unwanted


def take_up_silent_jobs() -> None:
    silent = heartbeat.silent_jobs()
    for job in silent.only("language"):
        with _speaking_for(job):
            _retry_or_give_up(silent.filter(pk=job.pk))


def jobs_to_start() -> Iterator[Message]:
    return (_message(*row) for row in Job.objects.next_in_turn().values_list("pk", "kind"))


def _speaking_for(job: Job) -> translation.override:
    return translation.override(job.language or settings.LANGUAGE_CODE)


def _message(pk: int, kind: str) -> Message:
    return Message(QUEUE_OF[kind], "run_job", (pk,))


def _start_the_next(job: Job) -> None:
    """Its own message came before its turn, and was dropped."""
    if following := job.league.jobs.filter(kind=job.kind, pk__gt=job.pk).next_in_turn().first():
        broker.send(_message(following.pk, following.kind))


def _stop_if_cancelled(jobs: JobQuerySet) -> None:
    jobs.filter(is_cancelled=True).update(
        state=Job.State.FAILED, error=_("This was stopped before it had finished. It changed nothing.")
    )


def _retry_or_give_up(jobs: JobQuerySet) -> None:
    """`jobs` are those that are running, so each update leaves only the rest to the next."""
    _stop_if_cancelled(jobs)
    error = _("This went wrong several times, and was stopped. Try again, or tell whoever runs the site.")
    jobs.filter(attempts__gte=MAX_ATTEMPTS).update(state=Job.State.FAILED, error=error)
    jobs.update(state=Job.State.WAITING, progress=0)
