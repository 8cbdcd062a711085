"""The league itself, and its secretaries."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _

from league import languages
from league.forms.desk.leagues import LeagueForm
from league.models import AccessKey, League
from league.services import leagues, people
from league.services.transaction import Actor
from league.views.access import desk_page, enter
from league.views.forms import ask_first, form_page, posted, url


@desk_page
def settings(request: HttpRequest, by: Actor) -> HttpResponse:
    league = League.objects.get(pk=by.league.pk)  # a refused name must not show in the masthead
    keys = by.league.keys.live().select_related("team")
    response = form_page(
        request,
        LeagueForm(posted(request), league=league, instance=league),
        lambda: leagues.save_league(league=league, by=by),
        back=request.path,
        done=None,
        template="desk/settings",
        title=_("Settings"),
        memberships=by.league.memberships.select_related("user"),
        invitations=keys.filter(kind=AccessKey.Kind.INVITATION),
        tokens=keys.filter(kind=AccessKey.Kind.TOKEN),
        webhooks=by.league.webhooks.all(),
    )
    if response.has_header("Location"):
        enter(league, languages.chosen(request))  # whose language may be new
        messages.success(request, _("Saved."))
    return response


@desk_page
def remove_secretary(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    membership = get_object_or_404(by.league.memberships, pk=pk)

    def act() -> str | None:
        people.remove_member(membership=membership, by=by)
        return reverse("my-leagues") if membership.user == by.user else None

    return ask_first(
        request,
        act,
        back=url("desk-settings", by),
        title=_("Remove %(name)s") % {"name": membership.user},
        intro=_(
            "They will no longer see this desk. Any token or link that they kept works until you revoke it."
        ),
        button=_("Remove"),
        done=_("Removed."),
    )
