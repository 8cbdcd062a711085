"""The background work of an install with no broker: the same sweep and tasks, in this process."""

import logging
import time
from collections.abc import Callable
from functools import partial
from queue import Empty
from threading import Thread

from celery import current_app
from django.db import close_old_connections

from league import broker, tasks

logger = logging.getLogger(__name__)

# Of `serve`. They share the GIL, so more would only slow one another.
WEB_THREADS = 3


def start() -> None:
    # The GIL is shared out by thread, so tables need as many as the web server has, or they fall behind it.
    for queue in [broker.QUICK] * WEB_THREADS + [broker.LONG]:
        Thread(target=_answer, args=[queue], name=queue, daemon=True).start()
    Thread(target=_keep_sweeping, name="sweep", daemon=True).start()


def finish_due_work() -> None:
    """For a command, whose threads would not outlive it. With a broker, this only enqueues it."""
    tasks.sweep()
    while any(_run_next(queue, wait=False) for queue in broker.QUEUES):
        pass


def _run_next(queue: str, *, wait: bool) -> bool:
    try:
        name, row_id = broker.waiting[queue].get(block=wait)
    except Empty:
        return False
    current_app.tasks[name](row_id)
    return True


def _answer(queue: str) -> None:
    while True:
        _survive(partial(_run_next, queue, wait=True))


def _keep_sweeping() -> None:
    while True:
        _survive(tasks.sweep)
        time.sleep(broker.SWEEP_SECONDS)


def _survive(work: Callable[[], object]) -> None:
    try:
        close_old_connections()
        work()
    except Exception:
        logger.exception("Background work failed")
