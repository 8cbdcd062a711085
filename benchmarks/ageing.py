"""What a card costs in a tenth season beside a first, and a sweep with cards waiting beside one with none."""

from benchmarks._installs import measure_inside

if __name__ == "__main__":
    measure_inside("_timed_ageing")
