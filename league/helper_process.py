"""A process that calls one function for this one, and never outlives it.

The standard library's pools either wait at exit for the call in hand, or wait for ever if it is killed.
"""

import os
import signal
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any, Self

import django
from django.utils.module_loading import import_string


class HelperProcess:
    def __init__(self, function: str) -> None:
        """By its dotted path, as it can be imported only once Django is set up."""
        context = get_context("spawn")
        self._pipe, self._its_end = context.Pipe()
        self._process = context.Process(target=_serve, args=[function, self._its_end], daemon=True)

    def __enter__(self) -> Self:
        with self._its_end:
            self._process.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._pipe.close()
        self._process.join()

    def call(self, argument: object) -> Any:
        """Raises EOFError or OSError if the process has died."""
        self._pipe.send(argument)
        return self._pipe.recv()


def _serve(function: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    Thread(target=_die_with_the_parent, daemon=True).start()
    django.setup()
    call = import_string(function)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(call(pipe.recv()))


def _die_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
