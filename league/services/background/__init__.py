"""Work that nobody waits for in a request."""

from league.services.background.health import beat
from league.services.background.jobs import Report, Work, author_of, ring_for_waiting_jobs, run_job, start_job
from league.services.background.reminders import ring_for_reminders, send_reminder

__all__ = [
    "Report",
    "Work",
    "author_of",
    "beat",
    "ring_for_reminders",
    "ring_for_waiting_jobs",
    "run_job",
    "send_reminder",
    "start_job",
]
