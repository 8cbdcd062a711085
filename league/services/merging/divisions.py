"""Merging a division into another, as when a file called it by another name."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.errors import Refused
from league.models import Competition, Entry
from league.models.changes import Kind
from league.queries.losses import counted
from league.services import changes
from league.services.competitions import check_kinds
from league.services.discarding import discard_competitions
from league.services.merging.entries import drop_twins, fold
from league.services.transaction import Actor, check_open, write
from league.services.undoable import undoable


@write()
def merge_divisions(*, keep: Competition, duplicate: Competition, by: Actor) -> list[str]:
    """Returns what that did, in sentences."""
    _check(keep, duplicate)
    incoming = set(duplicate.fixtures.values_list("pk", flat=True))
    matches, own = duplicate.fixtures.exclude(away=None).count(), {e.team_id: e for e in keep.entries.all()}
    joining = duplicate.entries.exclude(team__in=own).count()
    with undoable(keep.season_id, by=by):
        _share_weeks(keep, duplicate)
        duplicate.fixtures.update(competition=keep)
        said = [
            line
            for entry in duplicate.entries.filter(team__in=own)
            for line in fold(entry, own[entry.team_id], by)
        ]
        duplicate.entries.update(competition=keep)
        Entry.objects.filter(came_from=duplicate).update(came_from=keep)
        said += drop_twins(keep, incoming, by)
        duplicate.spellings.update(competition=keep)
        keep.spellings.create(league=by.league, name=duplicate.name)
        discard_competitions(Competition.objects.filter(pk=duplicate.pk), by)
        changes.record(Kind.COMPETITION_MERGED, keep, name=keep, other=duplicate, by=by)
    if keep.card != duplicate.card:
        said.append(_("The two have different cards. Results that are in already stay as they are."))
    about = {"keep": keep, "other": duplicate}
    return [
        _("%(other)s becomes part of %(keep)s, and is scored by its rules.") % about,
        *counted(
            (joining, ngettext("%d team joins it.", "%d teams join it.", joining)),
            (
                matches,
                ngettext(
                    "%d match follows, with any result.", "%d matches follow, with any results.", matches
                ),
            ),
        ),
        *said,
    ]


def _check(keep: Competition, duplicate: Competition) -> None:
    check_open(keep.season)
    if keep == duplicate or keep.season_id != duplicate.season_id:
        raise Refused(_("Choose another division of the same season."), field="duplicate")
    if hasattr(keep, "event") or hasattr(duplicate, "event") or keep.format != duplicate.format:
        raise Refused(_("Only divisions that are played the same way can be merged."), field="duplicate")
    check_kinds(keep, [entry.team for entry in duplicate.entries.select_related("team")])


def _share_weeks(keep: Competition, duplicate: Competition) -> None:
    """A match keeps its own date, whatever the night of the week that it joins."""
    weeks = {week.number: week for week in keep.rounds.all()}
    for week in duplicate.rounds.filter(number__in=weeks):
        week.fixtures.update(round=weeks[week.number])
    duplicate.rounds.exclude(number__in=weeks).update(competition=keep)
