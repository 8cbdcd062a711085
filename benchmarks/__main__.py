"""Runs each benchmark in a process of its own, so that one's memory is not charged to the next."""

import pkgutil
import subprocess
import sys

import benchmarks


def main() -> int:
    found = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    for name in sys.argv[1:] or [name for name in found if not name.startswith("_")]:
        print(f"\n== {name}", flush=True)
        if status := subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
