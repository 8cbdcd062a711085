"""Reading, planning and storing, for every kind of file."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from league import sheets
from league.errors import Refused
from league.models.fields import NAME_LENGTH
from league.services.background import Report
from league.services.imports.choices import Choices, FileKind
from league.services.imports.foresight import foresee_warnings
from league.services.imports.plan import Plan
from league.services.imports.players import plan_players
from league.services.imports.results import plan_results
from league.services.imports.season import plan_season
from league.services.imports.season_matches import with_records_refereed
from league.services.imports.teams import plan_teams
from league.services.imports.undoing import Journal
from league.services.transaction import Actor, write
from league.sheets.problems import Slip

Contents = sheets.Reading[Any] | sheets.SeasonBook

PLANNERS: dict[str, Callable[[Plan, Any], None]] = {
    FileKind.RESULTS: plan_results,
    FileKind.TEAMS: plan_teams,
    FileKind.PLAYERS: plan_players,
}


def read(data: bytes, choices: Choices) -> Contents:
    """Needs no database. Raises SheetError."""
    if choices.kind == FileKind.TEAMS:
        return sheets.read_teams(data, columns=choices.columns, encoding=choices.encoding)
    if choices.kind == FileKind.PLAYERS:
        return sheets.read_players(data, columns=choices.columns, encoding=choices.encoding)
    if sheets.is_season(data):
        return with_records_refereed(sheets.read_season(data))
    if choices.kind == FileKind.SEASON:
        raise sheets.SheetError([sheets.SheetProblem(_("This is not a season's workbook from Matador."))])
    return sheets.read_results(
        data,
        need_dates=True,
        need_years=False,
        day_first=choices.day_first,
        columns=choices.columns,
        encoding=choices.encoding,
    )


def plan_import(contents: Contents, choices: Choices, *, by: Actor) -> Plan:
    """Writes nothing."""
    if max(len(choices.season), len(choices.division)) > NAME_LENGTH:
        raise Refused(_("A season's or a division's name has at most %d characters.") % NAME_LENGTH)
    plan = Plan(choices, by)
    plan.preview.warnings += [warning for warning in contents.warnings if not isinstance(warning, Slip)]
    if isinstance(contents, sheets.SeasonBook):
        plan.preview.kind = FileKind.SEASON
        plan_season(plan, contents)
    else:
        plan.preview.columns, plan.preview.headings = contents.columns, contents.headings
        plan.preview.first_rows = contents.first_rows
        PLANNERS[choices.kind](plan, contents.rows)
    if plan.preview.steps and not plan.preview.problems:
        foresee_warnings(plan)
    return plan


@write()
def import_file(
    *,
    contents: Contents,
    choices: Choices,
    by: Actor,
    planned: Plan | None = None,
    basis: str = "",
    report: Report = lambda _: None,
    afterwards: Callable[[Plan], None] | None = None,
) -> tuple[Plan, bool]:
    """The plan, and whether it was stored: not if it has problems, or is no longer the `basis` previewed.

    What was `planned` without the lock is used, unless the league has changed since.
    Whatever is written `afterwards` is part of the import, and is undone with it.
    """
    plan = planned if planned and planned.is_current() else plan_import(contents, choices, by=by)
    if plan.preview.problems or basis not in ("", plan.preview.basis):
        return plan, False
    journal = Journal(plan) if plan.preview.steps or afterwards else None
    plan.store(report)
    if afterwards:
        afterwards(plan)
    if journal and (plan.preview.steps or not plan.is_current()):
        journal.keep(plan.log())
    return plan, True
