"""Taking out a team, or removing a whole division, that was entered by mistake."""

from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Competition, Entry, Fixture
from league.models.changes import Kind
from league.models.competitions import Format
from league.models.fixtures import State
from league.queries.losses import lost_with
from league.services import changes, new_sides
from league.services.discarding import discard_competitions, discard_fixtures
from league.services.home_nights import follow_new_host
from league.services.transaction import Actor, check_open, write
from league.services.undoable import undoable


@write()
def remove_competition(*, competition: Competition, by: Actor) -> list[str]:
    """Returns what that did, in sentences."""
    check_open(competition.season)
    if hasattr(competition, "event"):
        raise Refused(_("A cup or a tournament is deleted on its own page."))
    doomed = Competition.objects.filter(pk=competition.pk)
    said = [_("%(name)s goes, with its table. Its teams stay in the league.") % {"name": competition}]
    said += lost_with(doomed)
    with undoable(competition.season_id, by=by):
        discard_competitions(doomed, by, _("Its division was removed"))
        changes.record(Kind.COMPETITION_DELETED, competition, name=competition, by=by)
    return said


@write()
def remove_entry(*, entry: Entry, by: Actor) -> None:
    """It must have no results. Its matches go back to any team whose place it took, or else become byes."""
    division = entry.competition
    check_open(division.season)
    if division.format != Format.LEAGUE:
        raise Refused(_("Withdraw it instead: the draw may rest on it."))
    its_own = division.fixtures.involving(entry.team_id)
    if its_own.with_history().exists():
        raise Refused(_("%(team)s have results. Withdraw them instead.") % {"team": entry})
    with undoable(division.season_id, by=by):
        if gone := entry.took_over_from:
            _hand_back(entry, gone, by)
        left_free = [bye for fixture in its_own.in_full() if (bye := _bye_for_opponents(fixture, entry))]
        discard_fixtures(its_own)
        _add_where_free(left_free, division)
        entry.adjustments.all().delete()
        division.entries.filter(took_over_from=entry).update(took_over_from=gone)
        Entry.objects.filter(pk=entry.pk).delete()
        changes.record(Kind.ENTRY_DELETED, entry, team=entry, competition=division, by=by)


def _hand_back(entry: Entry, gone: Entry, by: Actor) -> None:
    """In each week in which the team that withdrew has nothing of its own."""
    fixtures = entry.competition.fixtures
    own = fixtures.involving(gone.team_id)
    taken = fixtures.involving(entry.team_id).exclude(Q(home=gone) | Q(away=gone))
    taken = taken.exclude(round__in=own.exclude(round=None).values("round"))
    # With no week to go by, those that it took over are known by their change of sides.
    returned = list(taken.exclude(round=None, latest=None, away__isnull=False).in_full())
    for fixture in returned:
        was_due = fixture.usual_day
        if fixture.home == entry:
            fixture.home, fixture.venue = gone, gone.club if fixture.away else None
        else:
            fixture.away = gone
        follow_new_host(fixture, was_due)
        if fixture.is_postponed and (due := fixture.usual_day):
            fixture.state, fixture.starts_at = State.ARRANGED, fixture.competition.start_on(due)
        fixture.proposed_start, fixture.proposed_by = None, ""
        fixture.save()
    reason = _("%(team)s were taken out") % {"team": entry}
    new_sides.record_new_sides([fixture for fixture in returned if not fixture.is_bye], reason, by)


def _bye_for_opponents(fixture: Fixture, entry: Entry) -> Fixture | None:
    opponents = fixture.away if fixture.home == entry else fixture.home
    is_moved = fixture.is_rearranged or not fixture.starts_at or fixture.day == fixture.usual_day
    start = _on_its_night(fixture) if fixture.round and is_moved else fixture.starts_at
    if opponents is None or start is None or hasattr(fixture.competition, "event"):
        return None
    return Fixture(
        competition=fixture.competition, round=fixture.round, state=State.BYE, home=opponents, starts_at=start
    )


def _on_its_night(fixture: Fixture) -> datetime | None:
    night = fixture.round and fixture.round.night
    return fixture.competition.start_on(night) if night else None


def _add_where_free(byes: list[Fixture], division: Competition) -> None:
    busy = {(side.pk, fixture.day) for fixture in division.fixtures.in_full() for side in fixture.entries}
    for bye in byes:
        if (night := (bye.home_id or 0, bye.day)) not in busy:
            bye.save()
            busy.add(night)
