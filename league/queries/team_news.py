"""What some changes mean for the teams in them, for an email or for a group chat.

A change says only which matches to look at. The words are of how those stand now, so none is out of date.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from league.competition.matches import Side
from league.models import Change, Entry, Fixture, League, Result
from league.models.changes import Kind
from league.models.competitions import Format
from league.models.cups import IN_ONE_ROOM
from league.models.fixtures import FixtureQuerySet, State, played_by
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
    *(Kind.SCHEDULE_MOVED, Kind.SCHEDULE_NEW_NIGHT, Kind.SCHEDULE_PUT_BACK),
}
DRAWS = {Kind.ROUND_DRAWN, Kind.ROUND_CHANGED}
# These leave no match to look at, or too many, and so are told in the log's own words.
AS_LOGGED = {Kind.FIXTURE_REMOVED, Kind.SCHEDULE_PUBLISHED, Kind.ROUND_UNDONE}
KINDS = CARDS | DATES | MOVES | DRAWS | AS_LOGGED

A_ROUNDS_PLANS = {"night", "second_night", "play_by", "venue"}


class Item(NamedTuple):
    text: str
    teams: frozenset[int]  # who is to hear it
    fixture: Fixture | None = None


Telling = Callable[[Fixture, Sequence[Change]], Iterator[tuple[str, Iterable[Side]]]]


def changes_of(league: League) -> QuerySet[Change]:
    return league.changes.filter(kind__in=KINDS).select_related("key").order_by("id")


def news_in(changes: Sequence[Change], league: League, teams: Collection[int] | None = None) -> list[Item]:
    """What needs an answer comes first. No captain is told what they did themselves."""
    fixtures = Fixture.objects.of(league).in_open_seasons().in_full()
    if teams is not None:
        fixtures = fixtures.filter(played_by(Entry.objects.filter(team__in=teams)))
    moved = _by_fixture(changes, MOVES)
    items = [
        *_about(fixtures, _by_fixture(changes, CARDS), _card),
        *_about(fixtures.without_card(), _by_fixture(changes, DATES), _date),
        *_as_logged(changes),
        *_about(fixtures.to_play().without_card(), moved, _move),
        *_draws(fixtures.filter(_ties_in(changes)).exclude(pk__in=moved)),
    ]
    return [item for item in items if item.teams and (teams is None or item.teams.intersection(teams))]


def _by_fixture(changes: Sequence[Change], kinds: Collection[str]) -> dict[int, list[Change]]:
    found = defaultdict(list)
    for change in changes:
        for pk in change.ids_of("fixture") if change.kind in kinds else ():
            found[pk].append(change)
    return found


def _about(fixtures: FixtureQuerySet, causes: dict[int, list[Change]], tell: Telling) -> Iterator[Item]:
    for fixture in fixtures.filter(pk__in=causes):
        last = causes[fixture.pk][-1]
        for text, sides in tell(fixture, causes[fixture.pk]):
            teams = {entry.team_id for entry in map(fixture.entry, sides) if entry}
            yield Item(text, frozenset(teams - {last.key and last.key.team_id}), fixture)


def _card(fixture: Fixture, causes: Sequence[Change]) -> Iterator[tuple[str, Iterable[Side]]]:
    about = {"match": fixture, "day": reminders.day_of(fixture), "result": fixture.result}
    if fixture.is_disputed:
        yield _("%(match)s (%(day)s): the card is disputed.") % about, Side
        return
    if _follow_a_dispute(causes):
        counts = _("%(match)s (%(day)s): the dispute is over. The result is %(result)s.")
        yield (
            (counts if fixture.result else _("%(match)s (%(day)s): the dispute is over, with no result yet."))
            % about,
            Side,
        )
    if fixture.pending and fixture.pending.side and not fixture.withdrawn:
        yield reminders.sentence(fixture), [Side(fixture.pending.side).other]


def _follow_a_dispute(causes: Sequence[Change]) -> bool:
    before = Result.objects.filter(fixture=OuterRef("fixture"), revision=OuterRef("revision") - 1)
    theirs = Result.objects.filter(pk__in=[pk for change in causes for pk in change.ids_of("result")])
    return theirs.filter(Exists(before.filter(status=Status.DISPUTED))).exists()


def _date(fixture: Fixture, causes: Sequence[Change]) -> Iterator[tuple[str, Iterable[Side]]]:
    """One that was accepted is a match moved."""
    first, last = causes[0], causes[-1]
    if fixture.proposed_start:
        side = Side(fixture.proposed_by)
        about = {"match": fixture, "team": fixture.entry(side), "other": fixture.entry(side.other)}
        offer = _("%(match)s: %(team)s propose %(when)s. %(other)s, please say yes or no.")
        yield offer % (about | {"when": _time(fixture.proposed_start, fixture)}), [side.other]
    elif last.kind == Kind.DATE_DECLINED and (no := if_it_stands(last)):
        yield _("%(match)s: the answer to %(when)s is no.") % last.words, [no.proposer]
    elif last.kind == Kind.DATE_DROPPED and first.kind != Kind.DATE_PROPOSED:
        yield _("%(match)s: the date that was proposed has been taken back.") % {"match": fixture}, Side


def _move(fixture: Fixture, causes: Sequence[Change]) -> Iterator[tuple[str, Iterable[Side]]]:
    about = {"match": fixture, "plans": _plans(fixture)}
    yield (
        (_("%(match)s is postponed.") if fixture.is_postponed else _("%(match)s is now %(plans)s.")) % about,
        Side,
    )


def _ties_in(changes: Sequence[Change]) -> Q:
    """Those of a round that is drawn or moved, and those that one of its byes, or a result, has filled."""
    drawn = [change.ids_of("round")[0] for change in changes if change.kind == Kind.ROUND_DRAWN]
    moved = [
        change.ids_of("round")[0]
        for change in changes
        if change.kind == Kind.ROUND_CHANGED and A_ROUNDS_PLANS.intersection(change.data["fields"])
    ]
    played = list(_by_fixture(changes, {Kind.RESULT_CONFIRMED}))
    last = Fixture.objects.filter(Q(pk__in=played) | Q(round__in=drawn, state=State.BYE))
    decided = last.filter(competition__format=Format.KNOCKOUT).values_list(
        Coalesce("first_leg", "pk"), flat=True
    )
    is_filled = Q(home_from__in=decided) | Q(away_from__in=decided)
    has_both = Q(home__isnull=False, away__isnull=False)
    return Q(round__in=drawn) | (Q(round__in=moved) | is_filled) & has_both


def _draws(ties: FixtureQuerySet) -> Iterator[Item]:
    """In one room, the entrants are there to see it."""
    for tie in ties.wanted().exclude(IN_ONE_ROOM).without_card():
        about = {"round": tie.occasion, "match": tie, "team": tie.home, "plans": _plans(tie)}
        text = _("%(round)s: %(team)s have a bye.") if tie.is_bye else _("%(round)s: %(match)s, %(plans)s.")
        if not tie.withdrawn:
            yield Item(text % about, frozenset(entry.team_id for entry in tie.entries), tie)


def _as_logged(changes: Sequence[Change]) -> Iterator[Item]:
    for change in (each for each in changes if each.kind in AS_LOGGED):
        is_of_a_match = change.kind == Kind.FIXTURE_REMOVED
        theirs = (
            Q(pk__in=change.ids_of("entry")) if is_of_a_match else Q(competition__in=change.competition_ids)
        )
        teams = (
            Entry.objects.filter(theirs, withdrawal="").exclude(IN_ONE_ROOM).values_list("team", flat=True)
        )
        yield Item(f"{Kind(change.kind).label % change.words}.", frozenset(teams))


def _plans(fixture: Fixture) -> str:
    if fixture.starts_at:
        when = _("on %(when)s") % {"when": _time(fixture.starts_at, fixture)}
    elif fixture.play_by:
        when = _("to be played by %(day)s") % {"day": date_format(fixture.play_by, "l j F")}
    else:
        when = _("with no date yet")
    return _("%(when)s, at %(venue)s") % {"when": when, "venue": fixture.venue} if fixture.venue else when


def _time(moment: datetime, fixture: Fixture) -> str:
    return date_format(moment.astimezone(fixture.league.zone), "l j F Y, H:i")
