"""A way back from a sweeping write: its rows are noted before and after, and can be put back."""

from league.services.undoing.noting import undoable
from league.services.undoing.reverting import undo

__all__ = ["undo", "undoable"]
