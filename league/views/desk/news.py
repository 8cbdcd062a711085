"""Telling captains what has changed: by email, or in a group chat."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from league.forms.desk.leagues import NewsForm
from league.forms.fields import whole_number
from league.models import League
from league.queries import team_news
from league.queries.letters import captains_not_mailed
from league.queries.reminders import as_a_message
from league.services import leagues
from league.services.transaction import Actor
from league.views.access import desk_page, with_context
from league.views.forms import form_page, posted

PERIODS = {1: gettext_lazy("The last day"), 3: gettext_lazy("Three days"), 7: gettext_lazy("A week")}
MOST_LINES = 100


@desk_page
def news(request: HttpRequest, by: Actor) -> HttpResponse:
    league, asked = League.objects.get(pk=by.league.pk), whole_number(request.GET, "days")
    days = asked if asked and asked in PERIODS else min(PERIODS)
    response = form_page(
        request,
        NewsForm(posted(request), league=league, instance=league),
        lambda: leagues.save_league(league=league, by=by),
        back=request.path,
        template="desk/news",
        sends_email=settings.SENDS_EMAIL,
        periods=PERIODS,
        days=days,
    )
    return with_context(
        response, lambda: {"text": _text(league, days), "not_mailed": captains_not_mailed(league)}
    )


def _text(league: League, days: int) -> str:
    changes = team_news.changes_of(league).filter(created_at__gte=timezone.now() - timedelta(days=days))
    lines = list(dict.fromkeys(item.text for item in team_news.news_in(list(changes), league)))
    return as_a_message(_("News for captains:"), lines[:MOST_LINES], len(lines))
