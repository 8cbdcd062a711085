"""Results by table number, from the organiser or from a scorer whose link can do nothing else."""

from collections.abc import Sequence
from functools import partial, wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from league.competition.checks import SeasonWarning
from league.forms.fields import whole_number, whole_numbers
from league.forms.rendering import digest_of, refusals_on
from league.forms.results import ResultForm
from league.models import AccessKey, Event, Fixture, League, Role
from league.queries.cups import room
from league.services import cups, results
from league.services.checking import NewWarnings
from league.services.standings import LaterTiesPlayed
from league.services.transaction import Actor
from league.views import links, questions
from league.views.access import View, in_league, page
from league.views.cups.base import event_of, organiser_page
from league.views.cups.room import happening
from league.views.forms import is_confirmed, posted, url
from league.views.replies import tell

MOST_EARLIER = 200


def scorer_page(view: View) -> View:
    """Gives the view the secretary or this event's scorer, and the event."""

    @wraps(view)
    def guarded(request: HttpRequest, slug: str, pk: int, **arguments: Any) -> HttpResponse:
        league = League.objects.filter(slug=slug).first()
        by = Actor.signed_in(request.user, league) if league else None
        if by is None or not by.is_secretary:
            key = links.key_of(request, slug)
            if key is None or key.role != Role.SCORER or key.competition_id != pk:
                return links.ask_for_link(request)
            by = Actor.with_key(key)
        else:
            questions.will_ask(request, by)
        timezone.activate(by.league.zone)
        return in_league(view(request, by, event_of(by.league, pk), **arguments), by.league, by)

    return guarded


@scorer_page
def tables(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    context, typed = happening(event), request.GET.get("table", "").strip()
    number = whole_number(request.GET, "table")
    there = [fixture for fixture in context["fixtures"] if number and fixture.table == number][:1]
    if number and not any(fixture.has_card for fixture in there):
        there = [*room.just_finished_at(number, event).exclude(pk__in=[f.pk for f in there]), *there]
    if len(there) == 1:
        return redirect(url("scorer-match", by, event.pk, there[0].pk) + "?quick")
    played = room.matches(event).exclude(result=None).exclude(pk__in=[f.pk for f in context["fixtures"]])
    earlier = played.for_listing().select_related("round__competition").order_by("-result")[:MOST_EARLIER]
    return page(request, "cups/scorer", **context, typed=typed, there=there, earlier=earlier)


@scorer_page
def match(request: HttpRequest, by: Actor, event: Event, fixture_id: int) -> HttpResponse:
    fixture = get_object_or_404(room.matches(event).in_full(), pk=fixture_id)
    form, overtaken = ResultForm(posted(request), fixture=fixture), None
    back = url("desk-cup" if by.is_secretary and "quick" not in request.GET else "scorer", by, event.pk)
    doubts: list[str] = []
    warnings: Sequence[SeasonWarning] = ()
    if form.is_valid():
        with refusals_on(form):
            if not is_confirmed(request, form):
                doubts = results.doubts_about([form.submission()], by)
            try:
                if not doubts and not (overtaken := _save(request, form, by)):
                    return redirect(back)
            except NewWarnings as new:
                warnings = new.warnings
    form.scores.boxes[0].field.widget.attrs["autofocus"] = not (doubts or overtaken or warnings)
    return page(
        request,
        "cups/result",
        event=event,
        fixture=fixture,
        form=form,
        back=back,
        overtaken=overtaken,
        preview=doubts,
        undo=request.POST.get("undo") if warnings else None,
        **questions.question(warnings, digest_of(form)),
    )


def _save(request: HttpRequest, form: ResultForm, by: Actor) -> Sequence[Fixture]:
    """Or else returns the later ties whose results would have to go, for the organiser to agree to."""
    undo = whole_numbers(request.POST.get("undo", "").split())
    try:
        correct = partial(cups.correct_tie, submission=form.submission(), undo=undo, by=by)
        tell(request, [questions.asking(request, correct)])
    except LaterTiesPlayed as played:
        if not by.is_secretary:
            raise
        return played.fixtures
    return []


@organiser_page
def scorers_link(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    """The link is shown once, in answer to the button, and is never stored."""
    address = None
    if "revoke" in request.POST:
        cups.revoke_scorers(event=event, by=by)
        messages.success(request, _("The scorers' links no longer work."))
        return redirect(request.path)
    if request.method == "POST":
        address = links.link_url(request, by.league.slug, cups.appoint_scorer(event=event, by=by))
    live = AccessKey.objects.live().filter(competition=event.competition, role=Role.SCORER).count()
    return page(
        request, "cups/scorers_link", address=address, qr=address and links.qr_code(address), live=live
    )
