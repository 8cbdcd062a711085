"""Runs each benchmark in a process of its own, so that one's memory is not charged to the next.

A long one has an underscore before its name, and runs only when asked for, with the underscore or without.
"""

import pkgutil
import subprocess
import sys

import benchmarks


def main() -> int:
    found = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if module.name != "__main__"]
    for name in sys.argv[1:] or [name for name in found if not name.startswith("_")]:
        print(f"\n== {name}", flush=True)
        module = f"_{name}" if f"_{name}" in found else name
        if status := subprocess.call([sys.executable, "-m", f"benchmarks.{module}"]):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
