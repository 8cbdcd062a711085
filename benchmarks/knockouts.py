"""A knockout of 256 with two lives, beside a plain one: its draw, and a result in it."""

from benchmarks._installs import measure_inside

if __name__ == "__main__":
    measure_inside("_timed_knockouts")
