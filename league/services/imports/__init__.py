"""Importing a file: it is read, then planned against what the league has, and only then stored."""

from league.services.imports.choices import Choices, Kind
from league.services.imports.plan import Plan
from league.services.imports.steps import Contents, import_file, plan_import, read

__all__ = ["Choices", "Contents", "Kind", "Plan", "import_file", "plan_import", "read"]
