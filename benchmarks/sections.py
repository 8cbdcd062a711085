"""What a card in three sections costs beside a plain one, from sending it to reading its tables."""

from benchmarks._installs import measure_inside

if __name__ == "__main__":
    measure_inside("_timed_sections")
