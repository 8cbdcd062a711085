"""Working out the fixtures, looking them over, and publishing them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.forms.fields import whole_number
from league.models import Job, Season
from league.queries.schedules import planned_weeks, shared_pubs
from league.queries.set_ups import unfinished_set_up
from league.services import fixtures
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.desk.base import pick_season, season_in_hand
from league.views.forms import button_pressed, url


@desk_page
@require_POST
def plan(request: HttpRequest, by: Actor) -> HttpResponse:
    """For the season in hand; or `again` for the very divisions of an earlier preview."""
    tries = by.league.jobs.filter(kind=Job.Kind.SCHEDULE)
    earlier = tries.filter(pk=whole_number(request.GET, "again") or 0).first()
    season = _season_of(earlier, by) if earlier else season_in_hand(request, by)
    divisions = list(season.competitions.filter(pk__in=earlier.arguments["divisions"])) if earlier else []

    def act() -> str:
        seed = tries.filter(state=Job.State.DONE).count() + 1  # so that asking again gives another schedule
        return url(
            "desk-preview",
            by,
            fixtures.plan_schedule(season=season, divisions=divisions, seed=seed, by=by).pk,
        )

    return button_pressed(request, act, back=url("desk-season", by), done=None)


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
    season = _season_of(job, by)
    pick_season(request, by, season)  # to which its links must lead
    return page(
        request,
        "desk/preview",
        job=job,
        weeks=planned_weeks(job),
        shared=shared_pubs(job),
        is_set_up=season == unfinished_set_up(by.league),
    )


def _season_of(job: Job, by: Actor) -> Season:
    return get_object_or_404(by.league.seasons, pk=job.arguments["season"])
