"""Somebody else's long write."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Event

from django.db import connection, transaction

from league.models import League
from league.services.transaction import Actor, write


def in_this_process(league, wait):
    write()(lambda *, by: wait())(by=Actor(league))


def in_another_process(league, wait):
    """Which this one's queue of writers knows nothing of."""
    with transaction.atomic():
        League.objects.filter(pk=league.pk).update(about="")
        wait()


@contextmanager
def locked(league, how=in_another_process):
    is_held, is_over = Event(), Event()

    def hold():
        with closing(connection):
            how(league, lambda: (is_held.set(), is_over.wait()))

    with ThreadPoolExecutor(1) as thread:
        holding = thread.submit(hold)
        try:
            assert is_held.wait(30)
            yield
        finally:
            is_over.set()
    holding.result()
