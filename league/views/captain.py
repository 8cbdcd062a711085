"""The captain's pages, reached by a private link."""

from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from league.competition.matches import Outcome, Side
from league.forms.captain import ProposalAnswerForm, WalkoverForm
from league.forms.desk.matches import StartForm
from league.models import Fixture
from league.queries import captains, eligibility
from league.queries.clashes import clashes_at
from league.services import fixtures
from league.services.results import Card, Submission
from league.services.transaction import Actor
from league.views import cards
from league.views.access import captain_page, page
from league.views.cards import cards_to_show
from league.views.forms import button_pressed, form_page, posted, url


def _match(by: Actor, pk: int) -> tuple[Fixture, Side]:
    fixture = get_object_or_404(
        captains.own_matches(by.team_id), pk=pk, home__isnull=False, away__isnull=False
    )
    return fixture, fixture.side_of(by.team_id) or Side.HOME


@captain_page
def next_match(request: HttpRequest, by: Actor) -> HttpResponse:
    fixture = captains.next_match(by.league, by.team_id)
    return redirect(url("captain-match", by, fixture.pk) if fixture else url("captain-matches", by))


@captain_page
def matches(request: HttpRequest, by: Actor) -> HttpResponse:
    return page(
        request,
        "captain/matches",
        fixtures=captains.own_matches(by.team_id),
        waiting=captains.awaiting_answer(by.team_id),
    )


@captain_page
def contacts(request: HttpRequest, by: Actor) -> HttpResponse:
    return page(request, "captain/contacts", teams=captains.contacts(by.league, by.team_id))


@captain_page
def match(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture, side = _match(by, pk)
    proposed = fixture.proposed_start
    return cards.card_page(
        request,
        by,
        fixture,
        back=request.path,
        template="captain/match",
        side=side,
        cards=cards_to_show(fixture),
        flags=eligibility.flags([fixture]).get(pk),
        clashes=clashes_at(fixture, proposed, fixture.venue) if proposed else [],
        also_waiting=[other for other in captains.awaiting_answer(by.team_id) if other != fixture],
    )


@captain_page
@require_POST
def answer(request: HttpRequest, by: Actor, pk: int, step: str) -> HttpResponse:
    return cards.answer(request, by, _match(by, pk)[0], step, back=url("captain-match", by, pk))


@captain_page
def walkover(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture, side = _match(by, pk)
    form = WalkoverForm(posted(request), initial={"revision": fixture.revision})

    def claim() -> list[Submission]:
        typed = form.cleaned_data
        card = Card(outcome=Outcome.WALKOVER, awarded_to=side if typed["to"] == "us" else side.other)
        return [Submission(pk, typed["revision"], card, typed["reason"])]

    back, title = url("captain-match", by, pk), _("A walkover in %(match)s") % {"match": fixture}
    return cards.result_page(
        request, by, form, claim, back=back, frame="captain/base.html", title=title, button=_("Send")
    )


@captain_page
def propose(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture, _side = _match(by, pk)
    form = StartForm(posted(request), fixture=fixture)
    return form_page(
        request,
        form,
        lambda: fixtures.propose_date(fixture=fixture, starts_at=form.start(), by=by),
        preview=lambda: clashes_at(fixture, form.start(), fixture.venue),
        back=url("captain-match", by, pk),
        frame="captain/base.html",
        title=_("A new date for %(match)s") % {"match": fixture},
        button=_("Propose it"),
        done=_("Proposed. The match moves when the other captain accepts."),
    )


@captain_page
@require_POST
def answer_proposal(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture, form = _match(by, pk)[0], ProposalAnswerForm(request.POST)
    if not form.is_valid():
        return redirect(url("captain-match", by, pk))
    return button_pressed(
        request,
        lambda: fixtures.answer_proposal(fixture=fixture, by=by, **form.cleaned_data),
        back=url("captain-match", by, pk),
        done=_("The match has its new date.")
        if form.cleaned_data["accept"]
        else _("The date stays as it was."),
    )


@never_cache
def offline_worker(request: HttpRequest, slug: str) -> HttpResponseBase:
    """A service worker looks after only the addresses below its own, so it is served from the league's."""
    return FileResponse(
        Path(str(finders.find("league/offline.js"))).open("rb"), content_type="text/javascript"
    )
