from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.forms.desk.people import MergeForm, PlayerForm, ReleaseForm, TransferForm
from league.forms.fields import whole_number
from league.forms.players import with_teams
from league.models import Player, Registration
from league.services import people
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.desk.base import season_in_hand
from league.views.forms import ask_first, button_pressed, form_page, posted, url


@desk_page
def player_list(request: HttpRequest, by: Actor) -> HttpResponse:
    wanted = request.GET.get("name", "").replace("\0", "").strip()
    found = with_teams(by.league.players.filter(name__icontains=wanted), by.league).order_by(
        "is_archived", "name", "id"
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
    player, form = (
        get_object_or_404(by.league.players, pk=pk),
        TransferForm(posted(request), league=by.league),
    )
    return form_page(
        request,
        form,
        lambda: people.register(
            player=player, season=season_in_hand(request, by), by=by, **form.cleaned_data
        ),
        back=url("desk-player", by, pk),
        title=_("Register or transfer %(name)s") % {"name": player},
    )


def _registration(by: Actor, pk: int) -> Registration:
    return get_object_or_404(Registration, pk=pk, season__league=by.league)


@desk_page
def release(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    spell, form = _registration(by, pk), ReleaseForm(posted(request), initial={"ends_on": by.league.today()})
    return form_page(
        request,
        form,
        lambda: people.release(registration=spell, by=by, **form.cleaned_data),
        back=url("desk-team", by, spell.team_id),
        title=_("%(player)s leaves %(team)s") % {"player": spell.player, "team": spell.team},
    )


@desk_page
@require_POST
def approve(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    spell = _registration(by, pk)
    return button_pressed(
        request,
        lambda: people.approve(registration=spell, by=by),
        back=url("desk", by),
        done=_("Approved."),
    )


@desk_page
def merge(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    keep = get_object_or_404(by.league.players, pk=pk)
    form = MergeForm(posted(request), keep=keep, suggested=whole_number(request.GET, "duplicate"))

    def preview() -> list[str]:
        duplicate = form.cleaned_data["duplicate"]
        about = {
            "games": duplicate.appearances.filter(game__in=by.league.games.counting()).count(),
            "other": duplicate,
            "keep": keep,
        }
        return [_("The %(games)d games of %(other)s will count for %(keep)s. This cannot be undone.") % about]

    return form_page(
        request,
        form,
        lambda: people.merge_players(keep=keep, duplicate=form.cleaned_data["duplicate"], by=by),
        preview=preview,
        back=url("desk-player", by, pk),
        title=_("Merge another entry into %(name)s") % {"name": keep},
        button=_("Preview"),
        done=_("Merged."),
    )


@desk_page
def erase(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    player = get_object_or_404(by.league.players, pk=pk)
    return ask_first(
        request,
        lambda: people.erase_player(player=player, by=by),
        back=url("desk-player", by, pk),
        title=_("Remove the details of %(name)s") % {"name": player},
        intro=_("Their name, email and phone go for good. Their games stay, so no table changes."),
        button=_("Remove their details"),
        done=_("Their details are removed."),
    )
