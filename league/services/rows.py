"""Checking and storing one row."""

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _

from league.errors import InputProblem, Refused
from league.models import Fixture, Player
from league.models.changes import Kind
from league.models.editing import Editable
from league.models.fields import REASON_LENGTH
from league.services import changes, files
from league.services.arguments import catch_up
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


def check_reason(reason: str) -> None:
    if len(reason) > REASON_LENGTH:
        raise Refused(_("Keep the reason to %(most)d characters.") % {"most": REASON_LENGTH}, field="reason")


def reloaded(fixture: Fixture) -> Fixture:
    """As it is now that the league is locked."""
    if (stored := Fixture.objects.in_full().filter(pk=fixture.pk).first()) is None:
        raise Refused(_("That match has just been removed."), code="not_found")
    return stored


def save(row: Editable, *, by: Actor) -> None:
    """Check a row, store it, and record that it was added or which of its fields changed."""
    catch_up(row)
    check(row)
    model, name = row._meta.model_name, {} if isinstance(row, Player) else {"name": row}
    is_new, edited = row._state.adding, [field.name for field in row.edited_fields() if field.editable]
    with files.following(row, by.league):
        row.save()
    if is_new:
        changes.record(Kind(f"{model}.added"), row, by=by, **name)
    elif edited:
        changes.record(Kind(f"{model}.changed"), row, fields=edited, by=by, **name)
