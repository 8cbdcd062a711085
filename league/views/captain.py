"""The captain's pages, reached by a private link."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.competition.matches import Outcome, Side
from league.forms.captain import ProposalAnswerForm, WalkoverForm
from league.forms.desk.matches import StartForm
from league.models import Fixture
from league.queries import captains
from league.queries.cards import positions_in
from league.queries.proposals import declined_dates, doubts_about_date
from league.services import fixtures, results
from league.services.results import Card, Submission
from league.services.transaction import Actor
from league.views import cards, offline
from league.views.access import captain_page, page, with_context
from league.views.forms import button_pressed, form_page, posted, url
from league.views.replies import tell_of_date


def _match(by: Actor, pk: int) -> tuple[Fixture, Side]:
    fixture = get_object_or_404(
        captains.own_matches(by.team_id), pk=pk, home__isnull=False, away__isnull=False
    )
    return fixture, fixture.side_of(by.team_id) or Side.HOME


@captain_page
def next_match(request: HttpRequest, by: Actor) -> HttpResponse:
    fixture = captains.next_match(by.league, by.team_id)
    return redirect(url("captain-match", by, fixture.pk) if fixture else url("captain-matches", by))


def _news(by: Actor) -> dict[str, Any]:
    declined = [no for no in declined_dates(by.league) if no.fixture.side_of(by.team_id) is no.proposer]
    fees = captains.owed_by(by.team_id)
    return {
        "waiting": captains.awaiting_answer(by.team_id),
        "declined": declined,
        "fees": fees,
        "owed": sum(fee.amount for fee in fees),
    }


@captain_page
def matches(request: HttpRequest, by: Actor) -> HttpResponse:
    context = _news(by) | offline.context(request, by)
    return page(request, "captain/matches", fixtures=captains.own_matches(by.team_id), **context)


@captain_page
def contacts(request: HttpRequest, by: Actor) -> HttpResponse:
    return page(request, "captain/contacts", teams=captains.contacts(by.league, by.team_id))


@cards.acknowledged
@captain_page
def match(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture, side = _match(by, pk)
    response = cards.card_page(request, by, fixture, back=request.path, template="captain/match")
    return with_context(
        response, lambda: _as_it_stands(fixture, side) | _news(by) | offline.context(request, by, fixture)
    )


def _as_it_stands(fixture: Fixture, side: Side) -> dict[str, Any]:
    positions, proposed = positions_in(fixture), fixture.proposed_start
    return cards.what_was_said(fixture, positions) | {
        "side": side,
        "may_confirm": fixture.pending and not results.why_not_confirmable(fixture, positions, side),
        "has_sent": side in positions.open_cards,
        "has_objected": side in positions.objections,
        "confirmed_at": positions.confirmed_at.get(side, 0),
        "doubts": doubts_about_date(fixture, proposed) if proposed else [],
        "has_passed": proposed and proposed < timezone.now(),
    }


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
        preview=lambda: doubts_about_date(fixture, form.start()),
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

    def act() -> None:
        answered = fixtures.answer_proposal(fixture=fixture, by=by, **form.cleaned_data)
        tell_of_date(request, answered, form.cleaned_data["starts_at"])

    return button_pressed(request, act, back=url("captain-match", by, pk), done=None)
