"""What makes the site the league's own: its logo and colour, its pages, its sponsors and teams' badges."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from league.forms.publishing import BadgeForm, LookForm, PageForm, SponsorForm
from league.models import League, Page, Sponsor
from league.services import leagues, people, publishing
from league.services.transaction import Actor
from league.views.access import desk_page
from league.views.forms import ask_first, form_page, posted, url


@desk_page
def look(request: HttpRequest, by: Actor) -> HttpResponse:
    league = League.objects.get(pk=by.league.pk)  # a refused colour must not show in the masthead
    return form_page(
        request,
        LookForm(posted(request), request.FILES, league=league, instance=league),
        lambda: leagues.save_league(league=league, by=by),
        back=url("desk-publishing", by),
        title=_("Logo and colour"),
        intro=_("They go on every page, the printed sheets, the TV, and links that people share."),
    )


@desk_page
def badge(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    team = get_object_or_404(by.league.teams, pk=pk)
    return form_page(
        request,
        BadgeForm(posted(request), request.FILES, league=by.league, instance=team),
        lambda: people.save_team(team=team, by=by),
        back=url("desk-team", by, pk),
        title=_("The badge of %(team)s") % {"team": team},
    )


@desk_page
def own_page(request: HttpRequest, by: Actor, pk: int | None = None) -> HttpResponse:
    page = Page(league=by.league) if pk is None else get_object_or_404(by.league.pages, pk=pk)

    def act() -> str:
        publishing.save_page(page=page, by=by)
        return url("page", by, page.pk)

    return form_page(
        request,
        PageForm(posted(request), league=by.league, instance=page),
        act,
        back=url("desk-publishing", by),
        title=_("Change the page") if pk else _("Add a page"),
        remove=pk and url("desk-remove-page", by, pk),
    )


@desk_page
def sponsor(request: HttpRequest, by: Actor, pk: int | None = None) -> HttpResponse:
    sponsor = Sponsor(league=by.league) if pk is None else get_object_or_404(by.league.sponsors, pk=pk)
    return form_page(
        request,
        SponsorForm(posted(request), request.FILES, league=by.league, instance=sponsor),
        lambda: publishing.save_sponsor(sponsor=sponsor, by=by),
        back=url("desk-publishing", by),
        title=sponsor.name or _("Add a sponsor"),
        remove=pk and url("desk-remove-sponsor", by, pk),
    )


@desk_page
def remove(request: HttpRequest, by: Actor, pk: int, kind: type[Page | Sponsor]) -> HttpResponse:
    row: Page | Sponsor = get_object_or_404(kind.objects.filter(league=by.league), pk=pk)  # type: ignore[assignment]
    return ask_first(
        request,
        lambda: publishing.take_down(row=row, by=by),
        back=url("desk-publishing", by),
        title=_("Remove %(name)s") % {"name": row},
        intro=_("It will be gone for good."),
        button=_("Remove"),
        done=_("Removed."),
    )
