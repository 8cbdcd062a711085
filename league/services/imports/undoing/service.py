"""The steps of undoing an import, in their order."""

from django.utils.translation import gettext as _

from league import languages
from league.errors import Refused
from league.models import Change, Competition, Season, Undo, Upload
from league.models.changes import Kind
from league.services import changes
from league.services.imports.undoing.kept import KeptJournal
from league.services.imports.undoing.left_alone import LeftAlone
from league.services.imports.undoing.matches import Matches
from league.services.imports.undoing.rows import Rows
from league.services.transaction import Actor, check_open, write


def check_undoable(change: Change | None) -> Undo:
    if change is None or (kept := Undo.objects.in_time().filter(pk=change.pk).first()) is None:
        raise Refused(_("This cannot be undone here, or has been undone already."), code="no_undo")
    for season in Season.objects.filter(pk__in=list(kept.seasons)):
        check_open(season)
    return kept


@write()
def undo_import(*, change: Change, by: Actor) -> list[str]:
    """Returns what that did, in sentences."""
    kept = check_undoable(change)
    left = _undo(KeptJournal(kept), by)
    kept.delete()
    Upload.objects.filter(change=change).update(is_undone=True, left_alone=left)
    by.league.column_choices.filter(upload__change=change).delete()
    competitions = Competition.objects.filter(season__in=list(kept.seasons))
    with languages.speaking_as(by.league):  # it is stored as words, which any secretary may read
        what = change.sentence
    changes.record(Kind.UNDONE, *competitions, what=what, by=by)

    said = [_("What the import added goes, and what it changed is put back.")]
    if by.league.changes.filter(kind=Kind.IMPORT_STORED, pk__gt=change.pk, undo__isnull=False).exists():
        said.append(_("Rows that a later file only repeated go too: send it again to have them back."))
    if left:
        said.append(_("These are left as they are:"))
    return [" ".join(said), *left]


def _undo(journal: KeptJournal, by: Actor) -> list[str]:
    left = LeftAlone()
    matches = Matches(journal, left, by)
    rows = Rows(journal, left, matches.overtaken)

    blocked = rows.put_back(journal.deleted)
    matches.keep_replacements_of(blocked)
    matches.wind_back_cards()
    blocked += rows.put_back(journal.altered)

    matches.remove_added()
    rows.remove_added()
    for note in rows.put_back(blocked):  # A name or a place that one needs may be free by now.
        left.not_put_back(note)
    matches.bring_back_revisions()
    journal.withdraw_from_later_ones()
    return left.sentences()
