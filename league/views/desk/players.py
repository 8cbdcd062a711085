from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.forms.desk.players import (
    CaptaincyForm,
    EraseForm,
    MergeForm,
    PlayerForm,
    ReleaseForm,
    TransferForm,
)
from league.forms.fields import whole_number
from league.forms.players import with_teams
from league.models import Player, Registration
from league.models.naming import name_has
from league.services import people
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.desk.base import find_season_in_hand, season_in_hand
from league.views.desk.eligibility import tell_of_breaches
from league.views.forms import button_pressed, form_page, posted, sweeping_page, url


@desk_page
def player_list(request: HttpRequest, by: Actor) -> HttpResponse:
    wanted = request.GET.get("name", "").replace("\0", "").strip()
    found = with_teams(by.league.players.filter(name_has(wanted)), by.league).order_by(
        "is_archived", "plain_name", "id"
    )
    return page(
        request, "desk/players", wanted=wanted, shown=Paginator(found, 100).get_page(request.GET.get("page"))
    )


@desk_page
def player(request: HttpRequest, by: Actor, pk: int | None = None) -> HttpResponse:
    player = get_object_or_404(by.league.players, pk=pk) if pk else Player(league=by.league)

    def act() -> str:
        people.save_player(player=player, by=by)
        return url("desk-player", by, player.pk)

    return form_page(
        request,
        PlayerForm(posted(request), league=by.league, instance=player),
        act,
        back=url("desk-players", by),
        template="desk/player",
        title=player.name if pk else _("A new player"),
        player=player,
        spells=player.registrations.select_related("team", "season").order_by("-season__starts_on", "-id")
        if pk
        else (),
    )


@desk_page
def transfer(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    player = get_object_or_404(by.league.players, pk=pk)
    form = TransferForm(posted(request), player=player, season=find_season_in_hand(request, by))

    def act() -> None:
        typed = {name: value for name, value in form.cleaned_data.items() if name not in form.captain_of}
        spell = people.register(player=player, season=season_in_hand(request, by), by=by, **typed)
        tell_of_breaches(request, [spell])
        _settle_captaincies(form, by)

    title = _("Register or transfer %(name)s") % {"name": player}
    return form_page(request, form, act, back=url("desk-player", by, pk), title=title)


def _settle_captaincies(form: CaptaincyForm, by: Actor) -> None:
    for team, captaincy in form.captaincies().items():
        people.settle_captaincy(team=team, captaincy=captaincy, by=by)


def _registration(by: Actor, pk: int) -> Registration:
    return get_object_or_404(Registration, pk=pk, season__league=by.league)


@desk_page
def release(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    spell = _registration(by, pk)
    form = ReleaseForm(posted(request), spell=spell)

    def act() -> None:
        people.release(registration=spell, ends_on=form.cleaned_data["ends_on"], by=by)
        _settle_captaincies(form, by)

    title = _("%(player)s leaves %(team)s") % {"player": spell.player, "team": spell.team}
    return form_page(request, form, act, back=url("desk-team", by, spell.team_id), title=title)


@desk_page
def captaincy(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    """For a captain who left by another door, where nobody was asked."""
    team = get_object_or_404(by.league.teams, pk=pk)
    if team.captain is None:
        return redirect(url("desk-captain", by, pk))
    form = CaptaincyForm(posted(request), captain_of=[team])
    title = _("%(player)s is no longer in the squad of %(team)s") % {"player": team.captain, "team": team}
    return form_page(request, form, lambda: _settle_captaincies(form, by), back=url("desk", by), title=title)


@desk_page
@require_POST
def approve(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    spell = _registration(by, pk)

    def act() -> None:
        people.approve(registration=spell, by=by)
        tell_of_breaches(request, [spell])

    return button_pressed(request, act, back=url("desk", by), done=_("Approved."))


@desk_page
def merge(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    keep = get_object_or_404(by.league.players, pk=pk)
    form = MergeForm(posted(request), keep=keep, suggested=whole_number(request.GET, "duplicate"))
    return sweeping_page(
        request,
        form,
        lambda: people.merge_players(keep=keep, by=by, **form.cleaned_data),
        back=url("desk-player", by, pk),
        title=_("Merge another entry into %(name)s") % {"name": keep},
        done=_("Merged."),
    )


@desk_page
def erase(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    player = get_object_or_404(by.league.players, pk=pk)
    form = EraseForm(posted(request), player=player)
    return form_page(
        request,
        form,
        lambda: people.erase_player(player=player, clear=form.cleaned_data["clear"], by=by),
        back=url("desk-player", by, pk),
        template="desk/erase",
        title=_("Remove the details of %(name)s") % {"name": player},
        intro=_(
            "Their name, email and phone go for good. Their games stay, so no table changes. "
            "Nothing that was done before this can then be undone in the log."
        ),
        button=_("Remove their details"),
        done=_("Their details are removed."),
    )
