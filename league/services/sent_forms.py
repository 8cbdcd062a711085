"""Doing a form's work once, however many times its button is clicked."""

from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from league.models import League, Role, SentForm
from league.services.transaction import Actor, write

KEPT_FOR = timedelta(minutes=10)


def where_it_led(digest: str, league: League) -> str | None:
    """The address that the form ended at, if it has lately been acted on."""
    lately = SentForm.objects.filter(league=league, digest=digest, created_at__gte=timezone.now() - KEPT_FOR)
    return lately.values_list("location", flat=True).first()


@write(Role.ASSISTANT)
def do_once(*, digest: str, act: Callable[[], str], by: Actor) -> str:
    """`act` returns the address to go on to. For a form that has been acted on, only that is returned."""
    if location := where_it_led(digest, by.league):
        return location
    SentForm.objects.filter(league=by.league, created_at__lt=timezone.now() - KEPT_FOR).delete()
    return SentForm.objects.create(league=by.league, digest=digest, location=act()).location
