"""Tasks take ids, and can run twice and in any order."""

from celery import shared_task

from league.models import Job
from league.services import health, jobs, practice, reminders, results, scheduling, tables, uploads
from league.services.cups import pairing, ratings

JOBS: dict[str, jobs.Work] = {
    Job.Kind.SCHEDULE: scheduling.work_out_schedule,
    Job.Kind.PAIR: pairing.work_out_pairing,
    Job.Kind.RATINGS: ratings.work_out_ratings,
    Job.Kind.IMPORT: uploads.work_out_upload,
}


@shared_task(name="rebuild_table")
def rebuild_table(competition_id: int) -> None:
    tables.rebuild_table(competition_id)


@shared_task(name="run_job")
def run_job(job_id: int) -> None:
    jobs.run_job(job_id, JOBS)


@shared_task(name="send_reminder")
def send_reminder(reminder_id: int) -> None:
    reminders.send_reminder(reminder_id)


@shared_task(name="sweep")
def sweep() -> None:
    """Pick up whatever a lost ring or a dead worker left behind, and whatever has fallen due."""
    health.beat()
    tables.ring_for_stale_tables()
    jobs.ring_for_waiting_jobs()
    results.confirm_unanswered_cards()
    reminders.ring_for_reminders()
    practice.clear_abandoned()
    uploads.forget_old_uploads()
