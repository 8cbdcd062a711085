"""The cells of a season's workbook, read as the fields that they were written from."""

import json
from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import BooleanField, Field, JSONField, Model
from django.utils.translation import gettext as _

from league.queries.workbook_columns import plain_fields
from league.services.imports.preview import Preview
from league.sheets.problems import quoted
from league.sheets.seasons import Line


class BadLine(Exception):
    """The line cannot be used, and the preview says why."""


class Cells:
    def __init__(self, line: Line, preview: Preview) -> None:
        self.line, self._preview = line, preview

    def __getitem__(self, column: str) -> str:
        return self.line.cell(column)

    def refuse(self, column: str, message: str) -> BadLine:
        self._preview.refuse(self.line.place(column), message)
        return BadLine()

    def read(self, column: str, field: "Field[Any, Any]") -> Any:
        text = self[column]
        try:
            return field.clean(_typed(text, field), None)
        except ValidationError as error:
            reason = " ".join(error.messages)
        except (ValueError, OverflowError, RecursionError):
            reason = _("It is not as Matador wrote it.")
        missing = _("The %s is missing.") % column.replace("_", " ")
        raise self.refuse(column, f"{quoted(text)}: {reason}" if text else missing)

    def value(self, model: type[Model], name: str, column: str = "") -> Any:
        field = model._meta.get_field(name)
        assert isinstance(field, Field)
        return self.read(column or name, field)

    def values(self, model: type[Model], names: Iterable[str] = ()) -> dict[str, Any]:
        """These fields, or else all the plain ones. One with no column is left as it is."""
        found, is_bad = {}, False
        for name in names or [field.name for field in plain_fields(model)]:
            try:
                if name in self.line.columns:
                    found[name] = self.value(model, name)
            except BadLine:
                is_bad = True
        if is_bad:
            raise BadLine
        return found

    def check(self, row: Model) -> None:
        """The constraints between its own fields."""
        try:
            row.validate_constraints(exclude={f.name for f in row._meta.concrete_fields if f.is_relation})
        except ValidationError as error:
            raise self.refuse("", " ".join(error.messages)) from error


def _typed(text: str, field: "Field[Any, Any]") -> Any:
    if not text:
        return None if field.null else field.get_default()
    if isinstance(field, BooleanField):
        return {"yes": True, "no": False}.get(text.lower(), text)
    return json.loads(text) if isinstance(field, JSONField) else text.replace("\0", "")
