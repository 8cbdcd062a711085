import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.db import transaction

from league import sheets, threads
from league.cli.console import Failure, read_file, warn
from league.cli.scoring import ScoredFile, add_rank_by, add_scoring_options, scored_file
from league.cli.spreadsheets import failure, two_parts
from league.competition.withdrawals import Withdrawal
from league.management.base import PlainCommand, migrate
from league.models import Adjustment, Change, Competition, League
from league.models.competitions import Format
from league.models.uploads import TOPICS
from league.services import competitions, imports, leagues
from league.services.imports import Choices, FileKind, Preview
from league.services.transaction import Actor
from league.sheets.names import name_key, storable

REASON = "Adjustment imported with the results"
SCORING = ("win", "draw", "loss", "tiebreaks", "rank_by", "adjust", "void", "byes")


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
        add(
            "--same",
            type=two_parts,
            action="append",
            default=[],
            metavar="SLIP=NAME",
            help="say which name is meant",
        )
        add(
            "--earlier-rows",
            choices=("replace", "keep"),
            help="for rows that resemble ones imported before; default: replace them where that is plain",
        )
        add_scoring_options(parser)
        add_rank_by(parser)

    def handle(self, *args: Any, **given: Any) -> None:
        options = Namespace(**given)
        choices = _choices(options)
        # Before the database, so that a bad file is refused at once.
        contents, scoring = _read(options, choices)
        migrate()
        # Otherwise the import is planned before it takes any lock.
        may_roll_back = options.dry_run or not League.objects.filter(slug=options.league).exists()
        with transaction.atomic() if may_roll_back else nullcontext():
            by = _secretary_of(options.league)
            by_the_options: list[Change] = []

            def apply_options(plan: imports.Plan) -> None:
                by_the_options.extend(_apply_options(plan, scoring) if scoring else ())

            has_options = any(vars(options)[name] not in (None, []) for name in SCORING)
            plan, stored = imports.import_at_once(
                name=Path(options.file).name,
                contents=contents,
                choices=choices,
                afterwards=apply_options if has_options else None,
                by=by,
            )
            if not stored:
                raise Failure(str(sheets.SheetError(plan.preview.problems)))
            if options.dry_run:
                transaction.set_rollback(True)
        preview = plan.preview
        for warning in (
            *preview.all_warnings,
            *_about_names(preview, choices),
            *_about_matches(preview, choices),
        ):
            warn(warning)
        self._report(preview, by.league, in_full=options.dry_run)
        for change in by_the_options:
            self.stdout.write(f"From the options: {change}")
        # Looking the route up would import every page and the API, for a fifth of a usual import's time.
        self.stdout.write("Nothing was stored." if options.dry_run else f"See /leagues/{by.league.slug}/")
        threads.finish_due_work()

    def _report(self, preview: Preview, league: League, *, in_full: bool) -> None:
        for each in (each for each in preview.replacements if each.replaced):
            self.stdout.write(f"Replace: {each.earlier} → {each.in_file} ({each.place})")
        verbs = [("Add", preview.added)] * in_full + [
            ("Change", preview.changed),
            ("Remove", preview.removed),
        ]
        for verb, tallies in verbs:
            for topic, tally in tallies.items():
                more = tally.count - len(tally.lines)
                for line in [*tally.lines, f"and {more:,} more"] if more else tally.lines:
                    self.stdout.write(f"{verb} {TOPICS[topic].lower()}: {line}")
        self.stdout.write(f"{league}, {preview.season}. {preview.summary()}")


def _choices(options: Namespace) -> Choices:
    return Choices(
        kind=options.kind,
        season=storable(options.season),
        division=storable(options.division or ""),
        encoding=storable(options.encoding or ""),
        columns=dict(options.column),
        day_first=options.dates and options.dates == "day-first",
        same_as=dict(options.same),
        overwrite_all=options.overwrite,
        replace_all=options.earlier_rows and options.earlier_rows == "replace",
    )


def _read(options: Namespace, choices: Choices) -> tuple[imports.Contents, ScoredFile | None]:
    try:
        contents = imports.read(read_file(options.file, limit=sheets.MAX_BYTES), choices)
    except sheets.SheetError as error:
        raise failure(error) from error
    is_workbook = isinstance(contents, sheets.SeasonBook)
    if choices.kind == FileKind.RESULTS and isinstance(contents, sheets.Reading):
        scoring = scored_file(contents.rows, options)
        return replace(contents, rows=scoring.rows), scoring
    for name in (*SCORING, "division") if is_workbook else SCORING:
        if vars(options)[name] not in (None, []):
            raise Failure(f"--{name.replace('_', '-')} is for a file of results, which this is not.")
    return contents, None


def _about_names(preview: Preview, choices: Choices) -> Iterator[str]:
    given = set(map(name_key, choices.same_as))
    for near in preview.near_misses:
        if not near.chosen:
            meant = near.candidates[0]
            yield f'“{near.name}” was kept apart from “{meant}”. To merge them: --same "{near.name}={meant}"'
        elif name_key(near.name) not in given:
            yield f'“{near.name}” was read as “{near.chosen}”. If it is not: --same "{near.name}={near.name}"'
    merged = {name_key(near.name) for near in preview.near_misses if near.chosen}
    for name, meant in choices.same_as.items():
        if name_key(name) not in merged and name != meant:
            yield f"--same did nothing: “{name}” is not new in this file, or there is no “{meant}”."


def _about_matches(preview: Preview, choices: Choices) -> Iterator[str]:
    for each in preview.replacements:
        if not each.replaced and choices.replace_all is None:
            yield (
                f"Is {each.in_file} ({each.place}) a correction of {each.earlier}, imported before? "
                "Both were kept. To replace the earlier one, add --earlier-rows replace."
            )
    for conflict in preview.conflicts:
        if not conflict.overwritten:
            yield (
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


def _apply_options(plan: imports.Plan, file: ScoredFile) -> list[Change]:
    """Returns what they changed."""
    logged = plan.league.changes.last_id()
    for division in plan.competitions.values():
        if division not in plan.removed[Competition]:
            _apply_scoring(division, file, plan.by)
    return list(plan.league.changes.filter(pk__gt=logged).order_by("id"))


def _apply_scoring(division: Competition, file: ScoredFile, by: Actor) -> None:
    """Only what the options name is changed, so a later import need not repeat them."""
    rules = (division.scheme, division.tiebreaks, division.rank_by, division.format)
    division.scheme = replace(division.scheme, **file.points)
    if file.tiebreaks is not None:
        division.tiebreaks = file.tiebreaks
    division.rank_by = file.rank_by or division.rank_by
    if file.byes_win:
        division.format = Format.SWISS
    if rules != (division.scheme, division.tiebreaks, division.rank_by, division.format):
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
