"""Moving matches. A match with a result stays where it was played."""

from collections.abc import Sequence
from copy import copy
from datetime import date, datetime

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from league.errors import Forbidden, Refused
from league.models import Club, Fixture, Role
from league.models.competitions import Format
from league.models.fixtures import State
from league.services import sides
from league.services.clashes import clashes
from league.services.writing import Actor, check_open, log, write


@write()
def postpone(*, fixture: Fixture, by: Actor) -> None:
    """It has no date, and no score, until it is rearranged."""
    fixture = _unplayed(fixture)
    if not fixture.is_postponed:
        fixture.state, fixture.starts_at = State.POSTPONED, None
        fixture.save()
        log(_("Postponed: %(match)s") % {"match": fixture}, by=by)


@write()
def rearrange(*, fixture: Fixture, starts_at: datetime, venue: Club | None, by: Actor) -> None:
    _move(_unplayed(fixture), starts_at, venue, by)


def swapped(fixture: Fixture) -> list[Fixture]:
    """The match with home and away swapped, and its return too if that is still to play. Not saved."""
    if fixture.competition.format != Format.LEAGUE:
        legs = fixture.competition.fixtures.filter(tie=fixture.tie).in_full() if fixture.tie else [fixture]
        return [_turned_round(leg) for leg in legs]
    returns = fixture.competition.fixtures.filter(home=fixture.away_id, away=fixture.home_id).without_card()
    return [_turned_round(match) for match in (fixture, *returns.in_full()[:1])]


@write()
def swap_home_and_away(*, fixture: Fixture, by: Actor) -> None:
    turned = swapped(_unplayed(fixture))
    if any(match.has_card or match.home_from_id or match.away_from_id for match in turned):
        raise Refused(
            _("The sides of this match cannot be swapped. Rearrange it at the other venue instead.")
        )
    for match in turned:
        match.is_rearranged = True
        match.save()
    sides.mark_changed(turned, _("Home and away were swapped"), by)
    log(_("Swapped home and away: %(matches)s") % {"matches": "; ".join(map(str, turned))}, by=by)


def clashes_of(fixtures: Sequence[Fixture], by: Actor) -> list[str]:
    """Warnings about matches that are about to be saved as given."""
    nights: dict[date, list[Fixture]] = {}
    for fixture in fixtures:
        if fixture.day and not fixture.is_bye and not fixture.is_off:
            nights.setdefault(fixture.day, []).append(fixture)
    ids = [fixture.pk for fixture in fixtures]
    return [line for day, matches in nights.items() for line in clashes(by.league, day, matches, ignore=ids)]


def clashes_at(fixture: Fixture, starts_at: datetime, venue: Club | None, by: Actor) -> list[str]:
    elsewhere = copy(fixture)
    elsewhere.starts_at, elsewhere.venue = starts_at, venue
    return clashes_of([elsewhere], by)


@write(Role.CAPTAIN)
def propose_date(*, fixture: Fixture, starts_at: datetime, by: Actor) -> None:
    side, fixture = _captains_side(fixture, by), _unplayed(fixture)
    if starts_at.astimezone(by.league.zone).date() < by.league.today():
        raise Refused(_("That date has passed."), field="day")
    if (fixture.proposed_start, fixture.proposed_by) != (starts_at, side):
        fixture.proposed_start, fixture.proposed_by = starts_at, side
        fixture.save()
        log(_("Proposed %(when)s for %(match)s") % {"when": _when(starts_at, by), "match": fixture}, by=by)


@write(Role.CAPTAIN)
def answer_proposal(*, fixture: Fixture, starts_at: datetime, accept: bool, by: Actor) -> None:
    """`starts_at` is the date that was seen. Whoever proposed it may take it back, but not accept it."""
    side = None if by.is_secretary else _captains_side(fixture, by)
    fixture = _unplayed(fixture)
    if fixture.proposed_start is None and (fixture.starts_at == starts_at or not accept):
        return  # answered already
    if fixture.proposed_start != starts_at:
        raise Refused(_("That date is no longer on offer. Look again."), code="out_of_date")
    if accept and side == fixture.proposed_by:
        raise Forbidden(_("You proposed this date. The other captain must accept it."))
    if accept:
        _move(fixture, starts_at, fixture.venue, by)
    else:
        fixture.proposed_start, fixture.proposed_by = None, ""
        fixture.save()
        log(_("Dropped the new date for %(match)s") % {"match": fixture}, by=by)


def _unplayed(fixture: Fixture) -> Fixture:
    """The fixture as it is now that the league is locked."""
    fixture = Fixture.objects.in_full().get(pk=fixture.pk)
    check_open(fixture.competition.season)
    if fixture.is_bye:
        raise Refused(_("A bye cannot be moved."))
    if fixture.result or fixture.pending:
        raise Refused(_("This match has a result. To move it, take the result away first."))
    return fixture


def _captains_side(fixture: Fixture, by: Actor) -> str:
    if side := fixture.side_of(by.team_id):
        return side
    raise Forbidden(_("Only the captain of a team in this match can do this."))


def _move(fixture: Fixture, starts_at: datetime, venue: Club | None, by: Actor) -> None:
    fixture.state, fixture.starts_at, fixture.venue = State.ARRANGED, starts_at, venue
    fixture.is_rearranged, fixture.proposed_start, fixture.proposed_by = True, None, ""
    fixture.save()
    log(_("Rearranged %(match)s for %(when)s") % {"match": fixture, "when": _when(starts_at, by)}, by=by)


def _turned_round(fixture: Fixture) -> Fixture:
    turned = copy(fixture)
    turned.home, turned.away = fixture.away, fixture.home
    turned.home_partner_id, turned.away_partner_id = fixture.away_partner_id, fixture.home_partner_id
    turned.proposed_start, turned.proposed_by = None, ""
    if fixture.home and fixture.away and fixture.venue_id == fixture.home.club_id:  # not a neutral venue
        turned.venue = fixture.away.club
    return turned


def _when(start: datetime, by: Actor) -> str:
    return date_format(start.astimezone(by.league.zone), "l j F, H:i")
