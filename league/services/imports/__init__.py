"""Importing a file: it is read, then planned against what the league has, and only then stored."""

from league.services.imports.choices import Choices, FileKind
from league.services.imports.plan import Plan
from league.services.imports.preview import Preview
from league.services.imports.steps import Contents, import_file, plan_import, read
from league.services.imports.undoing import undo_import
from league.services.imports.uploads import (
    confirm,
    forget_old_uploads,
    import_at_once,
    receive,
    reconsider,
    start_undoing,
    uploads_of,
    work_out_undoing,
    work_out_upload,
)

__all__ = [
    "Choices",
    "Contents",
    "FileKind",
    "Plan",
    "Preview",
    "confirm",
    "forget_old_uploads",
    "import_at_once",
    "import_file",
    "plan_import",
    "read",
    "receive",
    "reconsider",
    "start_undoing",
    "undo_import",
    "uploads_of",
    "work_out_undoing",
    "work_out_upload",
]
