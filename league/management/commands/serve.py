import signal
import sys
from argparse import ArgumentParser
from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.servers.basehttp import get_internal_wsgi_application
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from league import demo
from league.management import listening
from league.management.base import LeagueCommand
from league.management.dispatcher import Dispatcher
from league.services import people


class Channel(HTTPChannel):
    def handle_write(self) -> None:
        """Wait for a thread that is writing. Waitress would spin, keeping the GIL from that very thread."""
        with self.outbuf_lock:
            super().handle_write()


class Command(LeagueCommand):
    help = "Migrate, then serve Matador. With no REDIS_URL this one process does the background work too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add the league “demo”, if it is not there")
        parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1, this computer only")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port < 2**16:
            raise CommandError("--port must be from 0 to 65535.")
        if options["demo"]:
            self._say("Getting the demo league ready…")
            demo.prepare()
        if not settings.SITE_URL:
            # Listening everywhere, this computer is reached by names and addresses that it cannot know.
            settings.ALLOWED_HOSTS.append("*" if _is_everywhere(host) else host)
        try:
            sockets = listening.sockets_for(host, port)
        except (OSError, ValueError) as error:
            raise CommandError(f"Cannot listen on {host}:{port} ({error}). Try another --port.") from error
        connections = listening.make_room_for_connections()
        BaseWSGIServer.channel_class = Channel
        server = create_server(
            get_internal_wsgi_application(),
            sockets=sockets,
            ident="Matador",
            _dispatcher=Dispatcher(),
            connection_limit=connections,
            asyncore_use_poll=True,
            max_request_body_size=100 * 2**20,  # well past the forms' own limits, which say more
            clear_untrusted_proxy_headers=False,  # the settings decide whether a proxy is trusted
        )

        name = "127.0.0.1" if _is_everywhere(host) else f"[{host}]" if ":" in host else host
        address = settings.SITE_URL or f"http://{name}:{sockets[0].getsockname()[1]}"
        self._say(f"Matador is at {address}/")
        operator = people.operator()
        if self.stdout.isatty() or not operator.has_usable_password():  # otherwise it would lie in a log
            self._say(f"Sign in, once, with {address}{people.sign_in_path(operator)}")
        if connections < listening.MOST_CONNECTIONS:
            self._say(f"It takes {connections} connections at once. For more, raise the limit: ulimit -n.")
        self._say(f"Its data is in {settings.DATA_DIR}. Press Ctrl+C to stop.")
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        server.run()
        sys.exit(0)  # the threads have the due work, and the next start's sweep has what they leave

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _is_everywhere(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_unspecified
    return False
