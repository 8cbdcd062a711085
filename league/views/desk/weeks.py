"""A week's matches: typing their results, and moving them all."""

from datetime import date, timedelta
from typing import Any

from django.contrib import messages
from django.db.models import F, Max, Min
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from league.dates import written_date
from league.forms.desk.matches import MoveWeekForm
from league.forms.desk.week import WeekForm
from league.models import Fixture
from league.models.fixtures import FixtureQuerySet
from league.queries.clashes import kept_free
from league.queries.match_lists import monday_of
from league.queries.nights import usual_day
from league.services import fixtures
from league.services.transaction import Actor
from league.views import cards
from league.views.access import desk_page, results_page
from league.views.forms import form_page, posted, undoable, url

WEEK = timedelta(days=7)
UNDATED = "undated"
MOST_ROWS = 150


def _open_fixtures(by: Actor) -> FixtureQuerySet:
    return Fixture.objects.of(by.league).in_open_seasons()


def _matches(by: Actor) -> FixtureQuerySet:
    return _open_fixtures(by).filter(home__isnull=False, away__isnull=False)


def _monday(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Http404 from None
    if not 1800 <= day.year < 3000:
        raise Http404
    return monday_of(day)


def _in_week(fixtures: FixtureQuerySet, monday: date) -> FixtureQuerySet:
    return fixtures.filter(starts_at__date__gte=monday, starts_at__date__lt=monday + WEEK)


@results_page
def latest_week(request: HttpRequest, by: Actor) -> HttpResponse:
    """The last week that has begun, or failing that the first."""
    starts = _matches(by).filter(starts_at__isnull=False).values_list("starts_at", flat=True)
    start = starts.filter(starts_at__date__lte=by.league.today()).last() or starts.first()
    return redirect(url("desk-week", by, timezone.localdate(start) if start else UNDATED))


@results_page
def week(request: HttpRequest, by: Actor, day: str) -> HttpResponse:
    matches = _matches(by)
    monday = None if day == UNDATED else _monday(day)
    shown = _in_week(matches, monday) if monday else matches.filter(starts_at=None)
    order: tuple[Any, ...] = (
        ("competition__tier", "competition", "starts_at", "id")
        if monday
        else (F("result_id").asc(nulls_first=True), "competition", "id")
    )
    fixtures = list(shown.in_full().order_by(*order)[:MOST_ROWS])
    fixtures.sort(
        key=lambda fixture: (
            fixture.competition.tier is None,
            fixture.competition.tier,
            fixture.competition_id,
        )
    )
    form = WeekForm(posted(request), fixtures=fixtures)
    nearby = (
        {"earlier": None, "later": None}
        if monday is None
        else {
            **matches.filter(starts_at__date__lt=monday).aggregate(earlier=Max("starts_at")),
            **matches.filter(starts_at__date__gte=monday + WEEK).aggregate(later=Min("starts_at")),
        }
    )
    return cards.result_page(
        request,
        by,
        form,
        lambda: form.submissions,
        back=request.path,
        template="desk/week",
        monday=monday,
        night=usual_day(fixtures),
        has_several_nights=len({fixture.day for fixture in fixtures}) > 1,
        is_cut=len(fixtures) == MOST_ROWS,
        has_undated=matches.filter(starts_at=None).exists(),
        **nearby,
    )


@desk_page
def move_week(request: HttpRequest, by: Actor, day: str) -> HttpResponse:
    monday = _monday(day)
    if not (its_own := fixtures.left_in_week(by.league, monday)):
        messages.error(request, _("That week has no matches left to move."))
        return redirect(url("desk-week", by, monday))
    form = MoveWeekForm(posted(request), fixtures=its_own)
    night = form.usual_day or monday

    def preview() -> list[str]:
        if form.days_on is None:
            later = fixtures.a_week_later(by.league, monday, form.division)
        else:
            later = fixtures.moved(form.chosen, form.days_on)
        days = sorted(fixture.day for fixture in later if fixture.day) or [night]
        count = sum(not fixture.is_bye for fixture in later)
        words = ngettext(
            "%(count)d match moves, to %(day)s.",
            "%(count)d matches move. The last will be on %(day)s.",
            count,
        )
        return [
            words % {"count": count, "day": written_date(days[-1], "l j F Y")},
            *kept_free(later, by.league),
        ]

    def act() -> str:
        if form.days_on is None:
            fixtures.put_back(monday=monday, division=form.division, by=by)
            return url("desk-week", by, night + WEEK)
        fixtures.move_matches(fixtures=form.chosen, days=form.days_on, by=by)
        return url("desk-week", by, form.cleaned_data["day"])

    is_one_night = len({fixture.day for fixture in its_own}) == 1
    words = _("Move the matches of %(night)s") if is_one_night else _("Move matches in the week of %(night)s")
    title = words % {"night": written_date(night, "l j F Y")}
    back = url("desk-week", by, monday)
    return form_page(
        request,
        form,
        act,
        preview=preview,
        rehearse=True,
        back=back,
        title=title,
        button=_("Preview"),
        done=undoable(_("Moved."), by),
    )
