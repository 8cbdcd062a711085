"""Stored records beside refereeing them, and the largest bodies beside parsing them."""

from benchmarks._installs import measure_inside

if __name__ == "__main__":
    measure_inside("_timed_records")
