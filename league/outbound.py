"""Posting to an address that a user chose. It cannot reach this server's own network, or take long."""

import ipaddress
import socket
from contextlib import closing, suppress
from threading import Timer
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import requests
import urllib3
from django.conf import settings
from django.utils.translation import gettext as _
from requests.adapters import HTTPAdapter
from requests_hardened.ip_filter import InvalidIPAddress, filter_host
from requests_hardened.ip_filter_adapter import IPFilterAdapter
from urllib3.connection import HTTPConnection, HTTPSConnection

SECONDS = 5.0


class Answer(NamedTuple):
    status: int | None
    error: str  # empty if it was taken. It never quotes the address, or the receiver


def post(url: str, body: bytes, headers: dict[str, str]) -> Answer:
    """Straight through an adapter, which follows no redirect, heeds no proxy and reads no body."""
    try:
        request = requests.Request("POST", url, headers, data=body).prepare()
        with closing(_adapter(str(request.url))) as adapter:
            timeout: Any = urllib3.Timeout(total=SECONDS)
            with adapter.send(request, stream=True, timeout=timeout) as response:
                return _answer(response.status_code)
    except InvalidIPAddress:
        return Answer(None, _private())
    except requests.Timeout:
        return Answer(None, _("It did not answer within %(seconds)d seconds.") % {"seconds": SECONDS})
    except requests.exceptions.SSLError:
        return Answer(None, _("Its certificate, or its encryption, could not be trusted."))
    except (OSError, ValueError, urllib3.exceptions.HTTPError):
        return Answer(None, _("It could not be reached, or did not finish its answer."))


def why_not(url: str) -> str:
    """What can be told of a well-formed address without looking up its name, which is done at each post."""
    parts = urlsplit(url)
    if parts.username is not None:
        return _("Leave out the user name and password. Each message is signed instead.")
    if (host := parts.hostname or "") in settings.WEBHOOK_HOSTS:
        return ""
    try:
        filter_host(
            str(ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)), 0, allow_loopback=False
        )
    except InvalidIPAddress:
        return _private()
    except (ValueError, OSError):
        pass
    return ""


def _private() -> str:
    return _("That address is on a private network. Only whoever runs this site can allow it.")


def _answer(status: int) -> Answer:
    if 200 <= status < 300:
        return Answer(status, "")
    if 300 <= status < 400:
        return Answer(status, _("It redirects, which is not followed. Give the final address."))
    return Answer(status, _("It answered with the status %(status)d.") % {"status": status})


def _adapter(url: str) -> HTTPAdapter:
    parts = urlsplit(url)
    is_allowed = parts.hostname in settings.WEBHOOK_HOSTS
    adapter = HTTPAdapter() if is_allowed else IPFilterAdapter(is_https_proto=parts.scheme == "https")
    adapter.poolmanager.pool_classes_by_scheme = {"http": _Pool, "https": _SecurePool}
    return adapter


class _Hurried(HTTPConnection):
    def getresponse(self) -> Any:
        """A timeout starts again with each byte, so a receiver that trickles is hung up on."""
        timer = Timer(float(self.timeout or SECONDS) + 0.1, _hang_up, [self.sock])
        timer.start()
        try:
            return super().getresponse()
        finally:
            timer.cancel()


def _hang_up(connected: socket.socket) -> None:
    with suppress(OSError):
        connected.shutdown(socket.SHUT_RDWR)


class _HurriedSecure(_Hurried, HTTPSConnection):
    pass


class _Pool(urllib3.HTTPConnectionPool):
    ConnectionCls = _Hurried


class _SecurePool(urllib3.HTTPSConnectionPool):
    ConnectionCls = _HurriedSecure
