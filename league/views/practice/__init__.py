"""The practice table and the replay, which share one board."""
