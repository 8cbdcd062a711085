"""Adding a match, removing one, and the history of those removed."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from league.forms.desk.matches import NewMatchForm, RemovalForm
from league.models import Fixture
from league.queries.clashes import kept_free
from league.queries.shown_cards import shown_card
from league.services import fixtures
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.forms import posted, sweeping_page, undoable, url
from league.views.standings import competition_of


@desk_page
def add(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    division = competition_of(by.league, pk)
    form = NewMatchForm(posted(request), division=division)

    def add_it() -> list[str]:
        added = fixtures.add_fixture(competition=division, by=by, **form.match())
        return [fixtures.addition_in_words(added), *kept_free([added], by.league)]

    return sweeping_page(
        request,
        form,
        add_it,
        back=url("desk-division", by, pk),
        title=_("Add a match to %(division)s") % {"division": division},
        done=undoable(_("Added."), by),
    )


@desk_page
def remove(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    fixture = get_object_or_404(Fixture.objects.of(by.league).in_full(), pk=pk)
    form = RemovalForm(posted(request))
    return sweeping_page(
        request,
        form,
        lambda: fixtures.remove_fixture(fixture=fixture, by=by, **form.cleaned_data),
        back=url("desk-match", by, pk),
        onward=url("desk-division", by, fixture.competition_id),
        title=_("Remove %(match)s") % {"match": fixture},
        intro=_(
            "For a match that should never have been listed. One that will not be played can be made void."
        ),
        done=undoable(_("Removed."), by),
    )


@desk_page
def removed_list(request: HttpRequest, by: Actor) -> HttpResponse:
    removed = by.league.removed_matches.select_related("user", "key")
    return page(
        request, "desk/removed_matches", shown=Paginator(removed, 100).get_page(request.GET.get("page"))
    )


@desk_page
def removed(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    match = get_object_or_404(by.league.removed_matches, pk=pk)
    revisions = match.revisions.select_related("user", "key__team").order_by("-revision")
    return page(
        request, "desk/removed_match", match=match, history=[(each, shown_card(each)) for each in revisions]
    )
