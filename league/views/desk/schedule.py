"""Working out the fixtures, looking them over, and publishing them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.errors import Refused
from league.models import Job
from league.queries.schedules import planned_weeks, shared_pubs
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
    return page(request, "desk/preview", job=job, weeks=planned_weeks(job), shared=shared_pubs(job))
