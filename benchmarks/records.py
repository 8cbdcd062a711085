"""Stored records beside refereeing them, and the largest bodies beside parsing them."""

import tempfile
from pathlib import Path

from tests.processes import ROOT, Install


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        install = Install(Path(folder), PYTHONPATH=str(ROOT), MATADOR_RATE_LIMIT="0")
        install.output_of("migrate")
        measure = "from benchmarks._timed_records import measure; measure()"
        print(install.output_of("shell", "-v0", "-c", measure), end="")


if __name__ == "__main__":
    main()
