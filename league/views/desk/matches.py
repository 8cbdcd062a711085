"""One match: its result, its history and its date."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.forms.desk.matches import PlayedForm, RearrangeForm
from league.forms.results import ResultForm
from league.models import Fixture
from league.queries.cards import positions_in
from league.queries.clashes import kept_free, moved_to
from league.queries.removed import removed_match
from league.queries.shown_cards import shown_card
from league.services import fixtures
from league.services.transaction import Actor
from league.views import cards
from league.views.access import desk_page, page, results_page, with_context
from league.views.forms import ask_first, button_pressed, form_page, posted, url


def _fixture(by: Actor, pk: int) -> Fixture:
    return get_object_or_404(Fixture.objects.of(by.league).in_full(), pk=pk)


@results_page
def match(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    if by.is_secretary and (removed := removed_match(by.league, pk)):
        return redirect(url("desk-removed-match", by, removed.pk))
    fixture = _fixture(by, pk)
    form = ResultForm(posted(request), fixture=fixture)
    response = cards.result_page(
        request,
        by,
        form,
        lambda: [form.submission()],
        back=request.path,
        template="desk/match",
        fixture=fixture,
        can_be_removed=not fixture.competition.season.is_closed and not hasattr(fixture.competition, "event"),
        history=fixture.revisions.select_related("user", "key__team").order_by("-revision"),
    )
    return with_context(response, lambda: cards.what_was_said(fixture, positions_in(fixture)))


@cards.acknowledged
@results_page
def card(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    return cards.card_page(
        request, by, _fixture(by, pk), template="desk/card", back=url("desk-match", by, pk)
    )


@results_page
def revision(request: HttpRequest, by: Actor, pk: int, number: int) -> HttpResponse:
    fixture = _fixture(by, pk)
    result = get_object_or_404(fixture.revisions, revision=number)
    return page(
        request,
        "desk/revision",
        fixture=fixture,
        result=result,
        shown=shown_card(result),
        sides_changed=result.sides_have_changed,
    )


@results_page
@require_POST
def answer(request: HttpRequest, by: Actor, pk: int, step: str) -> HttpResponse:
    return cards.answer(request, by, _fixture(by, pk), step, back=url("desk-match", by, pk))


@desk_page
@require_POST
def postpone(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture = _fixture(by, pk)
    return button_pressed(
        request,
        lambda: fixtures.postpone(fixture=fixture, by=by),
        back=url("desk-match", by, pk),
        done=_("Postponed. It stays on your to-do list until it has a new date."),
    )


@desk_page
def rearrange(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture = _fixture(by, pk)
    form = RearrangeForm(posted(request), fixture=fixture)
    return form_page(
        request,
        form,
        lambda: fixtures.rearrange(
            fixture=fixture, starts_at=form.start(), venue=form.cleaned_data["venue"], by=by
        ),
        preview=lambda: kept_free([moved_to(fixture, form.start(), form.cleaned_data["venue"])], by.league),
        rehearse=True,
        back=url("desk-match", by, pk),
        title=_("Rearrange %(match)s") % {"match": fixture},
        done=_("Rearranged."),
    )


@desk_page
def date_played(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture = _fixture(by, pk)
    form = PlayedForm(posted(request), fixture=fixture)
    return form_page(
        request,
        form,
        lambda: fixtures.date_played(
            fixture=fixture, starts_at=form.start(), venue=form.cleaned_data["venue"], by=by
        ),
        preview=lambda: form.cleaned_data["day"] > by.league.today() and [_("That day has not come yet.")],
        rehearse=True,
        back=url("desk-match", by, pk),
        title=_("When was %(match)s played?") % {"match": fixture},
    )


@desk_page
def swap(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture = _fixture(by, pk)
    swapped = fixtures.swapped(fixture)
    return ask_first(
        request,
        lambda: fixtures.swap_home_and_away(fixture=fixture, by=by),
        back=url("desk-match", by, pk),
        template="desk/swap",
        title=_("Swap home and away"),
        button=_("Swap"),
        done=_("Swapped."),
        swapped=swapped,
        clashes=kept_free(swapped, by.league),
    )
