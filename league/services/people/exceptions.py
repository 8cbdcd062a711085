"""A secretary's decisions on players who break a limit."""

from collections.abc import Collection, Sequence

from league.models import Fixture, Registration
from league.models.changes import Kind
from league.queries import eligibility
from league.services import changes
from league.services.transaction import Actor, check_open, write


@write()
def set_exceptions(*, registrations: Sequence[Registration], allowed: bool, by: Actor) -> None:
    """A spell that is an exception breaks neither the cap on squads nor the last date for signings."""
    kind = Kind.EXCEPTION_ALLOWED if allowed else Kind.EXCEPTION_ENDED
    for spell in registrations:
        check_open(spell.season)
        if Registration.objects.filter(pk=spell.pk, is_exception=not allowed).update(is_exception=allowed):
            changes.record(kind, spell.player, spell, team=spell.team, by=by)


@write()
def let_card_stand(*, fixture: Fixture, seen: Collection[str], by: Actor) -> None:
    """Take the flags whose keys were `seen` off the to-do list. The match itself still names them."""
    check_open(fixture.competition.season)
    standing = {flag.key for flag in eligibility.flags_of([fixture.pk]).get(fixture.pk, ())}
    if keys := standing.intersection(seen) - eligibility.let_stand(by.league)[fixture.pk]:
        changes.record(Kind.FLAGS_LET_STAND, fixture, match=fixture, flags=sorted(keys), by=by)
