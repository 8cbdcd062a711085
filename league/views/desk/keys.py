"""Captains' links, invitations and API tokens. A secret is shown once, on the page that makes it."""

from collections import defaultdict

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from league.forms.desk.leagues import InvitationForm, TokenForm
from league.forms.fields import whole_numbers
from league.forms.rendering import refusals_on
from league.models import AccessKey, Role, Team
from league.services import people
from league.services.transaction import Actor
from league.views import links
from league.views.access import desk_page, page
from league.views.double_clicks import form_digest
from league.views.forms import button_pressed, posted, url


@desk_page
def captains(request: HttpRequest, by: Actor) -> HttpResponse:
    live = defaultdict(list)
    for key in by.league.keys.live().filter(kind=AccessKey.Kind.LINK, role=Role.CAPTAIN):
        live[key.team_id].append(key)
    playing = Q(entries__competition__season__is_closed=False, is_archived=False)
    teams = by.league.teams.filter(playing | Q(pk__in=list(live))).distinct()
    rows = [(team, live[team.pk]) for team in teams.select_related("captain").order_by("-kind", "plain_name")]
    unlinked = [team for team, its_keys in rows if not its_keys and team.kind == Team.Kind.SQUAD]
    return page(request, "desk/captains", rows=rows, unlinked=unlinked)


@desk_page
@require_POST
def make_links(request: HttpRequest, by: Actor) -> HttpResponse:
    made = []
    for team in by.league.teams.filter(pk__in=whole_numbers(request.POST.getlist("team"))):
        _key, secret = people.issue_key(
            role=Role.CAPTAIN, kind=AccessKey.Kind.LINK, team=team, occasion=form_digest(request), by=by
        )
        link = links.link_url(request, by.league.slug, secret)
        made.append({"team": team, "url": link, "qr": links.qr_code(link)})
    return page(request, "desk/captains_links", made=made)


@desk_page
def invite(request: HttpRequest, by: Actor) -> HttpResponse:
    form, back, title = (
        InvitationForm(posted(request)),
        url("desk-settings", by),
        _("Invite somebody to help"),
    )
    if not form.is_valid():
        return page(request, "desk/form", form=form, back=back, title=title, button=_("Make the link"))
    key, secret = people.issue_key(
        kind=AccessKey.Kind.INVITATION, occasion=form_digest(request), by=by, **form.cleaned_data
    )
    advice, link = (
        _("Send them this link. It works once, within 14 days."),
        links.as_handed_out(request, key, secret),
    )
    return page(request, "desk/secret", title=title, advice=advice, secret=link, back=back)


@desk_page
def make_token(request: HttpRequest, by: Actor) -> HttpResponse:
    form, back, title = (
        TokenForm(posted(request), league=by.league),
        url("desk-settings", by),
        _("A new API token"),
    )
    if form.is_valid():
        with refusals_on(form):
            _key, secret = people.issue_key(occasion=form_digest(request), by=by, **form.cleaned_data)
            advice = _("Copy it now. It is not stored, so it cannot be shown again.")
            return page(request, "desk/secret", title=title, advice=advice, secret=secret, back=back)
    return page(request, "desk/form", form=form, back=back, title=title, button=_("Make the token"))


@desk_page
@require_POST
def revoke(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    key = get_object_or_404(by.league.keys, pk=pk)
    back = url("desk-captains" if key.kind == AccessKey.Kind.LINK else "desk-settings", by)
    return button_pressed(
        request, lambda: people.revoke_key(key=key, by=by), back=back, done=_("It no longer works.")
    )
