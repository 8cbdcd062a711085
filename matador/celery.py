"""The worker and beat: `celery -A matador.celery worker` and `celery -A matador.celery beat`."""

import os
from contextlib import suppress
from typing import Any

from celery import Celery
from celery.beat import PersistentScheduler, ScheduleEntry
from celery.signals import celeryd_after_setup, heartbeat_sent, task_prerun
from django.conf import settings
from django.db import close_old_connections
from redis import RedisError

from league import broker
from league.broker import Queue

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "matador.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")  # they would load every page's code into every worker

if not settings.REDIS_URL:
    raise SystemExit("The setting REDIS_URL is missing: a worker needs a broker.")

# `--queues jobs` stands for all of these.
JOBS = (Queue.LONG, Queue.CHORES, Queue.MAIL, Queue.WEBHOOKS)


class Beat(PersistentScheduler):
    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        """A message that expires stays in the queue all the same, if no worker reads it."""
        with suppress(RedisError):
            if broker.length_of(Queue.QUICK) < broker.LONGEST_QUEUE:
                super().apply_entry(entry, producer)


app = Celery("matador", include=["league.tasks"])
app.conf.update(
    broker_url=settings.REDIS_URL,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    task_queues={queue.value: {"routing_key": queue.value} for queue in Queue},
    task_default_queue=Queue.QUICK.value,
    task_ignore_result=True,
    # Connecting for each task would cost more than working out a table. See `drop_broken_connections`.
    CELERY_DB_REUSE_MAX=1000,
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    beat_scheduler=f"{__name__}:Beat",
    beat_schedule_filename=str(settings.DATA_DIR / "beat"),
    beat_schedule={
        "sweep": {
            "task": "sweep",
            "schedule": broker.SWEEP_SECONDS,
            "options": {"expires": broker.SWEEP_SECONDS * 2},
        }
    },
)


@celeryd_after_setup.connect
def spell_out_queues(**_: object) -> None:
    if "jobs" in app.amqp.queues.consume_from:
        for queue in JOBS:
            app.amqp.queues.select_add(app.amqp.queues[queue])


@heartbeat_sent.connect
def announce_worker(**_: object) -> None:
    broker.announce_worker(app.amqp.queues.consume_from)


@task_prerun.connect
def drop_broken_connections(**_: object) -> None:
    """As Django does before a request."""
    close_old_connections()
