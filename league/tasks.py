"""Tasks take ids, and can run twice and in any order."""

from collections.abc import Iterator

from celery import shared_task

from league import broker
from league.backups import nightly
from league.broker import Message, Queue
from league.models import Job
from league.services import announcing, background, cups, deadlines, fixtures, imports, practice, standings

JOBS: dict[str, background.Work] = {
    Job.Kind.SCHEDULE: fixtures.work_out_schedule,
    Job.Kind.PAIR: cups.work_out_pairing,
    Job.Kind.RATINGS: standings.work_out_ratings,
    Job.Kind.IMPORT: imports.work_out_upload,
    Job.Kind.UNDO_IMPORT: imports.work_out_undoing,
}


@shared_task(name="rebuild_table")
def rebuild_table(competition_id: int) -> None:
    standings.rebuild_table(competition_id)
    announcing.announce_table(competition_id)


@shared_task(name="run_job")
def run_job(job_id: int) -> None:
    background.run_job(job_id, JOBS)


@shared_task(name="send_reminder")  # the released name, which a broker may still hold
def send_email(email_id: int) -> None:
    background.send_email(email_id)


@shared_task(name="deliver")
def deliver(webhook_id: int) -> None:
    background.deliver(webhook_id)


@shared_task(name="back_up")
def back_up() -> None:
    nightly.back_up()


@shared_task(name="sweep")
def sweep() -> None:
    """Pick up whatever a lost message or a dead worker left behind, and whatever has fallen due."""
    background.beat()
    background.take_up_silent_jobs()
    deadlines.meet_deadlines()
    broker.refill(_due())
    practice.clear_abandoned()
    imports.forget_old_uploads()


def _due() -> Iterator[Message]:
    yield from standings.stale_tables()
    yield from background.jobs_to_start()
    yield from background.next_email()
    yield from background.webhooks_due()
    if nightly.is_due():
        yield Message(Queue.CHORES, "back_up")
