"""Doing a form's work once, however many times its button is clicked."""

from collections.abc import Callable
from datetime import timedelta

from django.http import HttpResponse, HttpResponseRedirect
from django.utils import timezone

from league.models import Receipt
from league.services.transaction import Actor, write

KEPT_FOR = timedelta(minutes=10)


@write()
def once(*, digest: str, answer: Callable[[], HttpResponse], by: Actor) -> HttpResponse:
    """An accepted form ends in a redirect. The same form again gets that redirect, and nothing else."""
    Receipt.objects.filter(league=by.league, created_at__lt=timezone.now() - KEPT_FOR).delete()
    if receipt := Receipt.objects.filter(league=by.league, digest=digest).first():
        return HttpResponseRedirect(receipt.location)
    response = answer()
    if isinstance(response, HttpResponseRedirect):
        Receipt.objects.create(league=by.league, digest=digest, location=response.url)
    return response
