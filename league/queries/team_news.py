"""What some changes mean for the teams in them, for an email or for a group chat.

Where it can, a change says only which matches to look at, and the words are of how those stand now.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.dates import written_date
from league.models import Change, Entry, Event, Fixture, League, Result
from league.models.changes import Kind
from league.models.cups import IN_ONE_ROOM
from league.models.fixtures import FixtureQuerySet, played_by
from league.models.results import Status
from league.queries import reminders
from league.queries.proposals import if_it_stands

CARDS = {
    *(Kind.RESULT_SENT, Kind.RESULT_DISPUTED, Kind.RESULT_CONFIRMED),
    *(Kind.RESULT_WITHDRAWN, Kind.RESULT_REMOVED),
}
DATES = {Kind.DATE_PROPOSED, Kind.DATE_DECLINED, Kind.DATE_DROPPED}
MOVES = {
    *(Kind.FIXTURE_ADDED, Kind.FIXTURE_MOVED, Kind.FIXTURE_POSTPONED, Kind.FIXTURE_SWAPPED, Kind.UNDONE),
    *(Kind.SCHEDULE_MOVED, Kind.SCHEDULE_NEW_NIGHT, Kind.SCHEDULE_NEW_VENUE, Kind.SCHEDULE_PUT_BACK),
}
DRAWS = {Kind.ROUND_DRAWN, Kind.ROUND_CHANGED, Kind.TIES_CHANGED, Kind.EVENT_CHANGED}
# These leave no match to look at, or too many, and so are told in the log's own words.
AS_LOGGED = {
    *(Kind.FIXTURE_REMOVED, Kind.SCHEDULE_PUBLISHED),
    *(Kind.ROUND_UNDONE, Kind.EVENT_GROUPED, Kind.GROUPS_UNDONE, Kind.ENTRANT_REPLACED),
    *(Kind.ENTRY_WITHDRAWN, Kind.ENTRY_REINSTATED, Kind.ENTRY_TOOK_OVER, Kind.ENTRY_TOOK_THE_BYE),
}
KINDS = CARDS | DATES | MOVES | DRAWS | AS_LOGGED

A_ROUNDS_PLANS = {"night", "second_night", "play_by", "venue"}


class Item(NamedTuple):
    text: str
    teams: frozenset[int]  # who is to hear it
    fixture: Fixture | None = None


Told = Iterator[tuple[str, Iterable[Side]]]


def changes_of(league: League) -> QuerySet[Change]:
    return (
        Change.with_what_followed.filter(league=league, kind__in=KINDS).select_related("key").order_by("id")
    )


def news_in(changes: Sequence[Change], league: League, teams: Collection[int] | None = None) -> list[Item]:
    """What needs an answer comes first. No captain is told what they did themselves."""
    changes = _without_slips(changes)
    fixtures = Fixture.objects.of(league).in_open_seasons().in_full()
    if teams is not None:
        fixtures = fixtures.filter(played_by(Entry.objects.filter(team__in=teams)))
    moved = _by_fixture(changes, MOVES)
    items = [
        *_about(fixtures, _by_fixture(changes, CARDS), partial(_card, _after_disputes(changes))),
        *_about(fixtures.without_card(), _by_fixture(changes, DATES), _date),
        *_as_logged(changes),
        *_about(fixtures.to_play().without_card(), moved, _move),
        *_ties_called_off(changes),
        *_draws(fixtures.filter(_ties_in(changes)).exclude(pk__in=moved)),
        *_days_moved(changes),
    ]
    return [item for item in items if item.teams and (teams is None or item.teams.intersection(teams))]


def _without_slips(changes: Sequence[Change]) -> list[Change]:
    """A change that was undone before anybody heard of it is no news, and nor is its undoing."""
    undoings = {pk: change.pk for change in changes for pk in change.ids_of("change")}
    slips = {pk for change in changes if change.pk in undoings for pk in (change.pk, undoings[change.pk])}
    return [change for change in changes if change.pk not in slips]


def _ids(changes: Sequence[Change], model: str, *kinds: Kind) -> list[int]:
    return [pk for change in changes if change.kind in kinds for pk in change.ids_of(model)]


def _by_fixture(changes: Sequence[Change], kinds: Collection[str]) -> dict[int, list[Change]]:
    found = defaultdict(list)
    for change in changes:
        for pk in change.ids_of("fixture") if change.kind in kinds else ():
            found[pk].append(change)
    return found


def _about(
    fixtures: FixtureQuerySet, causes: dict[int, list[Change]], tell: Callable[[Fixture, list[Change]], Told]
) -> Iterator[Item]:
    for fixture in fixtures.filter(pk__in=causes):
        last = causes[fixture.pk][-1]
        for text, sides in tell(fixture, causes[fixture.pk]):
            teams = {entry.team_id for entry in map(fixture.entry, sides) if entry}
            yield Item(text, frozenset(teams - {last.key and last.key.team_id}), fixture)


def _after_disputes(changes: Sequence[Change]) -> set[int]:
    """The fixtures to which these added a revision on top of a disputed one."""
    before = Result.objects.filter(fixture=OuterRef("fixture"), revision=OuterRef("revision") - 1)
    theirs = Result.objects.filter(
        Exists(before.filter(status=Status.DISPUTED)), pk__in=_ids(changes, "result", *CARDS)
    )
    return set(theirs.values_list("fixture", flat=True))


def _card(were_disputed: Container[int], fixture: Fixture, causes: Sequence[Change]) -> Told:
    about = {"match": fixture, "day": reminders.day_of(fixture), "result": fixture.result}
    if fixture.is_disputed:
        yield _("%(match)s (%(day)s): the card is disputed.") % about, Side
        return
    if fixture.pk in were_disputed and fixture.result:
        yield _("%(match)s (%(day)s): the dispute is over. The result is %(result)s.") % about, Side
    elif fixture.pk in were_disputed:
        yield _("%(match)s (%(day)s): the dispute is over, with no result yet.") % about, Side
    elif causes[-1].kind == Kind.RESULT_WITHDRAWN and not fixture.pending:
        yield _("%(match)s (%(day)s): the card has been taken back.") % about, Side
    if fixture.pending and fixture.pending.side and not fixture.withdrawn:
        yield reminders.sentence(fixture), [Side(fixture.pending.side).other]


def _date(fixture: Fixture, causes: Sequence[Change]) -> Told:
    """One that was accepted is a match moved."""
    last = causes[-1]
    if fixture.proposed_start:
        side = Side(fixture.proposed_by)
        about = {"match": fixture, "team": fixture.entry(side), "other": fixture.entry(side.other)}
        offer = _("%(match)s: %(team)s propose %(when)s. %(other)s, please say yes or no.")
        yield offer % (about | {"when": _time(fixture.proposed_start, fixture)}), [side.other]
    elif last.kind == Kind.DATE_DECLINED and (no := if_it_stands(last)):
        yield _("%(match)s: the answer to %(when)s is no.") % (last.words | {"match": fixture}), [no.proposer]
    elif last.kind == Kind.DATE_DROPPED:
        yield _("%(match)s: the date that was proposed has been taken back.") % {"match": fixture}, Side


def _move(fixture: Fixture, causes: Sequence[Change]) -> Told:
    if causes[0].kind == Kind.FIXTURE_ADDED:
        text = _("A match has been added: %(match)s, %(plans)s.")
    else:
        text = _("%(match)s is postponed.") if fixture.is_postponed else _("%(match)s is now %(plans)s.")
    yield text % {"match": fixture, "plans": _plans(fixture)}, Side


def _ties_in(changes: Sequence[Change]) -> Q:
    replanned = [change for change in changes if A_ROUNDS_PLANS.intersection(change.data.get("fields", ()))]
    is_moved = Q(round__in=_ids(replanned, "round", Kind.ROUND_CHANGED), is_rearranged=False)
    is_filled = Q(pk__in=_ids(changes, "fixture", Kind.TIES_CHANGED))
    has_both = Q(home__isnull=False, away__isnull=False)
    return Q(round__in=_ids(changes, "round", Kind.ROUND_DRAWN)) | (is_moved | is_filled) & has_both


def _draws(ties: FixtureQuerySet) -> Iterator[Item]:
    """In one room, the entrants are there to see it."""
    for tie in ties.wanted().exclude(IN_ONE_ROOM).without_card():
        about = {"round": tie.occasion, "match": tie, "team": tie.home, "plans": _plans(tie)}
        text = _("%(round)s: %(team)s have a bye.") if tie.is_bye else _("%(round)s: %(match)s, %(plans)s.")
        if not tie.withdrawn:
            yield Item(text % about, frozenset(entry.team_id for entry in tie.entries), tie)


def _ties_called_off(changes: Sequence[Change]) -> Iterator[Item]:
    """For sides that were to have met, and have not been given a new opponent there instead."""
    ties = Fixture.objects.filter(pk__in=_ids(changes, "fixture", Kind.TIES_CHANGED), away__isnull=False)
    still_on = {pk for sides in ties.exclude(home=None).values_list("home", "away") for pk in sides}
    left = Entry.objects.filter(
        pk__in=set(_ids(changes, "entry", Kind.TIES_CHANGED)) - still_on, withdrawal=""
    )
    for entry in left.select_related("competition"):
        text = _("%(cup)s: the draw has changed, so the match that %(team)s were to play is off.")
        yield Item(text % {"cup": entry.competition, "team": entry}, frozenset([entry.team_id]))


def _days_moved(changes: Sequence[Change]) -> Iterator[Item]:
    moved = _ids(
        [each for each in changes if "day" in each.data.get("fields", ())], "event", Kind.EVENT_CHANGED
    )
    for event in Event.objects.filter(pk__in=moved, group_of=None).select_related("competition"):
        if event.day:
            text = _("%(event)s is now on %(day)s.") % {
                "event": event,
                "day": written_date(event.day, "l j F Y"),
            }
            yield Item(text, _teams(Entry.objects.filter(competition=event.pk)))


def _as_logged(changes: Sequence[Change]) -> Iterator[Item]:
    """And the undoing of any that leaves nothing to show that it was undone."""
    undone = Change.objects.filter(
        pk__in=_ids(changes, "change", Kind.UNDONE),
        kind__in=AS_LOGGED - {Kind.FIXTURE_REMOVED} | {Kind.FIXTURE_ADDED},
    )
    for change in [*undone, *(each for each in changes if each.kind in AS_LOGGED)]:
        text = str(Kind(change.kind).label % change.words).removesuffix(".") + "."
        if change.fixture_id:
            teams = _teams(Entry.objects.filter(pk__in=change.ids_of("entry")))
        else:
            teams = _teams(Entry.objects.filter(competition__in=change.competition_ids).exclude(IN_ONE_ROOM))
        yield Item(_("This has been undone: %(what)s") % {"what": text} if change in undone else text, teams)


def _teams(entries: QuerySet[Entry]) -> frozenset[int]:
    return frozenset(entries.filter(withdrawal="").values_list("team", flat=True))


def _plans(fixture: Fixture) -> str:
    if fixture.starts_at:
        when = _("on %(when)s") % {"when": _time(fixture.starts_at, fixture)}
    elif fixture.play_by:
        when = _("to be played by %(day)s") % {"day": written_date(fixture.play_by, "l j F")}
    else:
        when = _("with no date yet")
    return _("%(when)s, at %(venue)s") % {"when": when, "venue": fixture.venue} if fixture.venue else when


def _time(moment: datetime, fixture: Fixture) -> str:
    return written_date(moment.astimezone(fixture.league.zone), "l j F Y, H:i")
