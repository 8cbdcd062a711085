"""Working out the fixtures, looking them over, and publishing them."""

from collections import defaultdict
from datetime import date
from itertools import groupby
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.errors import Refused
from league.models import Entry, Job
from league.services import fixtures
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.desk.base import current_season
from league.views.forms import button_pressed, url


@desk_page
@require_POST
def plan(request: HttpRequest, by: Actor) -> HttpResponse:
    # Each try has a seed of its own, so asking again gives another schedule.
    seed = by.league.jobs.filter(kind=Job.Kind.SCHEDULE, state=Job.State.DONE).count() + 1
    try:
        job = fixtures.plan_schedule(season=current_season(by), seed=seed, by=by)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(url("desk-season", by))
    return redirect(url("desk-preview", by, job.pk))


@desk_page
def preview(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    job = get_object_or_404(by.league.jobs, pk=pk, kind=Job.Kind.SCHEDULE)
    if request.method == "POST":
        return button_pressed(
            request,
            lambda: fixtures.publish_schedule(job=job, by=by),
            back=url("desk", by),
            done=_("The fixtures are published."),
        )
    return page(request, "desk/preview", job=job, weeks=_weeks(job), shared=_shared_pubs(job))


def _weeks(job: Job) -> list[dict[str, Any]]:
    entries = (
        Entry.objects.filter(competition__in=job.arguments["divisions"])
        .select_related("competition")
        .in_bulk()
    )
    new = job.outcome.get("fixtures", [])
    beside = [
        kept | {"stays": True}
        for kept in job.outcome.get("staying", [])
        if new and kept["week"] >= new[0]["week"]
    ]
    planned = sorted(new + beside, key=lambda fixture: fixture["week"])
    return [
        {
            "number": number,
            "night": date.fromisoformat(night),
            "matches": sorted(
                (
                    {"home": entries[f["home"]], "away": entries.get(f["away"]), "stays": "stays" in f}
                    for f in run
                    if f["home"] in entries
                ),
                key=lambda match: (match["home"].competition.tier or 0, match["home"].competition_id),
            ),
        }
        for (number, night), run in groupby(planned, lambda fixture: (fixture["week"], fixture["night"]))
    ]


def _shared_pubs(job: Job) -> dict[str, list[str]]:
    teams = defaultdict(list)
    playing = Entry.objects.filter(competition__in=job.arguments["divisions"], withdrawal="")
    for pub, team in playing.exclude(club=None).values_list("club__name", "name"):
        teams[pub].append(team)
    return {pub: names for pub, names in teams.items() if len(names) > 1}
