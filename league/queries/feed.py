"""The changes that anybody may hear of, for the feed and for webhooks.

Each is recorded under its league's lock, so their ids rise in the order in which they were committed.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from league.models import Change, Competition, Entry, Fixture, League, Notice
from league.models.changes import Kind


class Topic(NamedTuple):
    name: StrOrPromise
    kinds: dict[Kind, StrOrPromise]


def _as_logged(*kinds: Kind) -> dict[Kind, StrOrPromise]:
    return {kind: kind.label for kind in kinds}


# Each kind with its public sentence, which alone decides what is shown of its data. None has a typed reason.
TOPICS = {
    "results": Topic(
        _("Results"),
        {
            Kind.RESULT_CONFIRMED: "%(match)s: %(result)s",
            Kind.RESULT_REMOVED: "%(match)s: %(result)s",
            Kind.IMPORT_STORED: _("A spreadsheet was imported into %(season)s"),
            Kind.UNDONE: _("An earlier change was undone"),
        },
    ),
    "matches": Topic(
        _("Matches that are moved, added or called off"),
        {
            **_as_logged(Kind.FIXTURE_MOVED, Kind.FIXTURE_POSTPONED, Kind.FIXTURE_DATED, Kind.FIXTURE_ADDED),
            Kind.FIXTURE_SWAPPED: _("Home and away were swapped: %(match)s"),
            Kind.FIXTURE_REMOVED: _("A match was removed from %(competition)s"),
            **_as_logged(Kind.SCHEDULE_PUBLISHED, Kind.SCHEDULE_MOVED, Kind.SCHEDULE_PUT_BACK),
            Kind.SCHEDULE_NEW_NIGHT: _("Moved %(count)d matches to a new night or time"),
            Kind.SCHEDULE_NEW_VENUE: _("Moved %(count)d matches to a new pub"),
            **_as_logged(Kind.ENTRY_WITHDRAWN, Kind.ENTRY_REINSTATED, Kind.ENTRY_TOOK_THE_BYE),
            Kind.ENTRY_TOOK_OVER: _("%(team)s took over another team's matches"),
            **_as_logged(Kind.COMPETITION_DELETED),
        },
    ),
    "draws": Topic(
        _("Cups' draws and dates"),
        {
            **_as_logged(Kind.ROUND_DRAWN, Kind.ROUND_PAIRED, Kind.ROUND_UNDONE, Kind.ROUND_CHANGED),
            Kind.PLACES_SWAPPED: _("%(event)s, %(round)s: two entrants changed places"),
            Kind.GROUP_JOINED: _("An entrant joined %(group)s"),
            Kind.ENTRANT_REPLACED: _("%(event)s: an entrant was replaced"),
            **_as_logged(Kind.EVENT_GROUPED, Kind.GROUPS_UNDONE, Kind.EVENT_CHANGED),
            **_as_logged(Kind.EVENT_FINISHED, Kind.EVENT_REOPENED),
        },
    ),
    "tables": Topic(
        _("Tables, and the names in them"),
        {Kind.TABLE_REBUILT: _("%(table)s: the table is up to date"), **_as_logged(Kind.DETAILS_CHANGED)},
    ),
    "notices": Topic(
        _("Notices and the rule book"),
        {
            Kind.NOTICE_ADDED: _("A new notice: %(notice)s"),
            Kind.NOTICE_CHANGED: _("A notice was changed: %(notice)s"),
            Kind.NOTICE_DELETED: _("A notice was taken down"),
            **_as_logged(Kind.RULE_BOOK_CHANGED),
        },
    ),
}
PUBLIC = {kind.value: sentence for topic in TOPICS.values() for kind, sentence in topic.kinds.items()}
# These words are looked up, by the model of the change's first such row, and never taken from its data.
AS_IT_IS_NOW = {"match": "fixture", "team": "entry", "table": "competition", "notice": "notice"}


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
    return Change.with_what_followed.filter(league=league, kind__in=PUBLIC).order_by("id")


def latest_id(league: League) -> int:
    return public_changes(league).values_list("pk", flat=True).last() or 0


def items_of(changes: Sequence[Change]) -> list[Item]:
    """Sides, results and notices are as they are now, so nothing is left of one that has been put right."""
    tables: list[QuerySet[Any]] = [
        Fixture.objects.for_listing(),
        Entry.objects.only("name"),
        Competition.objects.only("name"),
        Notice.objects.only("title"),
    ]
    rows = {
        model: table.in_bulk([pk for change in changes for pk in change.ids_of(model)[:1]])
        for model, table in zip(AS_IT_IS_NOW.values(), tables, strict=True)
    }
    return [_item(change, rows) for change in changes]


def _item(change: Change, rows: Mapping[str, Mapping[int, Any]]) -> Item:
    first = {model: next(iter(change.ids_of(model)), 0) for model in rows}
    now = {word: rows[model].get(first[model], _("(since removed)")) for word, model in AS_IT_IS_NOW.items()}
    now["result"] = getattr(now["match"], "result", None) or _("no result")
    return Item(
        change.pk,
        change.kind,
        change.created_at,
        str(PUBLIC[change.kind]) % (change.words | now),
        change.fixture_id,
        change.ids_of("fixture"),
        change.competition_ids,
        first["notice"] or None,
    )
