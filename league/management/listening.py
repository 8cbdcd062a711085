"""What `serve` needs from the operating system: a port of its own, and a file for each connection."""

import socket
import sys
from contextlib import ExitStack, suppress
from typing import Any

from waitress.adjustments import Adjustments

MOST_CONNECTIONS = 500  # Windows can wait on 512 sockets
FILES_EACH = 2  # its socket, and a large request or reply kept on disk
OTHER_FILES = 100  # mostly the threads' connections to the database


def sockets_for(host: str, port: int) -> list[socket.socket]:
    """Waitress would bind them with SO_REUSEADDR, which on Windows takes a port that is in use."""
    addresses: list[Any] = Adjustments(host=host, port=port).listen
    with ExitStack() as opened:
        sockets = [
            opened.enter_context(socket.create_server(address, family=family))
            for family, _type, _protocol, address in addresses
        ]
        opened.pop_all()
    return sockets


def make_room_for_connections() -> int:
    """How many fit, once the process has asked for enough open files. macOS starts it with 256."""
    files = _allow_files(OTHER_FILES + FILES_EACH * MOST_CONNECTIONS)
    return max(10, (files - OTHER_FILES) // FILES_EACH)


def _allow_files(wanted: int) -> int:
    if sys.platform == "win32":
        return wanted
    import resource

    def within(limit: int) -> int:
        return wanted if limit == resource.RLIM_INFINITY else min(wanted, limit)

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if within(soft) < within(hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (within(hard), hard))
    return within(resource.getrlimit(resource.RLIMIT_NOFILE)[0])
