"""In the room: the TV, finding your table, the clock and the slips."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.forms.cups.events import ClockForm
from league.models import Event, League
from league.queries.cups import room
from league.services.cups import set_clock
from league.services.transaction import Actor
from league.sheets.names import plain_text
from league.views import caching, links
from league.views.access import league_page, page
from league.views.cups.base import event_of, organiser_page
from league.views.cups.brackets import ShownBracket
from league.views.forms import button_pressed, url
from league.views.standings import Table


def happening(event: Event, *, onward: bool = True) -> dict[str, Any]:
    """What every page about the round in hand needs."""
    now = room.Room(event, onward=onward)
    ends = now.playing.clock_ends_at if now.playing else None
    return {
        "event": event,
        "competition": event.competition,
        "playing": now.playing,
        "fixtures": now.fixtures,
        "waiting": now.waiting,
        "clock_ends": ends,
        "seconds_left": ends and round((ends - timezone.now()).total_seconds()),
        "tables": [Table(stage, stage.standings.rows) for stage in now.stages if stage not in now.brackets],
        "draws": [ShownBracket(bracket) for bracket in now.brackets.values() if bracket.legs],
        "has_several_rounds": len({fixture.round_id for fixture in now.fixtures}) > 1,
    }


def _in_public(request: HttpRequest, event: Event) -> dict[str, Any]:
    """A clock shows whole seconds, so a roomful of phones costs one drawing of the page in each."""
    context = happening(event)
    if context["clock_ends"] and context["waiting"]:
        turns_at = context["clock_ends"] - timedelta(seconds=context["seconds_left"] - 0.5)
        caching.changes_in(request, turns_at - timezone.now())
    return context


@league_page
def tv(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    event = event_of(league, pk)
    context = _in_public(request, event)
    address = links.absolute(request, url("find-table", Actor(league), pk))
    return page(
        request,
        "cups/tv",
        **context,
        winners=_winners(event, context),
        qr=None if request.headers.get("HX-Request") else links.public_qr_code(address),
    )


def _winners(event: Event, context: dict[str, Any]) -> str:
    """Of the day's chief competition, once it is decided."""
    if context["draws"]:
        podium = context["draws"][0].podium
        return str(podium.winner) if podium else ""
    rows = event.competition.standings.rows if event.is_finished and not context["waiting"] else []
    return " · ".join(row["team"]["name"] for row in rows if row["position"] == 1)


@league_page
def find_table(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    context, name = _in_public(request, event_of(league, pk)), request.GET.get("name", "")[:200]
    wanted = plain_text(name)
    context["fixtures"] = [
        fixture
        for fixture in context["fixtures"]
        if any(wanted in entry.plain_name for entry in fixture.entries)
    ]
    return page(request, "cups/find_table", **context, name=name)


@organiser_page
def slips(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    return page(request, "cups/slips", **happening(event))


@organiser_page
@require_POST
def clock(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    form, back, stop = ClockForm(request.POST), url("desk-cup", by, event.pk), "stop" in request.POST
    if not stop and not form.is_valid():
        messages.error(request, _("Give the clock from 1 to 600 minutes."))
        return redirect(back)
    return button_pressed(
        request,
        lambda: set_clock(event=event, minutes=None if stop else form.cleaned_data["minutes"], by=by),
        back=back,
        done=_("The clock is stopped.") if stop else _("The clock is running."),
    )
