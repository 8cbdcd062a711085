"""Filling in a card and answering one, for captains and secretaries alike."""

from collections.abc import Callable, Sequence
from typing import Any

from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from league.errors import Refused
from league.forms.card import CardForm
from league.forms.desk.matches import AnswerForm
from league.models import Fixture, League, Result
from league.queries.cards import captains_cards, games_of
from league.services import results
from league.services.results import Card, Reply, Submission
from league.services.transaction import Actor
from league.views import links
from league.views.forms import button_pressed, form_page, posted
from league.views.replies import tell

ANSWERS: dict[str, Callable[..., Reply]] = {
    "confirm": results.confirm_result,
    "dispute": results.dispute_result,
    "restore": results.restore_result,
}


def result_page(
    request: HttpRequest, by: Actor, form: BaseForm, typed: Callable[[], Sequence[Submission]], **page: Any
) -> HttpResponse:
    """For any form of results: ask about what is doubtful, record what was `typed`, and say what that did."""
    return form_page(
        request,
        form,
        lambda: tell(request, results.record_results(submissions=typed(), by=by)),
        preview=lambda: results.doubts_about(typed(), by),
        done=None,
        **page,
    )


def card_page(request: HttpRequest, by: Actor, fixture: Fixture, **page: Any) -> HttpResponse:
    if not fixture.home or not fixture.away:
        raise Http404
    form = CardForm(posted(request), request.FILES or None, fixture=fixture, by=by)
    return result_page(request, by, form, lambda: [form.submission()], fixture=fixture, **page)


def answer(request: HttpRequest, by: Actor, fixture: Fixture, step: str, *, back: str) -> HttpResponse:
    form = AnswerForm(request.POST)

    def act() -> None:
        if not form.is_valid():
            raise Refused(" ".join(str(error) for errors in form.errors.values() for error in errors))
        seen = {
            "fixture": fixture,
            "revision": form.cleaned_data["revision"],
            "reason": form.cleaned_data["reason"],
        }
        if step == "restore":
            seen["wanted"] = form.cleaned_data["wanted"] or 0
        tell(request, [ANSWERS[step](by=by, **seen)])

    return button_pressed(request, act, back=back, done=None)


@never_cache
def photo(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    """For the two captains and the secretaries only."""
    league = get_object_or_404(League, slug=slug)
    result = get_object_or_404(Result, pk=pk, fixture__competition__season__league=league)
    key = links.key_of(request, slug)
    viewers = (Actor.signed_in(request.user, league), key and Actor.with_key(key))
    if not result.photo or not any(by and by.is_party_to(result.fixture) for by in viewers):
        raise Http404
    return HttpResponse(bytes(result.photo.jpeg), content_type="image/jpeg")


def cards_to_show(fixture: Fixture) -> list[dict[str, Any]]:
    """The cards to show: the one that counts, and any that wait, with the lines on which they differ."""
    shown = [fixture.result] if fixture.result else []
    if fixture.pending:
        sent = captains_cards(fixture).values()
        shown += [card for card in sent if not fixture.result or card.revision > fixture.result.revision]
    cards = [Card.of(result) for result in shown]
    differing = {
        ours.line
        for ours, theirs in zip(
            cards[0].games if cards else (), cards[-1].games if cards else (), strict=False
        )
        if not ours.agrees_with(theirs)
    }
    return [{"result": result, "games": games_of(result), "differing": differing} for result in shown]
