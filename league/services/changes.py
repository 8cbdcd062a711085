"""Recording what a write did, and setting off whatever follows from it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from enum import Flag, auto
from typing import Any

from django.db.models import Model

from league import languages
from league.models import Change, Competition, Entry, Event, League, Player, Team
from league.models.changes import Kind
from league.queries import feed, team_news
from league.queries.played import voids_by_order
from league.queries.ratings import first_day
from league.services import background, standings
from league.services.transaction import Actor


class Due(Flag):
    BRACKETS = auto()
    TABLES = auto()
    RATINGS = auto()
    WEBHOOKS = auto()
    EMAILS = auto()
    ALL_RATINGS = auto()  # where the games that they rested on may be in no competition any more
    PLACINGS = BRACKETS | TABLES
    STANDINGS = BRACKETS | TABLES | RATINGS


# In the competitions that the change is about.
DERIVED = {
    Kind.RESULT_CONFIRMED: Due.STANDINGS,
    Kind.RESULT_REMOVED: Due.STANDINGS,
    Kind.RESULT_WITHDRAWN: Due.STANDINGS,
    Kind.IMPORT_STORED: Due.STANDINGS,
    Kind.FRIENDLY_ADDED: Due.ALL_RATINGS,
    Kind.FRIENDLY_DELETED: Due.ALL_RATINGS,
    Kind.UNDONE: Due.PLACINGS | Due.ALL_RATINGS,
    Kind.LEAGUE_CHANGED: Due.ALL_RATINGS,  # its time zone says which day a match is on
    Kind.SEASON_DELETED: Due.ALL_RATINGS,
    Kind.COMPETITION_DELETED: Due.ALL_RATINGS,
    Kind.COMPETITION_MERGED: Due.TABLES | Due.ALL_RATINGS,
    Kind.TEAM_MERGED: Due.TABLES | Due.ALL_RATINGS,
    Kind.FIXTURE_ADDED: Due.TABLES,
    Kind.FIXTURE_REMOVED: Due.TABLES | Due.ALL_RATINGS,
    Kind.FIXTURE_DATED: Due.STANDINGS,
    Kind.FIXTURE_SWAPPED: Due.TABLES,
    # A table's form guide is in the order of the matches' dates.
    Kind.FIXTURE_MOVED: Due.TABLES,
    Kind.FIXTURE_POSTPONED: Due.TABLES,
    Kind.SCHEDULE_PUBLISHED: Due.TABLES,
    Kind.SCHEDULE_MOVED: Due.TABLES,
    Kind.SCHEDULE_NEW_NIGHT: Due.TABLES,
    Kind.SCHEDULE_PUT_BACK: Due.TABLES,
    Kind.COMPETITION_ADDED: Due.TABLES,
    Kind.COMPETITION_CHANGED: Due.STANDINGS,
    Kind.ENTRY_ADDED: Due.TABLES,
    Kind.ENTRY_DELETED: Due.TABLES,
    Kind.ENTRY_WITHDRAWN: Due.STANDINGS,
    Kind.ENTRY_REINSTATED: Due.STANDINGS,
    Kind.PARTNER_REPLACED: Due.TABLES,
    Kind.POINTS_ADJUSTED: Due.TABLES,
    Kind.POINTS_TAKEN_BACK: Due.TABLES,
    Kind.PLACE_GIVEN: Due.TABLES,
    Kind.PLACE_TAKEN_BACK: Due.TABLES,
    Kind.ENTRANT_REPLACED: Due.PLACINGS,
    Kind.EVENT_CHANGED: Due.BRACKETS | Due.RATINGS,  # its day is that of its games
    Kind.GROUP_JOINED: Due.TABLES,
    Kind.GROUPS_UNDONE: Due.TABLES,
    Kind.EVENT_GROUPED: Due.TABLES,
    Kind.ROUND_CHANGED: Due.STANDINGS,
    Kind.ROUND_DRAWN: Due.PLACINGS,
    Kind.ROUND_PAIRED: Due.TABLES,
    Kind.ROUND_UNDONE: Due.PLACINGS,
    Kind.PLACES_SWAPPED: Due.TABLES,
    # Tables show names.
    Kind.TEAM_CHANGED: Due.TABLES,
    Kind.PLAYER_CHANGED: Due.TABLES,
    Kind.PLAYER_ERASED: Due.TABLES,
    Kind.PLAYER_MERGED: Due.TABLES | Due.ALL_RATINGS,
}
MAKES_DUE = {
    kind: DERIVED.get(kind, Due(0))
    | (Due.WEBHOOKS if kind in feed.PUBLIC else Due(0))
    | (Due.EMAILS if kind in team_news.KINDS else Due(0))
    for kind in Kind
}

# What a club's page shows, and no other public change tells of.
WITH_DETAILS = {"league", "season", "competition", "club", "team", "player"}
DETAILS = {"name", "address", "phone", "map_link", "club", "is_archived", "starts_on", "time_zone"}
CHANGE_DETAILS = {
    *(Kind.PLAYER_ERASED, Kind.PLAYER_MERGED, Kind.TEAM_MERGED, Kind.PARTNER_REPLACED),
    *(Kind.SEASON_ADDED, Kind.SEASON_CLOSED, Kind.SEASON_REOPENED, Kind.SEASON_DELETED),
}

# What a match night brings. These leave the ratings of earlier days as they were, or all of them.
REACH_ONE_DAY = {Kind.RESULT_CONFIRMED, Kind.RESULT_WITHDRAWN, Kind.FRIENDLY_ADDED}
REACH_NO_GAME = {Kind.FIXTURE_MOVED, Kind.FIXTURE_POSTPONED}


def record(kind: Kind, *about: Model, by: Actor, **data: Any) -> None:
    """Call this once the rows are stored. `data` fills in the kind's sentence."""
    record_all([describe(kind, *about, by=by, **data)], by=by)


def describe(kind: Kind, *about: Model, by: Actor, **data: Any) -> Change:
    """A change that is not yet recorded."""
    ids: dict[str, dict[int, None]] = defaultdict(dict)
    for row in about:
        ids[str(row._meta.model_name)][row.pk] = None
        ids["competition"] |= dict.fromkeys(_competitions_of(row))
    with languages.speaking_as(by.league):  # a round's name is stored as words, which anybody may read
        data = {name: _plain(value) for name, value in data.items()}
    return Change(
        league=by.league,
        kind=kind,
        about={model: list(its_ids) for model, its_ids in ids.items() if its_ids},
        data=data,
        player=next((row for row in about if isinstance(row, Player)), None),
        **by.signature,
    )


def record_all(changes: Sequence[Change], *, by: Actor) -> None:
    """A bracket follows at once, and so may refuse the write. The rest follows the commit."""
    Change.objects.bulk_create(changes, batch_size=2000)
    followed = [describe(Kind.DETAILS_CHANGED, by=by)] * any(map(_changes_details, changes))
    if (knockouts := _where(Due.BRACKETS, changes)) is not None and (
        ties := standings.advance_brackets(knockouts)
    ):
        followed.append(describe(Kind.TIES_CHANGED, *ties, by=by))
    told = [*changes, *Change.objects.bulk_create(followed)]
    if (tables := _where(Due.TABLES, changes)) is not None:
        standings.request_tables(tables)
    _follow_with_ratings(changes, by.league)
    background.request_deliveries(_causing(Due.WEBHOOKS, told))
    background.request_news(_causing(Due.EMAILS, told))


def _changes_details(change: Change) -> bool:
    subject = Kind(change.kind).subject
    shown = DETAILS - {"phone"} if subject == "player" else DETAILS
    is_shown = subject in WITH_DETAILS and not shown.isdisjoint(change.data.get("fields", ()))
    return is_shown or change.kind in CHANGE_DETAILS


def _causing(work: Due, changes: Sequence[Change]) -> list[Change]:
    return [change for change in changes if work in MAKES_DUE[Kind(change.kind)]]


def _where(work: Due, changes: Sequence[Change]) -> set[int] | None:
    """The competitions in which that work is due. None if it is not due at all."""
    causes = _causing(work, changes)
    return {pk for change in causes for pk in change.competition_ids} if causes else None


def _follow_with_ratings(changes: Sequence[Change], league: League) -> None:
    """To be safe, a change that is not known to spare the earlier games is taken to reach them all."""
    of_a_day = [change.about for change in changes if change.kind in REACH_ONE_DAY]
    others = [change for change in changes if change.kind in DERIVED.keys() - REACH_ONE_DAY]
    may_void = bool(others) and voids_by_order({pk for change in others for pk in change.competition_ids})
    if may_void or any(change.kind not in REACH_NO_GAME for change in others):
        standings.outdate_ratings(league, date.min)
    elif of_a_day:
        fixtures, games = ([pk for ids in of_a_day for pk in ids.get(of, ())] for of in ("fixture", "game"))
        standings.outdate_ratings(league, first_day(league, fixtures, games))
    if may_void or _where(Due.ALL_RATINGS, changes) is not None:
        standings.request_ratings(league, ())
    elif (rated := _where(Due.RATINGS, changes)) is not None:
        standings.request_ratings(league, rated)


def _competitions_of(row: Model) -> Iterable[int]:
    match row:
        case Competition() | Event():
            return [row.pk]
        case Team():
            entries = row.entries.filter(competition__season__is_closed=False)
        case Player():  # a pair goes by its players' names, in closed seasons too
            entries = Entry.objects.filter(team__members=row)
        case _:
            return filter(None, [getattr(row, "competition_id", None)])
    return entries.values_list("competition", flat=True)


def _plain(value: Any) -> Any:
    if isinstance(value, Model | Decimal):
        return str(value)
    return value.isoformat() if isinstance(value, date) else value
