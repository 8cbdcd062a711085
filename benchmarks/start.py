"""CPU time from `matador serve --demo` to its first page, beside a start that replays every migration.

`python -m benchmarks.start FOLDER` measures another checkout too, such as an earlier release.
"""

import os
import resource
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.processes import Install

RUNS = 3

# What `serve` does where a database is not new.
REPLAYING = """
from django.core.management import call_command
call_command("migrate", verbosity=0)
call_command("serve", "--demo", "--port", {port})
"""


def main() -> None:
    found: dict[str, list[float]] = {}
    for _ in range(RUNS):
        for title, seconds in _each_way(sys.argv[1:]).items():
            found.setdefault(title, []).append(seconds)
    baseline = median(next(iter(found.values())))
    print(f"{f'The middle of {RUNS} runs':<48}{'CPU':>8}{'ratio':>8}")
    for title, runs in found.items():
        print(f"{title:<48}{median(runs):>6.1f} s{median(runs) / baseline:>8.2f}")


def _each_way(checkouts: list[str]) -> dict[str, float]:
    found = {}
    for checkout in checkouts:
        with TemporaryDirectory() as folder:
            found[f"a new install of {checkout}"] = _cpu(
                _serve, folder, PYTHONPATH=os.path.realpath(checkout)
            )
    with TemporaryDirectory() as folder:
        found["a new install, replaying the migrations"] = _cpu(_serve_replaying, folder)
    with TemporaryDirectory() as folder:
        found["a new install"] = _cpu(_serve, folder)
        found["starting it again"] = _cpu(_serve, folder)
    return found


def _serve(install: Install) -> None:
    install.serve("--demo")


def _serve_replaying(install: Install) -> None:
    install.start("matador", "shell", "-v0", "-c", REPLAYING.format(port=install.port)).says("Matador is at")


def _cpu(start: Callable[[Install], None], folder: str, **settings: str) -> float:
    install, before = Install(Path(folder), REDIS_URL="", **settings), _used_by_children()
    try:
        start(install)
        status, page = install.fetch("GET", "/leagues/demo/")
        assert status == 200
        assert b"Division 1" in page
    finally:
        install.kill()
    return _used_by_children() - before


def _used_by_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


if __name__ == "__main__":
    main()
