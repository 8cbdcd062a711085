import os
import resource
import socket
from contextlib import ExitStack

import pytest

from league.management import listening
from tests.processes import Install, Process


@pytest.fixture
def install(tmp_path, started):
    return started(Install(tmp_path))


@pytest.mark.parametrize(("system", "reuses"), [("posix", True), ("nt", False)])
def test_on_windows_a_port_is_not_bound_in_the_way_that_shares_it(monkeypatch, system, reuses):
    with monkeypatch.context() as pretending:
        pretending.setattr(os, "name", system)
        (bound,) = listening.sockets_for("127.0.0.1", 0)
    with bound:
        assert bool(bound.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


@pytest.mark.parametrize(
    ("soft", "hard", "connections", "soft_after"),
    [
        (256, resource.RLIM_INFINITY, 500, 1100),
        (256, 512, 206, 512),
        (256, 256, 78, 256),
        (9999, 9999, 500, 9999),
    ],
)
def test_there_are_as_many_connections_as_there_are_files_for(
    monkeypatch, soft, hard, connections, soft_after
):
    limits = [(soft, hard)]
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", lambda _, new: limits.append(new))
    assert (listening.make_room_for_connections(), limits[-1]) == (connections, (soft_after, hard))


@pytest.mark.slow
def test_a_second_serve_on_the_same_port_is_refused(install):
    install.serve()
    second = install.run("serve", "--port", install.port)
    assert (second.returncode, "Try another --port" in second.stderr) == (1, True)
    assert install.get("/healthz")["database"] == "ok"


@pytest.mark.slow
@pytest.mark.parametrize("limit", ["-Sn", "-n"], ids=["as on macOS", "that cannot be raised"])
def test_a_crowd_does_not_use_up_a_limit_of_256_files(install, started, limit):
    command = f'ulimit {limit} 256 && exec "$0" serve --port {install.port}'
    server = started(Process("sh", "-c", command, install.bin / "matador", env=install.env))
    server.says("Ctrl")
    with ExitStack() as crowd:
        address = ("127.0.0.1", install.port)
        visitors = [crowd.enter_context(socket.create_connection(address, timeout=60)) for _ in range(300)]
        if limit == "-Sn":
            assert install.get("/healthz")["database"] == "ok"
        else:
            server.says("reached the connection limit")
        visitors[0].sendall(b"GET / HTTP/1.0\r\nHost: localhost\r\n\r\n")
        assert b"200 OK" in visitors[0].recv(100)
    assert install.get("/healthz")["database"] == "ok"
    assert "Too many open files" not in server.output
    assert ("78 connections at once" in server.output) == (limit == "-n")
