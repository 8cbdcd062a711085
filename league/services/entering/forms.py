"""Opening, closing and removing an entry form."""

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import EntryForm
from league.models.changes import Kind
from league.services import changes
from league.services.rows import save
from league.services.transaction import Actor, check_open, write


@write()
def save_entry_form(*, form: EntryForm, by: Actor) -> None:
    """A lower limit takes nobody out."""
    check_open(form.season)
    if form.pk and {"season", "event"} & {field.name for field in form.edited_fields()}:
        raise Refused(_("An entry form cannot move to another event or season."), field="event")
    save(form, by=by)


@write()
def remove_entry_form(*, form: EntryForm, by: Actor) -> None:
    """With its requests, in a closed season too. Whoever was accepted stays in."""
    changes.record(Kind.ENTRY_FORM_DELETED, form, name=form, by=by)
    EntryForm.objects.filter(pk=form.pk).delete()
