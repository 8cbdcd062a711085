from uuid import uuid4

from django.db import transaction

from league.models import League, Membership, User
from league.models.changes import Kind
from league.services import changes
from league.services.rows import check, save
from league.services.transaction import Actor, write


@transaction.atomic
def found_league(*, league: League, secretary: User | None = None) -> Actor:
    """Store a new league. Returns its first secretary, to set up the rest."""
    check(league)
    league.save()
    if secretary:
        Membership.objects.create(league=league, user=secretary)
    by = Actor(league, user=secretary)
    changes.record(Kind.LEAGUE_ADDED, by=by)
    return by


@write()
def save_league(*, league: League, by: Actor) -> None:
    league.edition = uuid4()  # or saving would put back the one that it was loaded with
    save(league, by=by)
