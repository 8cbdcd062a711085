"""Making rounds, changing them and taking them back."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.forms.cups.draws import GroupsForm, PlanForm, QualifyForm, RoundForm, SwapForm, TypedDrawForm
from league.forms.fields import whole_number
from league.models import Event
from league.queries.cups.days import taken_already
from league.queries.cups.draws import ball_names, ties_needed
from league.queries.cups.events import present
from league.services import cups
from league.services.transaction import Actor
from league.views.cups.base import organiser_page
from league.views.forms import ask_first, button_pressed, form_page, posted, url


@organiser_page
@require_POST
def make(request: HttpRequest, by: Actor, event: Event, number: int) -> HttpResponse:
    back = url("desk-cup", by, event.pk)
    if event.is_knockout:
        return button_pressed(
            request,
            lambda: cups.draw_round(event=event, number=number, by=by),
            back=back,
            done=_("Drawn."),
        )

    def pair() -> str:
        job = cups.pair_round(event=event, number=number, allow_repeats="repeats" in request.POST, by=by)
        return f"{back}?job={job.pk}"

    return button_pressed(request, pair, back=back, done=None)


@organiser_page
def type_in(request: HttpRequest, by: Actor, event: Event, number: int) -> HttpResponse:
    balls = ball_names(event, number) if event.is_knockout else []
    if len(balls) < 2:
        raise Http404
    form = TypedDrawForm(posted(request), balls=balls)
    return form_page(
        request,
        form,
        lambda: cups.draw_round(event=event, number=number, ties=form.cleaned_data["ties"], by=by),
        back=url("desk-cup", by, event.pk),
        template="cups/typed_draw",
        title=_("Type in the draw"),
        done=_("Drawn."),
        balls=balls,
        needed=ties_needed(event, number, len(balls)),
    )


@organiser_page
def undo(request: HttpRequest, by: Actor, event: Event, number: int) -> HttpResponse:
    undone = get_object_or_404(event.competition.rounds, number=number)
    service = cups.undo_draw if event.is_knockout else cups.undo_round
    return ask_first(
        request,
        lambda: service(event=event, number=number, by=by),
        back=url("desk-cup", by, event.pk),
        title=_("Undo the draw: %(round)s?") % {"round": undone},
        intro=_("Its matches are taken away, with any later draws that rest on them. It can be drawn again."),
        button=_("Undo it"),
        done=_("Undone."),
    )


@organiser_page
def arrange(request: HttpRequest, by: Actor, event: Event, number: int) -> HttpResponse:
    arranged = get_object_or_404(event.competition.rounds, number=number)
    form = RoundForm(posted(request), arranged=arranged, event=event)
    return form_page(
        request,
        form,
        lambda: cups.arrange_round(changed=form.changed(), by=by),
        back=url("desk-cup", by, event.pk),
        title=f"{event}: {arranged}",
        intro=_("Give it a night, or a date by which the sides must arrange to play."),
    )


@organiser_page
def plan(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    form = PlanForm(posted(request), initial={"entrants": max(2, event.competition.entries.count())})
    return form_page(
        request,
        form,
        lambda: cups.plan_rounds(event=event, entrants=form.cleaned_data["entrants"], by=by),
        back=url("desk-cup", by, event.pk),
        title=_("Plan the rounds"),
        intro=_("Each can then be given its date, its card and its legs before the draw."),
        button=_("Lay them out"),
        done=_("The rounds are laid out."),
    )


@organiser_page
def swap(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    form = SwapForm(posted(request), event=event)
    return form_page(
        request,
        form,
        lambda: cups.swap_entrants(event=event, by=by, **form.cleaned_data),
        back=url("desk-cup", by, event.pk),
        title=_("Swap two entrants"),
        intro=_("Each takes the other's place in this round, or the other's bye."),
        button=_("Swap them"),
        done=_("Swapped."),
    )


@organiser_page
def make_groups(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    form = GroupsForm(posted(request), initial={"count": max(1, round(len(present(event)) / 4))})
    return form_page(
        request,
        form,
        lambda: cups.make_groups(event=event, count=form.cleaned_data["count"], by=by),
        back=url("desk-cup", by, event.pk),
        title=_("Play groups first"),
        intro=_("The entrants are shared among the groups, where all play all. The best then go through."),
        button=_("Make the groups"),
        done=_("The groups are made."),
    )


@organiser_page
def undo_groups(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    return ask_first(
        request,
        lambda: cups.undo_groups(event=event, by=by),
        back=url("desk-cup", by, event.pk),
        title=_("Undo the groups?"),
        intro=_("Their matches are taken away, and their entrants go back into the cup."),
        button=_("Undo them"),
        done=_("The groups are undone."),
    )


@organiser_page
def qualify(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    form = QualifyForm(posted(request), event=event)
    is_drawn = event.competition.fixtures.exists()
    again = is_drawn and "again" in request.GET
    if source := whole_number(request.GET, "source"):
        form.initial["sources"] = [source]

    def act() -> None:
        event.is_seeded = form.cleaned_data.pop("is_seeded", event.is_seeded)
        try:
            cups.qualify(event=event, chosen=form.chosen, again=again, by=by, **form.cleaned_data)
        except cups.LevelAtTheCut as cut:
            form.ask_about(cut.levels)
            raise
        cups.save_event(event=event, by=by)
        is_in_place = event.competition.fixtures.exists()
        messages.success(
            request,
            _("They are through, and in the draw.")
            if is_in_place
            else _("They are through. The cup is ready to draw."),
        )

    def doubts() -> list[str]:
        sources, first, places = (form.cleaned_data[name] for name in ("sources", "first", "places"))
        twice = _("Some of those places go into %(name)s, on the same day. They would be in both.")
        return [twice % {"name": other} for other in taken_already(event, sources, first, first + places - 1)]

    afresh = _(
        "If no tie has been played, the draw is undone, for you to make again. "
        "Otherwise each newcomer takes the place of a side that no longer qualifies."
    )

    return form_page(
        request,
        form,
        act,
        back=url("desk-cup", by, event.pk),
        title=_("Take the top of the tables"),
        intro=afresh if again else _("Those from the same table are kept apart in the draw."),
        button=_("Put them through"),
        preview=doubts,
        done=None,
    )
