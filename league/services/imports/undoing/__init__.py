"""Undoing an import: what it added goes, and what it changed returns. Later work is listed, and left."""

from league.services.imports.undoing.journal import Journal
from league.services.imports.undoing.service import check_undoable, undo_import

__all__ = ["Journal", "check_undoable", "undo_import"]
