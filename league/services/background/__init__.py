"""Work that no request waits for."""

from league.services.background.emails import (
    next_email,
    request_emails,
    request_new_password,
    request_reminders,
    send_email,
)
from league.services.background.health import beat
from league.services.background.jobs import (
    Report,
    Work,
    add_job,
    author_of,
    cancel_job,
    finish,
    jobs_to_start,
    run_job,
    start_job,
    take_up_silent_jobs,
)

__all__ = [
    "Report",
    "Work",
    "add_job",
    "author_of",
    "beat",
    "cancel_job",
    "finish",
    "jobs_to_start",
    "next_email",
    "request_emails",
    "request_new_password",
    "request_reminders",
    "run_job",
    "send_email",
    "start_job",
    "take_up_silent_jobs",
]
