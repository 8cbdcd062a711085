from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from league.forms.desk.friendlies import FriendlyForm
from league.services import results
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.cards import acknowledged
from league.views.forms import ask_first, form_page, posted, url


@desk_page
def friendly_list(request: HttpRequest, by: Actor) -> HttpResponse:
    games = (
        by.league.games.filter(result=None)
        .prefetch_related("appearances__player")
        .order_by("-played_on", "-id")
    )
    return page(request, "desk/friendlies", shown=Paginator(games, 50).get_page(request.GET.get("page")))


@acknowledged
@desk_page
def record(request: HttpRequest, by: Actor) -> HttpResponse:
    form = FriendlyForm(posted(request), league=by.league)

    def act() -> None:
        typed = {name: form.cleaned_data[name] for name in ("played_on", "rules", "scores", "record")}
        results.record_friendly(players=form.players(), by=by, **typed)

    return form_page(
        request,
        form,
        act,
        back=url("desk-friendlies", by),
        template="desk/friendly",
        title=_("Record a friendly"),
    )


@desk_page
def remove(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    game = get_object_or_404(by.league.games, pk=pk, result=None)
    return ask_first(
        request,
        lambda: results.remove_friendly(game=game, by=by),
        back=url("desk-friendlies", by),
        title=_("Remove %(name)s") % {"name": game},
        button=_("Remove"),
        done=_("Removed."),
    )
