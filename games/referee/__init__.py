"""Judging a record: each hand by the referee for its kind, and the game as their sum."""
