"""Real programs for tests to start: PostgreSQL, Redis, and Matador's own commands."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

BIN = Path(sys.executable).parent


def program(name):
    debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return (debians and str(debians[-1])) or shutil.which(name) or pytest.skip(f"{name} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(check, seconds=40):
    """The first true thing that `check` returns."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, f"still not so after {seconds} seconds"
        time.sleep(0.05)
    return found


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Process:
    """A program in a process group of its own, with its output in a file."""

    def __init__(self, *command, **options):
        self.command, self.options = [str(word) for word in command], options
        self.log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        self.start()

    def start(self):
        self.child = subprocess.Popen(
            self.command, stdout=self.log, stderr=subprocess.STDOUT, start_new_session=True, **self.options
        )

    @property
    def output(self):
        return os.pread(self.log.fileno(), 10**7, 0).decode(errors="replace")

    def says(self, pattern):
        def said():
            assert self.child.poll() is None, self.output
            return re.search(pattern, self.output)

        return eventually(said)

    def signal(self, number):
        os.killpg(self.child.pid, number)

    def kill(self):
        if self.child.poll() is None:
            self.signal(signal.SIGKILL)
            self.child.wait()


class Redis(Process):
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        super().__init__(program("redis-server"), "--bind", "127.0.0.1", "--port", self.port, "--save", "")

    def start(self):
        super().start()
        eventually(lambda: listens(self.port))


class Postgres:
    def __init__(self):
        self.pg_ctl, self.port = program("pg_ctl"), free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        self.folder = Path(tempfile.mkdtemp(prefix="matador-postgres-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.control("init", "-o", "--auth=trust --username=postgres --encoding=UTF8 --no-locale --no-sync")
        self.control("start")

    def control(self, action, *arguments):
        if action in ("start", "restart"):
            arguments += ("-o", f"-p {self.port} -k {self.folder} -h 127.0.0.1", "-l", self.folder / "log")
        command = [self.pg_ctl, action, "--wait", "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def kill(self):
        self.control("stop", "-m", "immediate")
        shutil.rmtree(self.folder)


class Install:
    """Matador in a data folder of its own, run as an operator runs it."""

    def __init__(self, folder, **settings):
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
        }
        self.folder, self.env = folder, inherited | {"MATADOR_DATA": str(folder / "data"), **settings}
        self.started = []

    def run(self, *arguments):
        command = [BIN / "matador", *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=120
        )

    def output_of(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self, name, *arguments):
        self.started.append(Process(BIN / name, *arguments, env=self.env, cwd=self.folder))
        return self.started[-1]

    def serve(self, *arguments):
        server = self.start("matador", "serve", "--port", free_port(), *arguments)
        self.address = server.says(r"Matador is at (\S+)/")[1]
        return server

    def call(self, method, path, body=None, token=None):
        """The status and the JSON of an API request."""
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        request = Request(self.address + path, body and json.dumps(body).encode(), headers, method=method)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=20) as response:
                return response.status, json.load(response)
        except HTTPError as error:
            return error.code, json.load(error)

    def get(self, path):
        status, body = self.call("GET", path)
        assert status == 200, body
        return body

    def kill(self):
        for process in self.started:
            process.kill()
