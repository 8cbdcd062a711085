"""Work that nobody waits for in a request."""

from league.services.background.emails import enqueue_emails, request_emails, send_email
from league.services.background.health import beat
from league.services.background.jobs import Report, Work, author_of, enqueue_waiting_jobs, run_job, start_job

__all__ = [
    "Report",
    "Work",
    "author_of",
    "beat",
    "enqueue_emails",
    "enqueue_waiting_jobs",
    "request_emails",
    "run_job",
    "send_email",
    "start_job",
]
