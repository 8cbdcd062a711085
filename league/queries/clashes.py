"""What stands in the way of a match on a given night, in any of the league's competitions."""

from collections.abc import Collection, Sequence
from copy import copy
from datetime import date, datetime, time, timedelta

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from league.models import BlockedDate, Club, Event, Fixture, League
from league.models.fixtures import State


def clashes(
    league: League, day: date, fixtures: Sequence[Fixture], *, ignore: Collection[int] = ()
) -> list[str]:
    """Warnings, were `fixtures` played on `day`. Their sides and venues are taken as given, saved or not."""
    midnight = datetime.combine(day, time(), league.zone)
    that_night = Fixture.objects.of(league).filter(
        state=State.ARRANGED, starts_at__gte=midnight, starts_at__lt=midnight + timedelta(days=1)
    )
    ours = [fixture.pk for fixture in fixtures if fixture.pk]
    others = [f for f in that_night.exclude(pk__in=[*ours, *ignore]).for_listing() if not f.is_off]
    blocked = list(BlockedDate.objects.filter(season__league=league, date=day))
    when: dict[str, object] = {"day": date_format(day, "l j F")}

    warnings = [_("%(day)s is a blank date.") % when for b in blocked if not b.club_id and not b.team_id]
    for fixture in fixtures:
        for entry in filter(None, (fixture.home, fixture.away)):
            about = when | {"team": entry}
            if any(b.team_id == entry.team_id for b in blocked):
                warnings.append(_("%(team)s cannot play on %(day)s.") % about)
            for other in others:
                if other.side_of(entry.team_id):
                    warnings.append(
                        _("%(team)s already play on %(day)s: %(match)s.") % (about | {"match": other})
                    )
        if venue := fixture.venue:
            hosted = sum(match.venue_id == venue.pk for match in (*others, *fixtures))
            about = when | {"club": venue, "hosted": hosted, "room": venue.capacity}
            if any(b.club_id == venue.pk for b in blocked):
                warnings.append(_("%(club)s cannot host on %(day)s.") % about)
            if hosted > venue.capacity:
                warnings.append(
                    _("%(club)s would host %(hosted)d matches on %(day)s, but has room for %(room)d.") % about
                )
    return list(dict.fromkeys(warnings))


def clashes_of(fixtures: Sequence[Fixture], league: League) -> list[str]:
    """Warnings about matches that are about to be saved as given."""
    nights: dict[date, list[Fixture]] = {}
    for fixture in fixtures:
        if fixture.day and not fixture.is_bye and not fixture.is_off:
            nights.setdefault(fixture.day, []).append(fixture)
    ids = [fixture.pk for fixture in fixtures]
    return [line for day, matches in nights.items() for line in clashes(league, day, matches, ignore=ids)]


def clashes_at(fixture: Fixture, starts_at: datetime, venue: Club | None) -> list[str]:
    elsewhere = copy(fixture)
    elsewhere.starts_at, elsewhere.venue = starts_at, venue
    return clashes_of([elsewhere], fixture.league)


def clashes_in(event: Event) -> list[str]:
    """For its matches still to be played, with those of every competition of the league."""
    to_play = event.competition.fixtures.filter(result=None, state=State.ARRANGED).in_full()
    return clashes_of(list(to_play), event.competition.season.league)
