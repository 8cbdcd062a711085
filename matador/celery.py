"""The worker and beat: `celery -A matador.celery worker` and `celery -A matador.celery beat`."""

import os

from celery import Celery
from celery.signals import task_prerun
from django.conf import settings
from django.db import close_old_connections

from league import broker

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matador.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")  # they would load every page's code into every worker

if not settings.REDIS_URL:
    raise SystemExit("The setting REDIS_URL is missing: a worker needs a broker.")

app = Celery("matador", include=["league.tasks"])
app.conf.update(
    broker_url=settings.REDIS_URL,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_queues={queue: {"routing_key": queue} for queue in broker.QUEUES},
    task_default_queue=broker.QUICK,
    task_ignore_result=True,
    # Connecting for each task would cost more than working out a table. See `drop_broken_connections`.
    CELERY_DB_REUSE_MAX=1000,
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    beat_schedule_filename=str(settings.DATA_DIR / "beat"),
    beat_schedule={
        "sweep": {
            "task": "sweep",
            "schedule": broker.SWEEP_SECONDS,
            "options": {"expires": broker.SWEEP_SECONDS * 2},
        }
    },
)


@task_prerun.connect
def drop_broken_connections(**_: object) -> None:
    """As Django does before a request."""
    close_old_connections()
