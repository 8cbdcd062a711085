from argparse import ArgumentParser, Namespace
from dataclasses import replace
from typing import Any

from django.db import transaction

from league.cli.console import warn
from league.cli.scoring import ScoredFile, add_scoring_options, read_scored_file
from league.competition.withdrawals import Withdrawal
from league.management.base import LeagueCommand
from league.models import Adjustment, Competition, League
from league.models.competitions import Format
from league.services import competitions, imports, leagues
from league.services.writing import Actor
from league.sheets.names import name_key

REASON = "Adjustment imported with the results"


class Command(LeagueCommand):
    help = (
        "Load a file of results into a league, making the league, season, divisions and teams that are new."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--league", required=True, metavar="SLUG", help="the league's short name, as in its web address")
        add("--season", metavar="NAME", help="default: the current one")
        add("--dry-run", action="store_true", help="say what would change, and store nothing")
        add("--overwrite", action="store_true", help="replace results that were entered by hand, too")
        add("--dates", choices=("day-first", "month-first"), help="for a file whose dates could be either")
        add_scoring_options(parser)

    def handle(self, *args: Any, **given: Any) -> None:
        options = Namespace(**given)
        file = read_scored_file(
            options, need_dates=True, day_first=options.dates and options.dates == "day-first"
        )
        rows = [replace(row, division=row.division or options.division) for row in file.rows]
        with transaction.atomic():
            by = _secretary_of(options.league)
            season = imports.season_for(rows=rows, name=options.season, by=by)
            report = imports.import_results(season=season, rows=rows, overwrite=options.overwrite, by=by)
            for division in report.divisions:
                _apply_scoring(division, file, by)
            transaction.set_rollback(options.dry_run)
        for warning in report.warnings:
            warn(warning)
        self.stdout.write(
            f"{by.league}, {season}: {len(report.new_teams)} new teams, {report.new_fixtures} new fixtures, "
            f"{report.added} new results, {report.corrected} corrected, {report.unchanged} unchanged."
        )
        self.stdout.write("Nothing was stored." if options.dry_run else f"See {by.league.get_absolute_url()}")


def _secretary_of(slug: str) -> Actor:
    if league := League.objects.filter(slug=slug).first():
        return Actor(league)
    return leagues.found_league(
        league=League(slug=slug, name=slug.replace("-", " ").replace("_", " ").title())
    )


def _apply_scoring(division: Competition, file: ScoredFile, by: Actor) -> None:
    """Only what the options name is changed, so a later import need not repeat them."""
    division.scheme = replace(division.scheme, **file.points)
    if file.tiebreaks is not None:
        division.tiebreaks = file.tiebreaks
    if file.byes_win:
        division.format = Format.SWISS
    competitions.save_competition(competition=division, by=by)

    entries = {name_key(entry.name): entry for entry in division.entries.all()}
    for name in file.voided:
        if entry := entries.get(name_key(name)):
            competitions.withdraw(entry=entry, treatment=Withdrawal.VOID, by=by)
    for name, points in file.adjustments.items():
        if entry := entries.get(name_key(name)):
            imported = entry.adjustments.filter(reason=REASON)
            for outdated in imported.exclude(points=points):
                competitions.remove_adjustment(adjustment=outdated, by=by)
            if points and not imported.exists():
                competitions.adjust(adjustment=Adjustment(entry=entry, points=points, reason=REASON), by=by)
