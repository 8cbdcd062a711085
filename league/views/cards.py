"""Filling in a card and answering one, for captains and secretaries alike."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from itertools import combinations
from typing import Any

from django.db.models import Q
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from league.errors import Refused
from league.forms.card import CardForm
from league.forms.desk.matches import AnswerForm
from league.forms.rendering import errors_in_words
from league.models import Fixture, League, Result
from league.queries import eligibility
from league.queries.cards import Positions
from league.queries.reminders import deadline_in_words
from league.queries.shown_cards import shown_card, turns
from league.services import results
from league.services.results import Card, Reply, Submission
from league.services.transaction import Actor
from league.views import links
from league.views.access import View
from league.views.forms import button_pressed, form_page, posted
from league.views.replies import tell

ANSWERS: dict[str, Callable[..., Reply]] = {
    "confirm": results.confirm_result,
    "dispute": results.dispute_result,
    "withdraw": results.withdraw_result,
    "restore": results.restore_result,
}


def acknowledged(view: View) -> View:
    """Tells the card's script in so many words that it arrived. A wifi's login page can redirect too."""

    @wraps(view)
    def answering(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = view(request, **arguments)
        is_script = request.headers.get("X-Requested-With") == "matador-card"
        if is_script and isinstance(response, HttpResponseRedirect):
            return JsonResponse({"arrived": True, "onward": response.url})
        if is_script and response.status_code == 503:
            return JsonResponse({"busy": True}, status=503, headers={"Retry-After": response["Retry-After"]})
        return response

    return answering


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
            raise Refused(errors_in_words(form))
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
    """For the two captains, and whoever settles results."""
    league = get_object_or_404(League, slug=slug)
    result = get_object_or_404(
        Result, Q(fixture__competition__season__league=league) | Q(removed_match__league=league), pk=pk
    )
    key = links.key_of(request, slug)
    viewers = (Actor.signed_in(request.user, league), key and Actor.with_key(key))
    if not result.photo or not any(by and by.is_party_to(result.fixture) for by in viewers):
        raise Http404
    return HttpResponse(bytes(result.photo.jpeg), content_type="image/jpeg")


def what_was_said(fixture: Fixture, positions: Positions) -> dict[str, Any]:
    """The context of `parts/cards.html`: the result that counts, any cards that wait, and any remarks."""
    waiting = sorted(positions.open_cards.values(), key=lambda card: card.revision)
    shown = [*filter(None, [fixture.result]), *waiting]
    pairs = list(combinations(map(Card.of, shown), 2))
    differing = set().union(*(_differences(one, other) for one, other in pairs))
    photos_shown = {None, *(result.photo_id for result in shown)}
    remarks = [*waiting, *positions.objections.values()]
    return {
        "cards": [{"result": result, "shown": shown_card(result)} for result in shown],
        "other_photos": [card for card in positions.cards.values() if card.photo_id not in photos_shown],
        "differ": not all(a.agrees_with(b) for a, b in pairs),
        "differing": differing,
        "remarks": sorted((each for each in remarks if each.reason), key=lambda each: each.revision),
        "deadline": deadline_in_words(fixture),
        "flags": eligibility.flags([fixture]).get(fixture.pk),
    }


def _differences(one: Card, other: Card) -> Iterator[object]:
    """The names of sections and the keys of games, as a `ShownCard` has them."""
    if one.sections and other.sections:
        yield from (section.name for section in set(one.sections) ^ set(other.sections))
    ours, theirs = (
        {(game.line, turn): game for game, turn in zip(card.games, turns(card.games), strict=True)}
        for card in (one, other)
    )
    if ours and theirs:
        yield from ours.keys() ^ theirs.keys()
        yield from (key for key in ours.keys() & theirs.keys() if not ours[key].agrees_with(theirs[key]))
