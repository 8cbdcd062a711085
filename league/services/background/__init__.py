"""Work that no request waits for."""

from league.services.background.deliveries import deliver, delivering, request_deliveries, webhooks_due
from league.services.background.emails import (
    next_email,
    request_new_password,
    request_reminders,
    resume_emails,
    send_email,
    stop_emails,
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
from league.services.background.news import gather_news, request_news

__all__ = [
    "Report",
    "Work",
    "add_job",
    "author_of",
    "beat",
    "cancel_job",
    "deliver",
    "delivering",
    "finish",
    "gather_news",
    "jobs_to_start",
    "next_email",
    "request_deliveries",
    "request_new_password",
    "request_news",
    "request_reminders",
    "resume_emails",
    "run_job",
    "send_email",
    "start_job",
    "stop_emails",
    "take_up_silent_jobs",
    "webhooks_due",
]
