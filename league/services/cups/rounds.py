"""When, where and how a cup's round is played."""

from datetime import date, datetime

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Event, Fixture, Round
from league.queries.cups.places import venue_for
from league.services.cups import events
from league.services.rows import check, save
from league.services.transaction import Actor, check_open, write


@write()
def arrange_round(*, changed: Round, by: Actor) -> None:
    """Its unplayed matches follow it, except where they have been given a date or a venue of their own."""
    event = changed.competition.event
    check_open(changed.competition.season)
    was = Round.objects.get(pk=changed.pk)
    _check(changed, was, event)
    check(changed)
    for fixture in was.fixtures.for_listing():
        if not fixture.has_card:
            fixture.round = was
            start, venue = _start(fixture, event), venue_for(fixture, event)
            fixture.round = changed
            if fixture.starts_at == start:
                fixture.starts_at = _start(fixture, event)
            if fixture.venue_id == venue:
                fixture.venue_id = venue_for(fixture, event)
            fixture.save()
    match_legs(changed, event)
    save(changed, by=by)  # last, as the bracket then follows


def _check(changed: Round, was: Round, event: Event) -> None:
    if changed.has_two_legs and not event.is_knockout:
        raise Refused(_("Only a knockout's ties can have two legs."), field="has_two_legs")
    if changed.second_night and not changed.has_two_legs:
        raise Refused(_("With one leg there is no second night."), field="second_night")
    if changed.second_night and changed.night and changed.second_night < changed.night:
        raise Refused(_("The second leg cannot come before the first."), field="second_night")
    if changed.play_by and changed.play_by < (changed.second_night or changed.night or date.min):
        raise Refused(_("That is before the night of the round."), field="play_by")
    for name in ("has_two_legs", "card_format"):
        differs = getattr(changed, name) != getattr(was, name)
        if differs and any(fixture.has_card for fixture in was.fixtures.select_related("latest")):
            raise Refused(_("This round has results, so this cannot change now."), field=name)


def as_arranged(fixture: Fixture, event: Event) -> Fixture:
    fixture.starts_at, fixture.venue_id = _start(fixture, event), venue_for(fixture, event)
    return fixture


def _start(fixture: Fixture, event: Event) -> datetime | None:
    if fixture.round is None or event.in_one_room:
        return None
    night = fixture.round.second_night if fixture.first_leg_id else fixture.round.night
    return event.competition.start_on(night) if night else None


def match_legs(arranged: Round, event: Event) -> None:
    """Give each tie a second leg, or take it away. The bracket fills in its sides."""
    if not arranged.has_two_legs:
        events.remove_fixtures(arranged.fixtures.exclude(first_leg=None))
        return
    Fixture.objects.bulk_create(
        as_arranged(Fixture(competition=event.competition, round=arranged, first_leg=leg, tie=leg.tie), event)
        for leg in arranged.fixtures.filter(first_leg=None, second_leg=None).exclude(tie=None).order_by("id")
    )
