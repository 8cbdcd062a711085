"""The changes that anybody may hear of, for the feed and for webhooks.

Each is recorded under its league's lock, so their ids rise in the order in which they were committed.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from league.models import Change, Competition, League, Notice
from league.models.changes import Kind


class Topic(NamedTuple):
    name: StrOrPromise
    kinds: dict[Kind, StrOrPromise]


# Each kind with its public sentence, which alone decides what is shown of its data. None has a typed reason.
TOPICS = {
    "results": Topic(
        _("Results"),
        {
            Kind.RESULT_CONFIRMED: "%(match)s: %(result)s",
            Kind.RESULT_REMOVED: _("%(match)s has no result now"),
            Kind.IMPORT_STORED: _("A spreadsheet was imported into %(season)s"),
            Kind.UNDONE: _("An earlier change was undone"),
        },
    ),
    "matches": Topic(
        _("Matches that are moved, added or called off"),
        {
            kind: kind.label
            for kind in (
                *(Kind.FIXTURE_MOVED, Kind.FIXTURE_POSTPONED, Kind.FIXTURE_SWAPPED, Kind.FIXTURE_DATED),
                *(Kind.FIXTURE_ADDED, Kind.FIXTURE_REMOVED),
                *(
                    Kind.SCHEDULE_PUBLISHED,
                    Kind.SCHEDULE_MOVED,
                    Kind.SCHEDULE_NEW_NIGHT,
                    Kind.SCHEDULE_PUT_BACK,
                ),
                *(Kind.ENTRY_WITHDRAWN, Kind.ENTRY_REINSTATED, Kind.ENTRY_TOOK_OVER, Kind.ENTRY_TOOK_THE_BYE),
                Kind.COMPETITION_DELETED,
            )
        },
    ),
    "draws": Topic(
        _("Cups' draws and dates"),
        {
            kind: kind.label
            for kind in (
                *(
                    Kind.ROUND_DRAWN,
                    Kind.ROUND_PAIRED,
                    Kind.ROUND_UNDONE,
                    Kind.ROUND_CHANGED,
                    Kind.PLACES_SWAPPED,
                ),
                *(Kind.EVENT_GROUPED, Kind.GROUP_JOINED, Kind.GROUPS_UNDONE, Kind.ENTRANT_REPLACED),
                *(Kind.EVENT_CHANGED, Kind.EVENT_FINISHED, Kind.EVENT_REOPENED),
            )
        },
    ),
    "tables": Topic(_("Tables"), {Kind.TABLE_REBUILT: _("%(table)s: the table is up to date")}),
    "notices": Topic(
        _("Notices and the rule book"),
        {
            Kind.NOTICE_ADDED: _("A new notice: %(notice)s"),
            Kind.NOTICE_CHANGED: _("A notice was changed: %(notice)s"),
            Kind.NOTICE_DELETED: _("A notice was taken down"),
            Kind.RULE_BOOK_CHANGED: Kind.RULE_BOOK_CHANGED.label,
        },
    ),
}
PUBLIC = {kind.value: sentence for topic in TOPICS.values() for kind, sentence in topic.kinds.items()}
GONE = _("(since removed)")


class Item(NamedTuple):
    id: int
    kind: str
    created_at: datetime
    summary: str
    fixture: int | None
    fixtures: list[int]
    competitions: list[int]
    notice: int | None


def public_changes(league: League) -> QuerySet[Change]:
    return Change.with_tables.filter(league=league, kind__in=PUBLIC).order_by("id")


def latest_id(league: League) -> int:
    return public_changes(league).values_list("pk", flat=True).last() or 0


def items_of(changes: Sequence[Change]) -> list[Item]:
    """A notice goes by the heading that it has now, so nothing is left of one that has been taken down."""
    notices = Notice.objects.filter(pk__in=[pk for change in changes for pk in change.ids_of("notice")])
    tables = Competition.objects.filter(
        pk__in=[change.competition_ids[0] for change in changes if change.kind == Kind.TABLE_REBUILT]
    )
    headings, names = dict(notices.values_list("pk", "title")), dict(tables.values_list("pk", "name"))
    items = []
    for change in changes:
        notice, table = (next(iter(change.ids_of(model)), None) for model in ("notice", "competition"))
        now = {"notice": headings.get(notice or 0, GONE), "table": names.get(table or 0, GONE)}
        items.append(
            Item(
                change.pk,
                change.kind,
                change.created_at,
                str(PUBLIC[change.kind]) % (change.words | now),
                change.fixture_id,
                change.ids_of("fixture"),
                change.competition_ids,
                notice,
            )
        )
    return items
