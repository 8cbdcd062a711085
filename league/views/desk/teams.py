"""Clubs, and teams with their squads."""

from typing import cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from league.forms.desk.people import CaptainForm, ClubForm, MergeTeamForm, SignForm, TeamForm
from league.forms.desk.players import ask_when_signed
from league.models import Club, Player, Team
from league.queries.squads import books_of
from league.services import merging, people
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.desk.base import find_season_in_hand, season_in_hand
from league.views.desk.eligibility import tell_of_breaches
from league.views.desk.nights import what_would_move
from league.views.forms import ask_first, form_page, posted, sweeping_page, undoable, url


@desk_page
def club_list(request: HttpRequest, by: Actor) -> HttpResponse:
    return page(
        request,
        "desk/clubs",
        clubs=by.league.clubs.prefetch_related("teams").order_by("is_archived", "plain_name"),
    )


@desk_page
def club(request: HttpRequest, by: Actor, pk: int | None = None) -> HttpResponse:
    club = get_object_or_404(by.league.clubs, pk=pk) if pk else Club(league=by.league)
    return form_page(
        request,
        ClubForm(posted(request), league=by.league, instance=club),
        lambda: people.save_club(club=club, by=by),
        back=url("desk-clubs", by),
        title=club.name if pk else _("A new pub"),
        remove=pk and url("desk-remove-club", by, pk),
    )


@desk_page
def team_list(request: HttpRequest, by: Actor) -> HttpResponse:
    squads = by.league.teams.filter(kind=Team.Kind.SQUAD).select_related("club", "captain")
    return page(request, "desk/teams", teams=squads.order_by("is_archived", "plain_name"))


@desk_page
def edit_team(request: HttpRequest, by: Actor, pk: int | None = None) -> HttpResponse:
    team = get_object_or_404(by.league.teams, pk=pk) if pk else Team(league=by.league)

    def act() -> str:
        people.save_team(team=team, by=by)
        return url("desk-team", by, team.pk)

    return form_page(
        request,
        TeamForm(posted(request), league=by.league, instance=team),
        act,
        preview=lambda: what_would_move(team, lambda row: people.save_team(team=row, by=by), by),
        back=url("desk-teams", by),
        title=team.name if pk else _("A new team"),
        remove=pk and url("desk-remove-team", by, pk),
    )


@desk_page
def team(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    team, form = get_object_or_404(by.league.teams, pk=pk), SignForm(posted(request))
    season = find_season_in_hand(request, by)
    ask_when_signed(form, season)
    return form_page(
        request,
        form,
        lambda: tell_of_breaches(
            request,
            people.sign_players(team=team, season=season_in_hand(request, by), by=by, **form.cleaned_data),
        ),
        back=request.path,
        template="desk/team",
        team=team,
        season=season,
        entries=team.entries.filter(competition__season=season).select_related("competition"),
        squad=books_of(team, season) if season else None,
    )


@desk_page
def captain(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    team = get_object_or_404(by.league.teams, pk=pk)
    form = CaptainForm(posted(request), captain=team.captain)
    return form_page(
        request,
        form,
        lambda: tell_of_breaches(
            request,
            people.name_captain(team=team, season=season_in_hand(request, by), by=by, **form.cleaned_data),
        ),
        back=url("desk-teams", by),
        title=_("The captain of %(team)s") % {"team": team},
        intro=_(
            "The other captains see these details, and reminders go to the email. They are never public."
        ),
    )


@desk_page
def merge(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    duplicate = get_object_or_404(by.league.teams, pk=pk)
    form = MergeTeamForm(posted(request), duplicate=duplicate)
    return sweeping_page(
        request,
        form,
        lambda: merging.merge_teams(keep=form.cleaned_data["keep"], duplicate=duplicate, by=by),
        back=url("desk-team", by, pk),
        onward=url("desk-teams", by),
        title=_("Merge %(name)s into another team") % {"name": duplicate},
        intro=_(
            "For a misspelling, or a team listed twice. Its results, places and players go to the other."
        ),
        done=undoable(_("Merged."), by),
    )


@desk_page
def remove(
    request: HttpRequest, by: Actor, pk: int, kind: type[Club | Team | Player], back: str
) -> HttpResponse:
    row = cast(Club | Team | Player, get_object_or_404(kind.objects.filter(league=by.league), pk=pk))
    return ask_first(
        request,
        lambda: people.remove(row=row, by=by),
        back=url(back, by),
        title=_("Remove %(name)s") % {"name": row},
        intro=_(
            "If anything rests on it, such as a result, it is archived instead: kept, but no longer offered."
        ),
        button=_("Remove"),
        done=_("Removed."),
    )
