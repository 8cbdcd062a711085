"""Results by table number, from the organiser or from a scorer whose link can do nothing else."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from league import languages
from league.competition.checks import SeasonWarning
from league.forms.cups.slips import SlipForm
from league.forms.fields import whole_number, whole_numbers
from league.forms.rendering import digest_of, refusals_on
from league.forms.results import ResultForm
from league.forms.sides import SidedForm
from league.models import AccessKey, Event, Fixture, League, Role
from league.queries.cups import room
from league.queries.cups.days import is_run_with
from league.queries.cups.slips import games_at_tables, with_slips
from league.services import cups, results
from league.services.checking import NewWarnings
from league.services.standings import LaterTiesPlayed
from league.services.transaction import Actor
from league.views import links, questions
from league.views.access import View, enter, in_league, page
from league.views.cups.base import event_of, organiser_page
from league.views.cups.room import happening
from league.views.forms import is_confirmed, posted, url
from league.views.replies import tell, tell_of_slip

MOST_EARLIER = 200


def scorer_page(view: View) -> View:
    """Gives the view a secretary, an assistant or this event's scorer, and the event."""

    @wraps(view)
    def guarded(request: HttpRequest, slug: str, pk: int, **arguments: Any) -> HttpResponse:
        league = League.objects.filter(slug=slug).first()
        by = Actor.signed_in(request.user, league) if league else None
        if by is None or not by.settles_results:
            key = links.key_of(request, slug)
            if key is None or key.role != Role.SCORER or not is_run_with(key.competition_id, pk):
                return links.ask_for_link(request, slug)
            by = Actor.with_key(key)
        else:
            questions.will_ask(request, by)
        enter(by.league, languages.chosen(request))
        return in_league(view(request, by, event_of(by.league, pk), **arguments), by.league, by)

    return guarded


@scorer_page
def tables(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    context, typed = happening(event), request.GET.get("table", "").strip()
    number = whole_number(request.GET, "table")
    there = [fixture for fixture in context["fixtures"] if number in fixture.tables][:1]
    if number and not any(fixture.has_card for fixture in there):
        there = [*room.just_finished_at(number, event).exclude(pk__in=[f.pk for f in there]), *there]
    if len(there) == 1 and (here := next((g for g in games_at_tables(there[0]) if g.table == number), None)):
        return redirect(url("scorer-table", by, event.pk, there[0].pk, here.number) + "?quick")
    if len(there) == 1:
        return redirect(url("scorer-match", by, event.pk, there[0].pk) + "?quick")
    played = room.matches(event).exclude(result=None).exclude(pk__in=[f.pk for f in context["fixtures"]])
    earlier = played.for_listing().select_related("round__competition").order_by("-result")[:MOST_EARLIER]
    return page(request, "cups/scorer", **context, typed=typed, there=there, earlier=with_slips(earlier))


@scorer_page
def match(request: HttpRequest, by: Actor, event: Event, fixture_id: int) -> HttpResponse:
    fixture = get_object_or_404(room.matches(event).wanted().in_full(), pk=fixture_id)
    form = ResultForm(posted(request), fixture=fixture)

    def save(undo: Sequence[int]) -> None:
        correct = partial(cups.correct_tie, submission=form.submission(), undo=undo, by=by)
        tell(request, [questions.asking(request, correct)])

    def doubts() -> list[str]:
        return results.doubts_about([form.submission()], by)

    return _result_page(request, by, event, form, doubts, save, table=fixture.table_name, here=None)


@scorer_page
def table(request: HttpRequest, by: Actor, event: Event, fixture_id: int, line: int) -> HttpResponse:
    """One game of a match across tables."""
    fixture = get_object_or_404(room.matches(event).wanted().in_full(), pk=fixture_id)
    if (here := next((game for game in games_at_tables(fixture) if game.number == line), None)) is None:
        messages.warning(request, _("That table has no result of its own now. This is its whole match."))
        return redirect(url("scorer-match", by, event.pk, fixture.pk))
    form = SlipForm(posted(request), fixture=fixture, here=here)

    def save(undo: Sequence[int]) -> None:
        tell_of_slip(
            request, questions.asking(request, partial(cups.enter_slip, sent=form.sent(), undo=undo, by=by))
        )

    return _result_page(request, by, event, form, form.doubts, save, table=here.table, here=here)


def _result_page(
    request: HttpRequest,
    by: Actor,
    event: Event,
    form: SidedForm,
    doubts_in_it: Callable[[], list[str]],
    save: Callable[[Sequence[int]], None],
    **context: Any,
) -> HttpResponse:
    """Asks first about any doubt, any new warning, and any later ties whose results would have to go."""
    back = url("desk-cup" if by.is_secretary and "quick" not in request.GET else "scorer", by, event.pk)
    doubts: list[str] = []
    warnings: Sequence[SeasonWarning] = ()
    overtaken: Sequence[Fixture] = ()
    if form.is_valid():
        with refusals_on(form):
            try:
                if not (doubts := [] if is_confirmed(request, form) else doubts_in_it()):
                    save(whole_numbers(request.POST.get("undo", "").split()))
                    return redirect(back)
            except NewWarnings as new:
                warnings = new.warnings
            except LaterTiesPlayed as played:
                if not by.is_secretary:
                    raise
                overtaken = played.fixtures
    form.visible_fields()[0].field.widget.attrs["autofocus"] = not (doubts or overtaken or warnings)
    return page(
        request,
        "cups/result",
        event=event,
        fixture=form.fixture,
        form=form,
        back=back,
        overtaken=overtaken,
        preview=doubts,
        undo=request.POST.get("undo") if warnings else None,
        **questions.question(warnings, digest_of(form)),
        **context,
    )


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
