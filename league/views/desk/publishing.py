"""Notices, the rule book, and what there is to print or to put on a club's site."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from league.errors import Refused
from league.forms.fields import whole_number
from league.forms.publishing import NoticeForm, RuleBookForm
from league.models import Notice, RuleBook, Team
from league.services import publishing
from league.services.transaction import Actor
from league.views.access import desk_page, page
from league.views.desk.base import find_season_in_hand
from league.views.forms import ask_first, form_page, posted, url

PAGE_SIZE = 10


@desk_page
def front(request: HttpRequest, by: Actor) -> HttpResponse:
    season = find_season_in_hand(request, by)
    teams = by.league.teams.filter(kind=Team.Kind.SQUAD, is_archived=False)
    return page(
        request,
        "desk/publishing",
        shown=Paginator(by.league.notices.defer("text"), PAGE_SIZE).get_page(request.GET.get("page")),
        today=by.league.today(),
        book=RuleBook.of(by.league),
        competitions=season.competitions.all() if season else [],
        teams=teams,
        pages=by.league.pages.defer("text"),
        sponsors=by.league.sponsors.all(),
        clubs=by.league.clubs.filter(is_archived=False),
    )


@desk_page
def notice(request: HttpRequest, by: Actor, pk: int | None = None) -> HttpResponse:
    notice = Notice(league=by.league) if pk is None else get_object_or_404(by.league.notices, pk=pk)
    return form_page(
        request,
        NoticeForm(posted(request), request.FILES, league=by.league, instance=notice),
        lambda: publishing.save_notice(notice=notice, by=by),
        back=url("desk-publishing", by),
        title=_("Change the notice") if pk else _("Put up a notice"),
        done=_("The notice is up."),
        remove=pk and url("desk-remove-notice", by, pk),
    )


@desk_page
def remove_notice(request: HttpRequest, by: Actor, pk: int) -> HttpResponse:
    notice = get_object_or_404(by.league.notices, pk=pk)
    return ask_first(
        request,
        lambda: publishing.take_down(row=notice, by=by),
        back=url("desk-publishing", by),
        title=_("Take down “%(title)s”?") % {"title": notice},
        intro=_("It will be gone for good. To take it off the front page only, give it a last day instead."),
        button=_("Take it down"),
        done=_("The notice has been taken down."),
    )


@desk_page
def rule_book(request: HttpRequest, by: Actor) -> HttpResponse:
    """An earlier edition is brought back by opening it here and saving."""
    current, editions = RuleBook.of(by.league), by.league.rule_books.all()
    asked = whole_number(request.GET, "edition")
    start = current if asked is None else get_object_or_404(editions, revision=asked)
    typed = posted(request)
    data = typed and typed.copy()
    form = RuleBookForm(data, initial={"text": start.text, "revision": current.revision}, label_suffix="")

    def act() -> str:
        try:
            publishing.write_rule_book(**form.cleaned_data, by=by)
        except publishing.Overtaken as overtaken:
            assert data is not None
            data["revision"] = str(RuleBook.of(by.league).revision)
            advice = _("What you typed is still here. Save again to put it in place of theirs.")
            raise Refused(f"{overtaken} {advice}") from overtaken
        return url("rule-book", by)

    return form_page(
        request,
        form,
        act,
        back=url("desk-publishing", by),
        template="desk/rule_book",
        title=_("The league's rule book"),
        start=start,
        current=current,
        editions=editions.defer("text")[1:21],
    )
