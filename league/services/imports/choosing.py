"""Which season a file is of."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from statistics import median_low, mode
from typing import Any

from django.utils.translation import gettext as _

from league.dates import written_date
from league.models import Fixture, Season
from league.services.imports.choices import FileKind
from league.services.imports.plan import Plan
from league.services.rows import check
from league.services.transaction import check_open
from league.sheets import ResultRow, years
from league.sheets.names import name_key
from league.sheets.problems import WHOLE_FILE


def choose_season(plan: Plan, *, name: str = "", days: Sequence[date] = (), **fields: Any) -> None:
    """The one chosen, or else the file's, or else the likeliest. A new one is fitted to the `days`."""
    name, seasons = " ".join((plan.choices.season or name).split()), plan.league.seasons
    if season := _named(plan, name) if name else _likeliest(plan, days):
        check_open(season)
        if days and not name and _has_no_dates_yet(season):
            fields = _fitted_to(days) | fields
            if seasons.filter(name=fields["name"]).exists():
                del fields["name"]
        plan.change(season, fields)
    else:
        fields["is_guessed"] = not (days or name or fields)
        fields = _fitted_to(days or [plan.league.today()]) | fields | ({"name": name} if name else {})
        season = Season(league=plan.league, **fields)
        check(season)
        plan.add(season)
    plan.season, plan.preview.season = season, season.name


def _likeliest(plan: Plan, days: Sequence[date]) -> Season | None:
    """Results are of the open season that they fall in. A list is for the newest, which is being set up."""
    open_seasons = plan.league.seasons.filter(is_closed=False)
    if plan.choices.kind != FileKind.RESULTS:
        return open_seasons.first() or plan.league.current_season()
    begun = open_seasons.filter(starts_on__lte=sorted(days)[len(days) // 2]).first() if days else None
    return begun or plan.league.current_season()


def _fitted_to(days: Sequence[date]) -> dict[str, Any]:
    first, *later = sorted(days)
    if len(later) > 2 and later[0] - first > timedelta(days=120):  # a slip in its year
        first = later[0]
    last = max(days)
    years = str(first.year) if first.year == last.year else f"{first.year}–{last.year % 100:02}"
    return {"name": years, "starts_on": first, "match_night": mode(day.weekday() for day in sorted(days))}


def _named(plan: Plan, name: str) -> Season | None:
    return next(
        (season for season in plan.league.seasons.all() if name_key(season.name) == name_key(name)), None
    )


def _has_no_dates_yet(season: Season) -> bool:
    return (
        season.is_guessed
        and not Fixture.objects.filter(competition__season=season, starts_at__isnull=False).exists()
    )


def with_years(plan: Plan, rows: Sequence[ResultRow]) -> Sequence[ResultRow]:
    """A date with no year takes it from the file's other dates, or else from the season."""
    if not (yearless := [row for row in rows if row.day]):
        return rows
    if (since := _first_possible_day(plan, rows)) is None:
        message = _("The dates have no year. Name their season with its year in it, such as 2026-27.")
        plan.preview.refuse(yearless[0].place, message)
        return rows
    dates = {row.day: years.on_or_after(row.day, since) for row in yearless if row.day}
    for row in (row for row in yearless if row.day and not dates[row.day]):
        plan.preview.refuse(row.place, _("There is no 29 February in that season."))
    if found := sorted(filter(None, dates.values())):
        first, last = written_date(found[0]), written_date(found[-1])
        message = _("The dates with no year were read as running from %(first)s to %(last)s.")
        plan.preview.warn(WHOLE_FILE, message % {"first": first, "last": last})
    return [replace(row, date=dates[row.day], day=None) if row.day else row for row in rows]


def _first_possible_day(plan: Plan, rows: Sequence[ResultRow]) -> date | None:
    days = [row.day for row in rows if row.day]
    if dated := [row.date for row in rows if row.date]:
        return years.opening_beside(median_low(dated), days)
    name = plan.choices.season
    season = _named(plan, name) if name else plan.league.current_season()
    if season and not _has_no_dates_yet(season):
        return season.starts_on - years.LEAD
    return years.opening_of(name, days)
