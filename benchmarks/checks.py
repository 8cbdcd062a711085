"""A season's warnings, beside reading its fixtures as a page would; and what an undo's notes cost."""

from benchmarks._installs import measure_inside

if __name__ == "__main__":
    measure_inside("_timed_checks", "1", "10")
