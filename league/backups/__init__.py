"""The whole install in one file, and back. Nothing here names a model: the migrations say what there is."""

from league.backups.copies import keep_copy
from league.backups.restoring import restore
from league.backups.saving import back_up

__all__ = ["back_up", "keep_copy", "restore"]
