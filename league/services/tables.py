"""Keeping each competition's stored table in step with its results."""

import logging
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.db.models import F
from django.db.models.functions import Coalesce, Now

from league import doorbell
from league.competition.matches import Match, Outcome, Side
from league.competition.numbers import ZERO, plain
from league.competition.standings import Row, standings
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.models import Adjustment, Competition, Entry, Game, Standings
from league.models.competitions import Format
from league.models.fixtures import State
from league.services.cups import bracket

logger = logging.getLogger(__name__)


def mark_stale(competition_ids: Collection[int]) -> None:
    """Call this in the transaction of any write that a table or a bracket depends on.

    A bracket follows at once, and refuses a write that would change the sides of a tie already played.
    """
    bracket.carry_forward(competition_ids)
    Standings.objects.bulk_create([Standings(pk=pk) for pk in competition_ids], ignore_conflicts=True)
    Standings.objects.filter(pk__in=competition_ids).update(
        wanted=F("wanted") + 1, stale_since=Coalesce("stale_since", Now()), failures=0
    )
    for pk in competition_ids:
        doorbell.ring("rebuild_table", pk)


def ring_for_stale_tables() -> None:
    stale = Standings.objects.filter(stale_since__isnull=False, failures__lt=Standings.MAX_FAILURES)
    for pk in stale.values_list("pk", flat=True):
        doorbell.ring("rebuild_table", pk)


def rebuild_table(competition_id: int) -> None:
    """Store a fresh table, unless a write came meanwhile: that write has rung for a fresher one."""
    stale = Standings.objects.filter(pk=competition_id, built__lt=F("wanted"))
    table = stale.select_related("competition").defer("rows").first()
    if table is None:
        return
    unchanged = stale.filter(wanted=table.wanted)
    try:
        rows = work_out_table(table.competition)
    except Exception:
        logger.exception("Could not work out the table of competition %s", competition_id)
        unchanged.update(failures=F("failures") + 1)
    else:
        unchanged.update(rows=rows, built=table.wanted, stale_since=None, failures=0)


def work_out_table(competition: Competition) -> list[dict[str, Any]]:
    """The rows as they are stored and published. An unsaved change to the competition's rules is heeded."""
    entries = {entry.pk: entry for entry in competition.entries.all()}
    withdrawn = {pk: Withdrawal(entry.withdrawal) for pk, entry in entries.items() if entry.withdrawal}
    adjustments: dict[int, Decimal] = defaultdict(Decimal)
    places = {}
    for adjustment in Adjustment.objects.filter(entry__competition=competition):
        adjustments[adjustment.entry_id] += adjustment.points or ZERO
        if adjustment.place is not None:
            places[adjustment.entry_id] = adjustment.place
    rows = standings(
        _matches(competition, withdrawn),
        teams=[pk for pk in entries if withdrawn.get(pk) is not Withdrawal.VOID],
        scheme=competition.scheme,
        tiebreaks=competition.tiebreaks,
        adjustments=adjustments,
        playoff_places=places,
        target=competition.card.target,
    )
    return [_published(row, entries[row.team]) for row in rows]


def _matches(competition: Competition, withdrawn: dict[int, Withdrawal]) -> list[Match[int]]:
    """As they count, oldest first."""
    fixtures = competition.fixtures.filter(home__isnull=False).order_by("round__number", "starts_at", "id")
    if competition.format != Format.SWISS:
        fixtures = fixtures.exclude(state=State.BYE)
    rows: list[Any] = list(
        fixtures.exclude(away=None, state=State.ARRANGED).values_list(
            "home", "away", "starts_at", "result", "result__outcome", "result__awarded_to",
            "result__home_score", "result__away_score", "home_partner", "away_partner", named=True,
        )
    )  # fmt: skip
    won_by_concession = Counter(
        Game.objects.filter(result__counts_for__competition=competition, is_conceded=True).values_list(
            "result", "winner"
        )
    )
    matches = [
        Match(
            row.home,
            row.away,
            row.result__home_score or ZERO,
            row.result__away_score or ZERO,
            Outcome(row.result__outcome or (Outcome.UNPLAYED if row.away else Outcome.PLAYED)),
            Side(row.result__awarded_to) if row.result__awarded_to else None,
            (won_by_concession[row.result, 1], won_by_concession[row.result, 0]),
        )
        for row in rows
    ]
    if competition.format == Format.MIXER:
        return _for_each_partner(matches, rows)
    dated = zip(rows, after_withdrawals(matches, withdrawn), strict=True)
    return [
        match for _, match in sorted(dated, key=lambda d: d[0].starts_at.timestamp() if d[0].starts_at else 0)
    ]


def _for_each_partner(matches: list[Match[int]], rows: list[Any]) -> list[Match[int]]:
    """A mixer's table is of individuals, and nobody's leaving takes a game away from the other three."""
    return [
        own
        for match, row in zip(matches, rows, strict=True)
        for own in (match, replace(match, home=row.home_partner, away=row.away_partner))
    ]


def _published(row: Row[int], entry: Entry) -> dict[str, Any]:
    figures = {**row.figures(), **row.tiebreaks, "adjustment": row.adjustment}
    return {
        "position": row.position,
        "team": {"id": entry.team_id, "name": entry.name},
        **{name: _number(figure) for name, figure in figures.items()},
        "form": list(row.form[-5:]),
        "withdrawn": bool(entry.withdrawal),
        "placed_by": row.placed_by,
        "lead": row.lead and {name: _number(value) for name, value in row.lead._asdict().items()},
    }


def _number(value: object) -> object:
    return plain(value) if isinstance(value, Decimal) else value
