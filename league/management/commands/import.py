import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from typing import Any

from django.db import transaction

from league import sheets, threads
from league.cli.console import Failure, read_file, warn
from league.cli.scoring import ScoredFile, add_scoring_options, scored_file
from league.competition.withdrawals import Withdrawal
from league.management.base import PlainCommand, migrate
from league.models import Adjustment, Competition, League
from league.models.competitions import Format
from league.models.uploads import TOPICS
from league.services import competitions, imports, leagues
from league.services.imports import Choices, FileKind, Preview
from league.services.transaction import Actor
from league.sheets.names import name_key
from league.sheets.problems import column_letters

REASON = "Adjustment imported with the results"
COLUMNS = {column_letters(index): index for index in range(26 * 27)}
SCORING = ("win", "draw", "loss", "tiebreaks", "adjust", "void", "byes")


class Command(PlainCommand):
    help = (
        "Load results, fixtures, teams, players or a season's workbook into a league, "
        "making the league, season, divisions and teams that are new."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--league", required=True, metavar="SLUG", help="the league's short name, as in its web address")
        add("--season", default="", metavar="NAME", help="default: the open one that fits")
        add("--kind", choices=FileKind.values, default="results", help="default: results or fixtures")
        add("--dry-run", action="store_true", help="say what would change, and store nothing")
        add("--overwrite", action="store_true", help="replace results and dates that were set by hand, too")
        add("--dates", choices=("day-first", "month-first"), help="for a file whose dates could be either")
        add("--column", type=_column, action="append", default=[], metavar="FIELD=C", help="correct a guess")
        add("--same", type=_pair, action="append", default=[], metavar="SLIP=NAME", help="merge a near miss")
        add_scoring_options(parser)

    def handle(self, *args: Any, **given: Any) -> None:
        options = Namespace(**given)
        choices = _choices(options)
        # Before the database, so that a bad file is refused at once.
        contents, scoring = _read(options, choices)
        migrate()
        with transaction.atomic():
            by = _secretary_of(options.league)
            plan, stored = imports.import_file(contents=contents, choices=choices, by=by)
            if not stored:
                raise Failure(str(sheets.SheetError(plan.preview.problems)))
            logged = by.league.changes.values_list("pk", flat=True).first() or 0
            if scoring:
                for division in plan.competitions.values():
                    _apply_scoring(division, scoring, by)
            by_the_options = list(by.league.changes.filter(pk__gt=logged).order_by("id"))
            transaction.set_rollback(options.dry_run)
        _warn(plan.preview, choices)
        self._report(plan.preview, by.league, in_full=options.dry_run)
        for change in by_the_options:
            self.stdout.write(f"From the options: {change}")
        # Looking the route up would import every page and the API, for a fifth of a usual import's time.
        self.stdout.write("Nothing was stored." if options.dry_run else f"See /leagues/{by.league.slug}/")
        threads.finish_due_work()

    def _report(self, preview: Preview, league: League, *, in_full: bool) -> None:
        for verb, tallies in [("Add", preview.added)] * in_full + [("Change", preview.changed)]:
            for topic, tally in tallies.items():
                more = tally.count - len(tally.lines)
                for line in [*tally.lines, f"and {more:,} more"] if more else tally.lines:
                    self.stdout.write(f"{verb} {TOPICS[topic].lower()}: {line}")
        self.stdout.write(f"{league}, {preview.season}. {preview.summary()}")


def _pair(text: str) -> tuple[str, str]:
    left, equals, right = text.partition("=")
    if not equals or not left.strip():
        raise ArgumentTypeError(f"“{text}” should be two things with = between them")
    return left.strip(), right.strip()


def _column(text: str) -> tuple[str, int | None]:
    field, letters = _pair(text)
    if letters and letters.upper() not in COLUMNS:
        raise ArgumentTypeError(f"“{text}” should end in a column's letter, such as score=F, or in nothing")
    return field, COLUMNS.get(letters.upper())


def _choices(options: Namespace) -> Choices:
    return Choices(
        kind=options.kind,
        season=options.season,
        division=options.division or "",
        encoding=options.encoding or "",
        columns=dict(options.column),
        day_first=options.dates and options.dates == "day-first",
        same_as=dict(options.same),
        overwrite_all=options.overwrite,
    )


def _read(options: Namespace, choices: Choices) -> tuple[imports.Contents, ScoredFile | None]:
    try:
        contents = imports.read(read_file(options.file, limit=sheets.MAX_BYTES), choices)
    except sheets.DayOrderNeeded as error:
        raise Failure(f"{error}\nAdd --dates day-first or --dates month-first.") from error
    except sheets.SheetError as error:
        raise Failure(str(error)) from error
    is_workbook = isinstance(contents, sheets.SeasonBook)
    if choices.kind == FileKind.RESULTS and isinstance(contents, sheets.Reading):
        scoring = scored_file(contents.rows, options)
        return replace(contents, rows=scoring.rows), scoring
    for name in (*SCORING, "division") if is_workbook else SCORING:
        if vars(options)[name] not in (None, []):
            raise Failure(f"--{name} is for a file of results, which this is not.")
    return contents, None


def _warn(preview: Preview, choices: Choices) -> None:
    for warning in preview.all_warnings:
        warn(warning)
    for near in preview.near_misses:
        if not near.chosen:
            meant = near.candidates[0]
            warn(f'“{near.name}” was kept apart from “{meant}”. To merge them: --same "{near.name}={meant}"')
    merged = {name_key(near.name) for near in preview.near_misses if near.chosen}
    for name, meant in choices.same_as.items():
        if name_key(name) not in merged:
            warn(f"--same did nothing: “{name}” is not new in this file, or there is no “{meant}”.")
    for conflict in preview.conflicts:
        if not conflict.overwritten:
            warn(
                f"{conflict.match} was entered by hand as {conflict.here}, which was kept. "
                f"To take {conflict.in_file} from {conflict.place}, add --overwrite."
            )


def _secretary_of(slug: str) -> Actor:
    if league := League.objects.filter(slug=slug).first():
        return Actor(league)
    print(f"There is no league “{slug}”, so this makes a new, public one.", file=sys.stderr)
    return leagues.found_league(
        league=League(slug=slug, name=slug.replace("-", " ").replace("_", " ").title())
    )


def _apply_scoring(division: Competition, file: ScoredFile, by: Actor) -> None:
    """Only what the options name is changed, so a later import need not repeat them."""
    rules = (division.scheme, division.tiebreaks, division.format)
    division.scheme = replace(division.scheme, **file.points)
    if file.tiebreaks is not None:
        division.tiebreaks = file.tiebreaks
    if file.byes_win:
        division.format = Format.SWISS
    if rules != (division.scheme, division.tiebreaks, division.format):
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
