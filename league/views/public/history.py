"""A competition's season so far: week by week, and as a grid."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse

from league.models import League
from league.models.competitions import Format
from league.queries.grid import grid
from league.queries.history import History
from league.queries.listings import listed
from league.views.access import league_page, page
from league.views.public.chart import chart_of
from league.views.standings import Table, competition_of, notes_on

# A long list is split into pages of about this many cells.
CELLS = 600
MOST_LINES = 20
MOST_RESULTS = 24


@league_page
def positions(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    competition = competition_of(league, pk)
    weeks, teams = History(competition).positions()
    shown = Paginator(teams, MOST_LINES).get_page(request.GET.get("page"))
    followed = next((climb.team for climb in shown if str(climb.team.id) == request.GET.get("team")), None)
    return page(
        request,
        "public/positions",
        competition=competition,
        weeks=weeks,
        shown=shown,
        followed=followed,
        chart=chart_of(weeks, list(shown), followed) if weeks else None,
    )


@league_page
def table_after(request: HttpRequest, league: League, pk: int, number: int) -> HttpResponse:
    competition = competition_of(league, pk)
    history = History(competition)
    if (week := history.week(number)) is None:
        raise Http404
    earlier, later = history.around(week)
    table = Table(competition, history.table_after(week)).paged(request)
    notes = notes_on(table)
    played = competition.fixtures.filter(pk__in=history.fixtures_in(week), result__isnull=False)
    return page(
        request,
        "public/table_after",
        competition=competition,
        week=week,
        earlier=earlier,
        later=later,
        table=table,
        adjustments=[each for each in notes["adjustments"] if each.made_on <= history.last_day(week)],
        withdrawn=notes["withdrawn"],
        fixtures=listed(played) if len(history.fixtures_in(week)) <= MOST_RESULTS else [],
    )


@league_page
def results_grid(request: HttpRequest, league: League, pk: int) -> HttpResponse:
    competition = competition_of(league, pk)
    if competition.format != Format.LEAGUE:
        raise Http404
    entries = list(competition.entries.all())
    across = max(1, len(entries) * -(-competition.meetings // 2))
    shown = Paginator(entries, max(1, CELLS // across)).get_page(request.GET.get("page"))
    rows = grid(competition, entries, list(shown))
    return page(request, "public/grid", competition=competition, entries=entries, rows=rows, shown=shown)
