"""Entering an event or a season, with no account."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from math import ceil
from typing import Any

from django.contrib import messages
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from rest_framework.throttling import SimpleRateThrottle

from league.errors import Refused
from league.forms.entering import RequestForm
from league.models import EntryRequest, League, Role
from league.queries import entering as queries
from league.services import entering
from league.services.transaction import Actor
from league.views.access import league_page, page
from league.views.forms import form_page, posted

TOO_FAST = "too_fast"


class PerAddress(SimpleRateThrottle):
    """Generous, as everybody on a pub's wifi has one address. Counted as the API's limit is, in memory."""

    rate = "20/hour"
    cache = caches["requests"]

    def get_cache_key(self, request: Any, view: Any) -> str:
        address = str(self.get_ident(request))[-45:].replace(" ", "")
        with suppress(ValueError):  # in IPv6, one household has a whole network
            address = str(IPv6Address(address).ipv4_mapped or IPv6Network((address, 64), strict=False))
        return f"enter:{address}"


@never_cache
@league_page
def enter(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    entry_form = get_object_or_404(queries.forms_of(league), pk=pk)
    form, limit = RequestForm(posted(request), request=EntryRequest(form=entry_form)), PerAddress()
    member = Actor.signed_in(request.user, league)

    def ask() -> str:
        # A secretary may be typing in a pile of paper forms.
        if not (member and member.is_secretary) and not limit.allow_request(request, None):  # type: ignore[arg-type]
            message = _("Too many entries have come from this connection, so yours was not sent. Try later.")
            raise Refused(message, code=TOO_FAST)
        stored, is_new = entering.ask_to_enter(
            request=form.filled_in(), by=member or Actor(league, Role.READER)
        )
        if not is_new:
            messages.info(request, _("The organiser has this request already, so nothing was changed."))
        return reverse("entry-receipt", args=[league.slug, pk, queries.receipt_for(stored)])

    response = form_page(
        request,
        form,
        ask,
        back=request.path,
        template="entering/enter",
        done=None,
        entry_form=entry_form,
        closed=queries.why_closed(entry_form),
        places=queries.places_of(entry_form),
    )
    if form.has_error("__all__", TOO_FAST):
        response.status_code, response["Retry-After"] = 429, ceil(limit.wait() or 60)
    return response


@never_cache
@league_page
def receipt(request: HttpRequest, league: League, pk: int, receipt: str) -> HttpResponse:
    """How a request stands now. Its address may be passed on, so it shows no contact details."""
    entry_form = get_object_or_404(queries.forms_of(league), pk=pk)
    asked = queries.request_with(receipt, entry_form)
    without_room = queries.waiting_list(entry_form)
    response = page(
        request,
        "entering/receipt",
        entry_form=entry_form,
        asked=asked,
        entry=asked and queries.entry_of(asked),
        turn=without_room.index(asked.pk) + 1 if asked and asked.pk in without_room else 0,
        closed=queries.why_closed(entry_form),
    )
    response.status_code = 200 if asked else 404
    return response
