"""When, where and how a cup's round is played."""

from collections.abc import Iterable
from datetime import date, datetime
from itertools import groupby

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Entry, Event, Fixture, Round
from league.queries.cups.places import give_tables, venue_for
from league.queries.cups.slips import is_begun
from league.services import new_sides
from league.services.cups.removing import remove_fixtures
from league.services.rows import check, save
from league.services.transaction import Actor, check_open, write


@write()
def arrange_round(*, changed: Round, by: Actor) -> None:
    """Its unplayed matches follow it, except where they have been given a date or a venue of their own."""
    event = changed.competition.event
    check_open(changed.competition.season)
    was = Round.objects.get(pk=changed.pk)
    check(changed)
    _check(changed, was, event)
    follow(was, event, changed, event)
    if changed.legs != was.legs:
        remove_fixtures(changed.fixtures.exclude(first_leg=None), by)
        ties = changed.fixtures.exclude(tie=None)
        ties.update(number_in_series=1 if changed.best_of > 1 else None)
        add_later_legs(changed, ties.order_by("id"), event)
    elif changed.is_home_and_away != was.is_home_and_away:
        _turn_round_returns(changed, event, by)
    save(changed, by=by)  # last, as the bracket then follows


def follow(was: Round, event_was: Event, now: Round, event: Event) -> None:
    """Give its unplayed matches the new date and venue, where they had the old."""
    for fixture in was.fixtures.for_listing().without_card():
        fixture.round = was
        start, venue = _start(fixture, event_was), venue_for(fixture, event_was)
        fixture.round = now
        if fixture.starts_at == start:
            fixture.starts_at = _start(fixture, event)
        if fixture.venue_id == venue:
            fixture.venue_id = venue_for(fixture, event)
        if not event.in_one_room:
            fixture.table = fixture.last_table = None
        fixture.save()


def _check(changed: Round, was: Round, event: Event) -> None:
    if changed.has_two_legs and not event.is_knockout:
        raise Refused(_("Only a knockout's ties can have two legs."), field="has_two_legs")
    if changed.best_of > 1 and not event.is_knockout:
        raise Refused(_("Only a knockout's ties can be the best of several matches."), field="best_of")
    if changed.has_two_legs and changed.best_of > 1:
        raise Refused(
            _("A tie has two legs, or is the best of several matches, but not both."), field="best_of"
        )
    if changed.second_night and changed.legs == 1:
        raise Refused(_("With one leg there is no second night."), field="second_night")
    if changed.second_night and changed.night and changed.second_night < changed.night:
        raise Refused(_("The second leg cannot come before the first."), field="second_night")
    if changed.play_by and changed.play_by < (changed.night_of(changed.legs) or changed.night or date.min):
        raise Refused(_("That is before the night of the round."), field="play_by")
    for name in ("has_two_legs", "best_of", "card_format"):
        if getattr(changed, name) != getattr(was, name) and any(map(is_begun, was.fixtures.for_listing())):
            raise Refused(_("This round has results, so this cannot change now."), field=name)


def _turn_round_returns(changed: Round, event: Event, by: Actor) -> None:
    """A series that gains a second night, or loses it, changes which side is at home in its even matches."""
    returns = changed.fixtures.filter(number_in_series__in=[2, 4]).exclude(home=None, away=None)
    turned = list(returns.for_listing().without_card())
    for leg in turned:
        leg.home, leg.away = leg.away, leg.home
        leg.venue_id = venue_for(leg, event)
        leg.save()
    new_sides.record_new_sides(
        [leg for leg in turned if leg.home and leg.away], _("Home and away were swapped"), by
    )


def as_arranged(fixture: Fixture, event: Event) -> Fixture:
    fixture.starts_at, fixture.venue_id = _start(fixture, event), venue_for(fixture, event)
    return fixture


def _start(fixture: Fixture, event: Event) -> datetime | None:
    night = fixture.round.night_of(fixture.leg) if fixture.round and not event.in_one_room else None
    return event.competition.start_on(night) if night else None


def add_later_legs(arranged: Round, firsts: Iterable[Fixture], event: Event) -> None:
    """The bracket fills in their sides."""
    later = (
        Fixture(
            competition=event.competition,
            round=arranged,
            first_leg=first,
            tie=first.tie,
            number_in_series=number if arranged.best_of > 1 else None,
        )
        for first in firsts
        for number in range(2, arranged.legs + 1)
        if first.tie
    )
    Fixture.objects.bulk_create(as_arranged(leg, event) for leg in later)


def seat_group(group: Event) -> None:
    """Give tables to its matches that have none. No two groups share one."""
    in_groups = {"competition__event__group_of": group.group_of_id}
    kept = {entry.fixed_table for entry in Entry.objects.filter(**in_groups)}
    others = Fixture.objects.filter(**in_groups).exclude(competition=group.pk)
    kept.update(table for match in others for table in match.tables)
    matches = group.competition.fixtures.for_listing().order_by("round", "id")
    for _round, same in groupby(matches, lambda match: match.round_id):
        its = list(same)
        waiting = [match for match in its if match.table is None and not match.has_card]
        give_tables(waiting, group, [table for match in its for table in match.tables], kept)
        Fixture.objects.bulk_update(waiting, ["table", "last_table"])
