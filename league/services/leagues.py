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
    slug = League.objects.values_list("slug", flat=True).get(pk=league.pk)
    if slug != league.slug:
        league.first_slug = league.first_slug or slug
    save(league, by=by)
