"""`matador import` from its start to its finished tables, beside `matador table`, which stores nothing."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, islice, permutations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from league.sheets.limits import MAX_ROWS

MATADOR = str(Path(sys.executable).with_name("matador"))
TEAMS = 20  # in a division


def main() -> None:
    print(f"{'':<44}{'CPU':>8}{'clock':>9}{'memory':>10}")
    seconds = []
    for size in (5_000, 50_000):
        with TemporaryDirectory() as folder:
            load = ["import", _file(folder, size), "--league", "bench"]
            _run(folder, ["migrate"], "making the empty database")
            _run(folder, ["table", load[1]], f"{size:,} results: tables only")
            seconds.append(_run(folder, load, f"{size:,} results: import"))
            _run(folder, load, f"{size:,} results: import again")
    with TemporaryDirectory() as folder:
        too_long = ["import", _file(folder, MAX_ROWS + 1), "--league", "bench"]
        _run(folder, ["import", "--help"], "starting up")
        _run(folder, too_long, f"refusing {MAX_ROWS + 1:,} rows", status=1)
    print(f"Ten times the results take {seconds[1] / seconds[0]:.1f} times as long.")


def _file(folder: str, size: int) -> str:
    path = Path(folder, "results.csv")
    path.write_text(results_file(size))
    return str(path)


def results_file(size: int) -> str:
    return "division,week,date,home,away,home_score,away_score\n" + "".join(islice(_lines(Random(1)), size))


def _lines(rng: Random) -> Iterator[str]:
    for division in count(1):
        for match, (home, away) in enumerate(permutations(range(TEAMS), 2)):
            week, won = match // (TEAMS // 2), rng.randint(0, 9)
            night = date(2025, 9, 4) + timedelta(weeks=week)
            sides = f"Team {division}-{home},Team {division}-{away}"
            yield f"Division {division},{week + 1},{night},{sides},{won},{9 - won}\n"


def _run(folder: str, arguments: list[str], title: str, status: int = 0) -> float:
    settings = os.environ | {"MATADOR_DATA": folder, "DATABASE_URL": "", "REDIS_URL": ""}
    start, quiet = time.monotonic(), subprocess.DEVNULL
    with subprocess.Popen([MATADOR, *arguments], env=settings, stdout=quiet, stderr=quiet) as child:
        _, ending, used = os.wait4(child.pid, 0)
    assert os.waitstatus_to_exitcode(ending) == status, title
    seconds, megabytes = (
        used.ru_utime + used.ru_stime,
        used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
    )
    print(f"{title:<44}{seconds:>6.1f} s{time.monotonic() - start:>7.1f} s{megabytes:>7.0f} MB", flush=True)
    return seconds


if __name__ == "__main__":
    main()
