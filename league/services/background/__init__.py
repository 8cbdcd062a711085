"""Work that nobody waits for in a request."""

from league.services.background.health import beat
from league.services.background.jobs import Report, Work, author_of, enqueue_waiting_jobs, run_job, start_job
from league.services.background.reminders import enqueue_reminders, send_reminder

__all__ = [
    "Report",
    "Work",
    "author_of",
    "beat",
    "enqueue_reminders",
    "enqueue_waiting_jobs",
    "run_job",
    "send_reminder",
    "start_job",
]
