"""The two ways to run Matador, for the benchmarks that compare them."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.processes import ROOT, Install, Postgres, Redis

# A nightly backup would begin a minute after the start.
USUAL = {"PYTHONPATH": str(ROOT), "MATADOR_RATE_LIMIT": "10000000", "MATADOR_BACKUPS_KEPT": "0"}


def installs(**settings: str) -> Iterator[tuple[str, Install, Callable[[], object]]]:
    """Each in turn, empty: its name, itself, and what starts it."""
    for is_full in (False, True):
        with ExitStack() as leaving:
            folder, own = Path(leaving.enter_context(TemporaryDirectory())), USUAL | settings
            if is_full:
                leaving.callback((postgres := Postgres()).kill)
                leaving.callback((redis := Redis()).kill)
                own |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
            leaving.callback((install := Install(folder, **own)).kill)
            if is_full:
                yield "The compose file's commands, on PostgreSQL", install, install.compose_up
            else:
                yield "matador serve, on SQLite", install, install.serve


def measure_inside(module: str, *runs: str) -> None:
    """Prints what the module's `measure` does in a new install on SQLite, given each of `runs` in turn."""
    with TemporaryDirectory() as folder:
        install = Install(Path(folder), PYTHONPATH=str(ROOT), MATADOR_RATE_LIMIT="0")
        install.output_of("migrate")
        for arguments in runs or [""]:
            code = f"from benchmarks.{module} import measure; measure({arguments})"
            print(install.output_of("shell", "-v0", "-c", code), end="")
