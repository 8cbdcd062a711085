"""Checking and storing one row."""

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db.models import Model

from league.errors import InputProblem, Refused
from league.models import Player
from league.models.changes import Kind
from league.services import changes
from league.services.transaction import Actor


def check(row: Model) -> None:
    try:
        row.full_clean()
    except ValidationError as error:
        problems = [
            InputProblem(message, None if field == NON_FIELD_ERRORS else field, errors[0].code or "invalid")
            for field, errors in error.error_dict.items()
            for message in errors[0].messages
        ]
        raise Refused.for_all(problems) from error


def save(row: Model, *, by: Actor) -> None:
    """Check a row, store it, and record that it was added or which of its fields changed."""
    check(row)
    stored = type(row)._default_manager.filter(pk=row.pk).values().first()
    row.save()
    model, name = row._meta.model_name, {} if isinstance(row, Player) else {"name": row}
    if stored is None:
        changes.record(Kind(f"{model}.added"), row, by=by, **name)
        return
    editable = (field for field in row._meta.concrete_fields if field.editable)
    if fields := [field.name for field in editable if getattr(row, field.attname) != stored[field.attname]]:
        changes.record(Kind(f"{model}.changed"), row, fields=fields, by=by, **name)
