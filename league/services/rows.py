"""Checking and storing one row."""

from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.db import models
from django.utils.translation import gettext as _

from league.errors import InputProblem, Refused
from league.models import Player
from league.services.changes import log
from league.services.transaction import Actor


def check(row: models.Model) -> None:
    try:
        row.full_clean()
    except ValidationError as error:
        problems = [
            InputProblem(message, None if field == NON_FIELD_ERRORS else field, errors[0].code or "invalid")
            for field, errors in error.error_dict.items()
            for message in errors[0].messages
        ]
        raise Refused.for_all(problems) from error


def save(row: models.Model, *, by: Actor) -> None:
    """Check a row, store it, and log what changed."""
    check(row)
    stored = type(row)._default_manager.filter(pk=row.pk).values().first()
    row.save()
    about = {"kind": row._meta.verbose_name, "name": row}
    if stored is None:
        summary = (
            _("Added to the league") if isinstance(row, Player) else _("Added the %(kind)s %(name)s") % about
        )
    else:
        fields = [
            f
            for f in row._meta.concrete_fields
            if f.editable and getattr(row, f.attname) != stored[f.attname]
        ]
        if not fields:
            return
        summary = _("Changed") if isinstance(row, Player) else _("Changed the %(kind)s %(name)s") % about
        summary += ": " + ", ".join(str(field.verbose_name) for field in fields)
    log(summary, by=by, player=row if isinstance(row, Player) else None)
