"""A season's warnings, beside reading its fixtures as a page would; and what an undo's notes cost."""

import tempfile
from pathlib import Path

from tests.processes import ROOT, Install


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        install = Install(Path(folder), PYTHONPATH=str(ROOT))
        install.output_of("migrate")
        for years in (1, 10):
            measure = f"from benchmarks._timed_checks import measure; measure({years})"
            print(install.output_of("shell", "-v0", "-c", measure), end="")


if __name__ == "__main__":
    main()
