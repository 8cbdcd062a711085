"""Two entrants change places in a round that has been paired."""

from collections.abc import Sequence

from django.db.models import Q
from django.utils.translation import gettext as _

from league.competition import reasons
from league.errors import Refused
from league.models import Entry, Event, Fixture
from league.models.changes import Kind
from league.models.competitions import Format
from league.queries.cups.places import table_wanted
from league.queries.cups.slips import is_begun
from league.services import changes, new_sides
from league.services.cups.pairing import SEATS
from league.services.transaction import Actor, check_open, write


@write()
def swap_entrants(*, event: Event, one: Entry, other: Entry, by: Actor, allow_repeats: bool = False) -> None:
    """The two change places in the latest round."""
    check_open(event.competition.season)
    latest = event.competition.rounds.last()
    if latest is None or not event.is_paired:
        raise Refused(_("Only a paired round of a Swiss or a mixer can be changed this way."))
    fixtures = list(latest.fixtures.for_listing())
    (here, seat), (there, other_seat) = _seat(one, fixtures), _seat(other, fixtures)
    if one == other or (here == there and seat[:4] == other_seat[:4]):
        raise Refused(_("Choose two entrants from different sides."), field="other")
    setattr(here, seat, other)
    setattr(there, other_seat, one)
    repeats = [str(fixture) for fixture in dict.fromkeys((here, there)) if _is_repeat(fixture)]
    if repeats and not allow_repeats:
        message = _("That repeats an earlier round: %(repeats)s.") % {"repeats": "; ".join(repeats)}
        raise Refused(message, field="allow_repeats", code="repeats")
    tables = {fixture: fixture.table for fixture in fixtures}
    for fixture in (here, there):
        fixture.reason = reasons.CHANGED
        _move_to_fixed_table(fixture, fixtures)
    changed = [each for each in fixtures if each in (here, there) or each.table != tables[each]]
    Fixture.objects.bulk_update(changed, [*SEATS, "reason", "table"])
    new_sides.record_new_sides(list({here, there}), _("Two entrants changed places"), by)
    changes.record(Kind.PLACES_SWAPPED, here, there, event=event, round=latest, one=one, other=other, by=by)


def _seat(entry: Entry, fixtures: Sequence[Fixture]) -> tuple[Fixture, str]:
    for fixture in fixtures:
        for seat in SEATS:
            if getattr(fixture, seat) == entry:
                if is_begun(fixture):
                    raise Refused(_("%(match)s has a result already.") % {"match": fixture})
                return fixture, seat
    raise Refused(_("%(name)s is not in this round.") % {"name": entry})


def _is_repeat(fixture: Fixture) -> bool:
    """A rematch or a second bye. In a mixer, the same partners again."""
    if fixture.competition.format == Format.MIXER:
        places = [("home", "home_partner"), ("away", "away_partner")] if fixture.away else []
    else:
        places = [("home", "away")]
    same = Q(pk=None)
    for two in places:
        one, other = (getattr(fixture, seat) for seat in two)
        for first, second in places:
            same |= Q(**{first: one, second: other}) | Q(**{first: other, second: one})
    return fixture.competition.fixtures.exclude(round=fixture.round).filter(same).exists()


def _move_to_fixed_table(fixture: Fixture, fixtures: Sequence[Fixture]) -> None:
    if fixture.is_bye or fixture.last_table or not (wanted := table_wanted(fixture)):
        return
    holder = next((other for other in fixtures if other.table == wanted), None)
    if holder is None:
        fixture.table = wanted
    elif not holder.has_card and table_wanted(holder) != wanted:
        fixture.table, holder.table = wanted, fixture.table
