"""A season's limits on squads, and the secretary's decisions on players who break a rule."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from league.errors import Refused
from league.forms.desk.seasons import SquadLimitsForm
from league.models import Fixture, Registration
from league.queries import eligibility
from league.services import people, seasons
from league.services.transaction import Actor
from league.views.access import desk_page
from league.views.desk.base import season_in_hand
from league.views.forms import button_pressed, form_page, posted, url


def tell_of_breaches(request: HttpRequest, signed: Sequence[Registration]) -> None:
    if flags := eligibility.flags_on_signing(signed):
        messages.warning(request, " ".join([*flags, _("You can allow an exception on the team's page.")]))


@desk_page
def limits(request: HttpRequest, by: Actor) -> HttpResponse:
    season = season_in_hand(request, by)

    def act() -> None:
        seasons.save_season(season=season, by=by)
        if count := len(eligibility.flags_in(season)):
            words = ngettext(
                "%d signing already breaks these limits. It is marked on its team's page.",
                "%d signings already break these limits. They are marked on their teams' pages.",
                count,
            )
            messages.warning(request, words % count)

    return form_page(
        request,
        SquadLimitsForm(posted(request), league=by.league, instance=season),
        act,
        back=url("desk-season", by),
        title=_("Limits on squads"),
        intro=_("Nobody is turned away. You are told of a player who breaks a limit, and you decide."),
    )


@desk_page
@require_POST
def exceptions(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    """The button names the registrations that were shown beside it, to `allow` or to `take_back`."""
    team, allowed = get_object_or_404(by.league.teams, pk=pk), "take_back" not in request.POST
    shown = request.POST.get("allow" if allowed else "take_back", "").split()

    def act() -> None:
        if not (spells := [spell for spell in team.registrations.all() if str(spell.pk) in shown]):
            raise Refused(_("Nothing has changed: that player is no longer registered with the team."))
        people.set_exceptions(registrations=spells, allowed=allowed, by=by)

    return button_pressed(
        request,
        act,
        back=url("desk", by) if "to-do" in request.GET else url("desk-team", by, pk),
        done=_("Allowed, as an exception.") if allowed else _("They are no longer an exception."),
    )


@desk_page
@require_POST
def let_stand(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture = get_object_or_404(Fixture.objects.of(by.league).in_full(), pk=pk)
    return button_pressed(
        request,
        lambda: people.let_card_stand(fixture=fixture, seen=request.POST.get("seen", "").split(), by=by),
        back=url("desk", by),
        done=_("The card stands. Those players are now named only on the match."),
    )
