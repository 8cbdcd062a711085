"""Cup ties and friendlies in a file of the league's results."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from league.services.imports.directory import Directory
from league.sheets import ResultRow
from league.sheets.matches import league_rows


def without_asides(rows: Sequence[ResultRow], directory: Directory) -> list[ResultRow]:
    """A cup tie or a friendly comes in only where the season has a place for it, or it was asked for."""
    has_nothing_else = all(row.aside for row in rows)

    def is_wanted(row: ResultRow) -> bool:
        if (competition := directory.competitions.find(row.aside)) is None:
            return has_nothing_else and bool(directory.plan.choices.division)
        home, away = (directory.teams.find(name or "") for name in (row.home, row.away))
        return (
            not hasattr(competition, "event")
            or competition.fixtures.filter(home__team=home, away__team=away).exists()
        )

    kept, left_out = league_rows(rows, is_wanted)
    directory.plan.preview.warnings += left_out
    places = {place for problem in left_out for place in (problem.place, *problem.also)}
    for row in (row for row in rows if places and row.place in places and _is_in_the_league(row, directory)):
        message = _(
            "This match is in the league already, and still counts there. If it should not, remove it."
        )
        directory.plan.preview.doubt(row.place, message)
    return kept


def _is_in_the_league(row: ResultRow, directory: Directory) -> bool:
    home, away = (directory.teams.find(name or "") for name in (row.home, row.away))
    division = home and directory.division_of(home)
    if not (division and away and row.date):
        return False
    meetings = division.fixtures.filter(home__team=home, away__team=away, result__isnull=False)
    return any(fixture.day == row.date for fixture in meetings)
