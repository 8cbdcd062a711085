"""Real programs for tests and benchmarks to start: PostgreSQL, Redis, and Matador's own commands."""

import json
import os
import re
import select
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, TypeVar
from unittest import SkipTest

import yaml

T = TypeVar("T")

ROOT = Path(__file__).parent.parent


def program(name: str) -> str:
    debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if found := str(debians[-1]) if debians else shutil.which(name):
        return found
    raise SkipTest(f"{name} is not installed")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def eventually(check: Callable[[], T | None], seconds: float = 90) -> T:
    """The first true thing that `check` returns."""
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, f"still not so after {seconds} seconds"
        time.sleep(0.05)
    return found


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Process:
    """A program in a process group of its own, with its output in a file."""

    def __init__(self, *command: object, **options: Any) -> None:
        self.command, self.options = [str(word) for word in command], options
        self.log = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the process)
        self.start()

    def start(self) -> None:
        self.child = subprocess.Popen(
            self.command, stdout=self.log, stderr=subprocess.STDOUT, start_new_session=True, **self.options
        )

    @property
    def output(self) -> str:
        return os.pread(self.log.fileno(), 10**7, 0).decode(errors="replace")

    def says(self, pattern: str) -> re.Match[str]:
        def said() -> re.Match[str] | None:
            assert self.child.poll() is None, self.output
            return re.search(pattern, self.output)

        return eventually(said)

    def signal(self, number: int) -> None:
        os.killpg(self.child.pid, number)

    def kill(self) -> None:
        if self.child.poll() is None:
            self.signal(signal.SIGKILL)
            self.child.wait()


class Redis(Process):
    def __init__(self) -> None:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        super().__init__(program("redis-server"), "--bind", "127.0.0.1", "--port", self.port, "--save", "")

    def start(self) -> None:
        super().start()
        eventually(lambda: listens(self.port))


class Postgres:
    def __init__(self, *settings: str) -> None:
        self.settings = "".join(f" -c {setting}" for setting in settings)
        self.pg_ctl, self.port = program("pg_ctl"), free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.user = "postgres" if os.geteuid() == 0 else None  # it will not run as root
        self.folder = Path(tempfile.mkdtemp(prefix="matador-postgres-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.control("init", "-o", "--auth=trust --username=postgres --encoding=UTF8 --no-locale --no-sync")
        self.control("start")

    def control(self, action: str, *arguments: str) -> None:
        if action in ("start", "restart"):
            arguments += (
                "-o",
                f"-p {self.port} -k {self.folder} -h 127.0.0.1{self.settings}",
                "-l",
                f"{self.folder}/log",
            )
        command = [self.pg_ctl, action, "--wait", "-D", f"{self.folder}/data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def kill(self) -> None:
        self.control("stop", "-m", "immediate")
        shutil.rmtree(self.folder)


class SilentMailServer:
    """Takes every connection, and never says a word."""

    def __init__(self) -> None:
        self.socket = socket.create_server(("127.0.0.1", 0), backlog=100)
        self.url = f"smtp://127.0.0.1:{self.socket.getsockname()[1]}"

    def has_a_caller(self) -> bool:
        return bool(select.select([self.socket], [], [], 0)[0])

    def kill(self) -> None:
        self.socket.close()


class Install:
    """Matador in a data folder of its own, run as an operator runs it."""

    bin = Path(sys.executable).parent

    def __init__(self, folder: Path, **settings: str) -> None:
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "DJANGO_SETTINGS_MODULE")
        }
        self.folder, self.env = folder, inherited | {"MATADOR_DATA": str(folder / "data"), **settings}
        self.port = free_port()
        self.started: list[Process] = []

    def run(self, *arguments: object) -> "subprocess.CompletedProcess[str]":
        command = [str(self.bin / "matador"), *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=900
        )

    def output_of(self, *arguments: object) -> str:
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self, name: str, *arguments: object) -> Process:
        self.started.append(Process(self.bin / name, *arguments, env=self.env, cwd=self.folder))
        return self.started[-1]

    def serve(self, *arguments: str) -> Process:
        server = self.start("matador", "serve", "--port", self.port, *arguments)
        server.says("Matador is at")
        return server

    def compose_up(self, file: Path = ROOT / "docker-compose.yml") -> dict[str, Process]:
        """Run the very commands that a compose file names, with only the web address changed."""
        services = yaml.safe_load(file.read_text())["services"]
        commands = {
            name: shlex.split(service["command"].replace("0.0.0.0:8000", f"127.0.0.1:{self.port}"))
            for name, service in services.items()
            if "build" in service
        }
        self.output_of(*commands.pop("migrate")[1:])
        running = {name: self.start(*command) for name, command in commands.items()}
        eventually(lambda: listens(self.port) and self.get("/healthz")["status"] == "ok")
        return running

    def fetch(self, method: str, path: str, body: object = None, token: str = "") -> tuple[int, bytes]:
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            reply = connection.getresponse()
            return reply.status, reply.read()
        finally:
            connection.close()

    def call(self, method: str, path: str, body: object = None, token: str = "") -> tuple[int, Any]:
        """The status and the JSON of an API request."""
        status, content = self.fetch(method, path, body, token)
        return status, json.loads(content)

    def get(self, path: str, token: str = "") -> Any:
        status, body = self.call("GET", path, token=token)
        assert status == 200, body
        return body

    def kill(self) -> None:
        for process in self.started:
            process.kill()
