"""Webhook receivers, on loopback."""

import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from standardwebhooks.webhooks import Webhook


def with_status(status, **headers):
    def answer(handler):
        handler.send_response(status)
        for name, value in headers.items():
            handler.send_header(name, value)
        handler.end_headers()

    return answer


def for_ever(start, more):
    """An answer that goes on until the other end hangs up."""

    def answer(handler):
        handler.wfile.write(start)
        while not handler.server.is_closed:
            handler.wfile.write(more)
            time.sleep(0.02)

    return answer


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append((body, dict(self.headers)))
        with suppress(OSError):
            self.server.answer(self)

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.received, self.answer, self.is_closed = [], with_status(204), False
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/hook/path-secret"
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def verified(self, secret):
        """Each message, as the Standard Webhooks library reads it."""
        return [Webhook(secret).verify(body, headers) for body, headers in list(self.received)]

    def kill(self):
        self.is_closed = True
        self.shutdown()
        self.server_close()
