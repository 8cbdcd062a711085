from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.forms.desk.seasons import FeeForm
from league.models import Fee
from league.queries.divisions import teams_in_divisions
from league.services import seasons
from league.services.transaction import Actor
from league.views.access import desk_page
from league.views.desk.base import season_in_hand
from league.views.forms import button_pressed, form_page, posted, url


@desk_page
def fee_list(request: HttpRequest, by: Actor) -> HttpResponse:
    """This season's, and whatever is still owed from earlier ones."""
    season = season_in_hand(request, by)
    form = FeeForm(posted(request), league=by.league, instance=Fee(season=season))
    listed = list(
        Fee.objects.filter(Q(season=season) | Q(paid_on=None), season__league=by.league).select_related(
            "team", "season"
        )
    )

    def act() -> None:
        typed = form.cleaned_data
        teams = [typed["team"]] if typed["team"] else teams_in_divisions(season)
        seasons.save_fees(fees=[Fee(**typed | {"season": season, "team": team}) for team in teams], by=by)

    return form_page(
        request,
        form,
        act,
        back=request.path,
        template="desk/fees",
        season=season,
        fees=listed,
        owing=sum(fee.amount for fee in listed if not fee.paid_on),
        paid=sum(fee.amount for fee in listed if fee.paid_on),
    )


@desk_page
@require_POST
def settle(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fee = get_object_or_404(Fee, pk=pk, season__league=by.league)

    def act() -> None:
        if "remove" in request.POST:
            seasons.remove_fee(fee=fee, by=by)
        else:
            fee.paid_on = by.league.today() if "paid" in request.POST else None
            seasons.save_fees(fees=[fee], by=by)

    return button_pressed(request, act, back=url("desk-fees", by), done=_("Saved."))
