"""The list of cups, setting one up, and the page from which it is run."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from league.forms.cups.events import EventForm, NewEventForm
from league.forms.fields import whole_number
from league.models import Event, Job
from league.queries.clashes import kept_free
from league.queries.cups.draws import balls_for
from league.queries.cups.events import events_of, present
from league.queries.warnings import warnings_about
from league.services import cups
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.cups.base import organiser_page
from league.views.cups.brackets import sections_of
from league.views.cups.room import happening
from league.views.desk.base import find_season_in_hand, season_in_hand
from league.views.forms import ask_first, form_page, posted, url


@desk_page
def cup_list(request: HttpRequest, by: Actor) -> HttpResponse:
    listed = events_of(by.league).filter(group_of=None).order_by("-pk")
    return page(request, "cups/list", events=listed, season=find_season_in_hand(request, by))


@desk_page
def new(request: HttpRequest, by: Actor) -> HttpResponse:
    season = season_in_hand(request, by)
    after = events_of(by.league).filter(pk=whole_number(request.GET, "after") or 0).first()
    form = NewEventForm(posted(request), after=after)

    def create() -> str:
        event = form.event(season)
        cups.save_event(event=event, by=by)
        if after and event.is_knockout:
            return url("desk-cup-qualify", by, event.pk) + f"?source={after.pk}"
        return url("desk-cup-entrants", by, event.pk)

    return form_page(
        request,
        form,
        create,
        back=url("desk-cups", by),
        title=_("A new cup or tournament day"),
        button=_("Set it up"),
        done=_("It is set up. Now for the entrants."),
    )


@organiser_page
def settings(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    form = EventForm(posted(request), event=event)
    return form_page(
        request,
        form,
        lambda: cups.save_event(event=form.event(), by=by),
        back=url("desk-cup", by, event.pk),
        template="cups/settings",
    )


@organiser_page
def delete(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    def act() -> str:
        cups.delete_event(event=event, by=by)
        return url("desk-cups", by)

    return ask_first(
        request,
        act,
        back=url("desk-cup", by, event.pk),
        title=_("Delete %(name)s?") % {"name": event},
        intro=_("Its entries, groups and draw go with it. The players stay in the league."),
        button=_("Delete it"),
        done=_("Deleted."),
    )


@organiser_page
def run(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    competition = event.competition
    asked = by.league.jobs.filter(kind=Job.Kind.PAIR, arguments__competition=event.pk)
    job = asked.filter(pk=pk).first() if (pk := whole_number(request.GET, "job")) else None
    context: dict[str, Any] = happening(event) | {
        "ready": len(present(event)),
        "clashes": kept_free(
            list(competition.fixtures.to_play().exclude(starts_at=None).in_full()), by.league
        ),
        "warnings": warnings_about(competition),
    }
    if event.is_knockout:
        drawn = set(competition.fixtures.values_list("round__number", flat=True))
        planned = [
            {"round": each, "is_drawn": each.number in drawn}
            | {"can_draw": each.number not in drawn and bool(balls_for(event, each.number))}
            for each in competition.rounds.select_related("venue")
        ]
        groups = event.groups.select_related("competition")
        return page(
            request,
            "cups/knockout",
            **context,
            planned=planned,
            is_drawn=bool(drawn),
            groups=groups,
            sections=sections_of(competition),
        )
    next_number = competition.rounds.count() + 1
    # The job is named in the address, so that an old refusal does not haunt the page.
    if job and job.is_over and job.arguments["round"] != next_number:
        job = None
    others = (
        competition.fixtures.for_listing()
        .exclude(round=context["playing"])
        .select_related("round__competition")
    )
    context["can_undo"] = not competition.fixtures.filter(round=context["playing"]).with_history().exists()
    context["others"] = others.order_by("round__number", "state", "table", "id")
    return page(
        request, "cups/rounds", **context, job=job, next_number=next_number, rounds=competition.rounds.all()
    )
