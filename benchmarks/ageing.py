"""What a card costs in a tenth season beside a first, and a sweep with cards waiting beside one with none."""

import tempfile
from pathlib import Path

from tests.processes import ROOT, Install


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        install = Install(Path(folder), PYTHONPATH=str(ROOT), MATADOR_RATE_LIMIT="0")
        install.output_of("migrate")
        print(
            install.output_of(
                "shell", "-v0", "-c", "from benchmarks._timed_ageing import measure; measure()"
            ),
            end="",
        )


if __name__ == "__main__":
    main()
