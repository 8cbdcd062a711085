"""The list of cups, setting one up, and the page from which it is run."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.competition.brackets import Feed, Gap
from league.competition.checks import Code
from league.forms.cups.events import EventForm, NewEventForm
from league.forms.fields import whole_number
from league.models import Event, Job, Round
from league.queries.clashes import kept_free
from league.queries.cups.days import finals_after
from league.queries.cups.draws import FINALS, balls_for, is_fixed
from league.queries.cups.events import events_of, groups_in_play, present
from league.queries.cups.slips import is_begun, with_slips
from league.queries.warnings import warnings_about
from league.services import cups
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.cups.base import organiser_page
from league.views.cups.room import happening
from league.views.desk.base import find_season_in_hand, season_in_hand
from league.views.forms import ask_first, button_pressed, form_page, posted, url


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
@require_POST
def finish(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    is_finished = "reopen" not in request.POST
    return button_pressed(
        request,
        lambda: cups.finish(event=event, is_finished=is_finished, by=by),
        back=url("desk-cup", by, event.pk),
        done=_("It is finished.") if is_finished else _("It is open again."),
    )


@organiser_page
def run(request: HttpRequest, by: Actor, event: Event) -> HttpResponse:
    competition = event.competition
    to_come = competition.fixtures.to_play().exclude(starts_at=None).in_full()
    context: dict[str, Any] = happening(event, onward=False) | {
        "ready": len(present(event)),
        "clashes": kept_free(list(to_come), by.league),
        "warnings": warnings_about(competition),
        "finals": finals_after(event).select_related("competition"),
    }
    if event.is_knockout:
        return page(request, "cups/knockout", **context, **_of_a_knockout(event, context))
    return page(request, "cups/rounds", **context, **_of_rounds(request, event, context["playing"]))


def _of_a_knockout(event: Event, context: dict[str, Any]) -> dict[str, Any]:
    competition, draw = event.competition, next(iter(context["draws"]), None)
    drawn = set(competition.fixtures.values_list("round__number", flat=True))
    planned = []
    for each in competition.rounds.select_related("venue"):
        balls = balls_for(event, each.number) if draw and each.number not in drawn else []
        is_known = all(
            draw.bracket.who(ball) is not Gap.UNDECIDED for ball in balls if draw and isinstance(ball, Feed)
        )
        can_undo = (
            each.number in drawn and each.stage not in FINALS and (each.number == 1 or not is_fixed(event))
        )
        planned.append(
            {"round": each, "can_undo": can_undo, "can_draw": bool(balls), "is_due": balls and is_known}
        )
    stale = (each for each in context["warnings"] if each.code == Code.STALE_QUALIFIER)
    return {
        "draw": draw,
        "planned": planned,
        "due": [row["round"] for row in planned if row["is_due"]],
        "groups": event.groups.select_related("competition"),
        "groups_play_on": bool(groups_in_play(event)),
        "has_stale_qualifier": any(each.subjects[0].id == event.pk for each in stale),
    }


def _of_rounds(request: HttpRequest, event: Event, playing: Round | None) -> dict[str, Any]:
    competition = event.competition
    next_number = competition.rounds.count() + 1
    asked = competition.season.league.jobs.filter(kind=Job.Kind.PAIR, arguments__competition=event.pk)
    # The job is named in the address, so that an old refusal does not haunt the page.
    job = asked.filter(pk=pk).first() if (pk := whole_number(request.GET, "job")) else None
    others = competition.fixtures.for_listing().exclude(round=playing).select_related("round__competition")
    latest = with_slips(competition.fixtures.filter(round__number=next_number - 1).for_listing())
    return {
        "job": None if job and job.is_over and job.arguments["round"] != next_number else job,
        "next_number": next_number,
        "rounds": competition.rounds.all(),
        "can_undo": not any(map(is_begun, latest)),
        "others": with_slips(others.order_by("round__number", "state", "table", "id")),
    }
