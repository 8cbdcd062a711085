"""A season: its set-up, its dates, and its close."""

from datetime import timedelta

from django.contrib import messages
from django.db.models import Count
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league import presets
from league.forms.desk.seasons import BlockedDateForm, RollOverForm, SeasonForm, season_name
from league.forms.desk.set_up import SetupForm
from league.models import BlockedDate, Fixture, Season
from league.queries.divisions import divisions_of, proposed_moves
from league.queries.set_ups import unfinished_set_up
from league.services import seasons
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.desk.base import find_season_in_hand, pick_season, season_in_hand
from league.views.forms import ask_first, button_pressed, form_page, posted, sweeping_page, undoable, url


@desk_page
def set_up(request: HttpRequest, by: Actor) -> HttpResponse:
    start = by.league.today() + timedelta(days=7)
    unfinished = unfinished_set_up(by.league)
    season = unfinished or Season(league=by.league, name=season_name(start), starts_on=start)
    kind = request.GET.get("kind", "")
    form = SetupForm(posted(request), league=by.league, instance=season, kind=kind)

    def act() -> str:
        typed = form.cleaned_data
        job = seasons.set_up_season(
            season=season, teams=typed["teams"], rules=form.rules(), blank_dates=typed["blank_dates"], by=by
        )
        for warning in form.warnings:
            messages.warning(request, warning)
        return url("desk-preview", by, job.pk)

    return form_page(
        request,
        form,
        act,
        back=url("desk", by),
        template="desk/setup",
        preview=form.doubts,
        done=_("The teams are in."),
        editing=unfinished and unfinished.name,
        kinds=presets.KINDS,
        kind=presets.KINDS.get(kind),
    )


@desk_page
def overview(request: HttpRequest, by: Actor) -> HttpResponse:
    season = find_season_in_hand(request, by)
    if season is None:
        return redirect(url("desk-setup", by))
    return page(
        request,
        "desk/season",
        season=season,
        divisions=season.competitions.filter(event=None)
        .annotate(teams=Count("entries"))
        .order_by("tier", "id"),
        blocked_dates=season.blocked_dates.select_related("club", "team"),
        other_seasons=by.league.seasons.exclude(pk=season.pk),
    )


@desk_page
def edit(request: HttpRequest, by: Actor) -> HttpResponse:
    season = season_in_hand(request, by)
    return form_page(
        request,
        SeasonForm(posted(request), league=by.league, instance=season),
        lambda: seasons.save_season(season=season, by=by),
        back=url("desk-season", by),
        title=_("The season's dates"),
        intro=_("Published fixtures stay where they are until you work them out again."),
    )


@desk_page
def block_date(request: HttpRequest, by: Actor) -> HttpResponse:
    blocked = BlockedDate(season=season_in_hand(request, by))
    return form_page(
        request,
        BlockedDateForm(posted(request), league=by.league, instance=blocked),
        lambda: seasons.block_date(blocked=blocked, by=by),
        back=url("desk-season", by),
        title=_("A date to keep free"),
        intro=_("Choose neither a pub nor a team, and nobody plays that night."),
        done=_("Saved. Work the fixtures out again to take it into account."),
    )


@desk_page
@require_POST
def unblock_date(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    blocked = get_object_or_404(BlockedDate, pk=pk, season__league=by.league)
    return button_pressed(
        request,
        lambda: seasons.unblock_date(blocked=blocked, by=by),
        back=url("desk-season", by),
        done=_("Removed."),
    )


@desk_page
def close(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    season = get_object_or_404(by.league.seasons, pk=pk)
    moves = proposed_moves(season)
    form = RollOverForm(posted(request), season=season, divisions=divisions_of(season), moves=moves)

    def act() -> str:
        name, starts_on = form.cleaned_data["name"], form.cleaned_data["starts_on"]
        job = seasons.roll_over(season=season, name=name, starts_on=starts_on, placed=form.placed(), by=by)
        return url("desk-preview", by, job.pk)

    return form_page(
        request,
        form,
        act,
        back=url("desk-season", by),
        template="desk/close",
        done=_("%(season)s is closed, and the next season has begun.") % {"season": season},
        season=season,
        unplayed=Fixture.objects.filter(competition__season=season).to_play().count(),
        signings=season.registrations.filter(is_approved=False).values_list("player__name", flat=True),
    )


@desk_page
def lock(request: HttpRequest, by: Actor, pk: int, closed: bool) -> HttpResponse:
    season = get_object_or_404(by.league.seasons, pk=pk)
    words = (
        (_("Close %(season)s"), _("Its tables and results stay on the site, and cannot be changed."))
        if closed
        else (_("Reopen %(season)s"), _("Its results can be corrected again, until you close it."))
    )
    title = words[0] % {"season": season}
    return ask_first(
        request,
        lambda: seasons.set_closed(season=season, closed=closed, by=by),
        back=url("desk-season", by),
        title=title,
        intro=words[1],
        button=title,
    )


@desk_page
def remove(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    season = get_object_or_404(by.league.seasons, pk=pk)
    return sweeping_page(
        request,
        Form(posted(request)),
        lambda: seasons.remove_season(season=season, by=by),
        back=url("desk-season", by),
        title=_("Remove the season %(name)s") % {"name": season},
        intro=_("For a season made by mistake. One that is over should be closed, and stays on the site."),
        done=undoable(_("Removed."), by),
    )


@desk_page
@require_POST
def work_on(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    pick_season(request, by, get_object_or_404(by.league.seasons, pk=pk))
    return redirect(url("desk-season", by))
