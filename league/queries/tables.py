"""A competition's table, worked out from its results: as it stands, or as it stood."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any

from league.competition.matches import Match, Outcome
from league.competition.numbers import ZERO, plain
from league.competition.points import Outing
from league.competition.standings import Row, positions, standings
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.models import Adjustment, Competition, Entry, Game
from league.models.competitions import Format
from league.models.fixtures import State
from league.queries.played import Named


class TableInputs:
    """All that a table rests on, read once."""

    def __init__(self, competition: Competition) -> None:
        self.competition = competition
        self.entries = {entry.pk: entry for entry in competition.entries.all()}
        self.withdrawn = {pk: Withdrawal(e.withdrawal) for pk, e in self.entries.items() if e.withdrawal}
        self.adjustments = list(competition.adjustments.select_related(None))
        self.matches = _matches(competition, self.withdrawn)

    def suppose(self, results: Mapping[int, Match[int]]) -> None:
        """By fixture, in place of those that are stored."""
        ours = {pk: m for pk, m in results.items() if m.home in self.entries and m.away in self.entries}
        if ours:
            counted = after_withdrawals(list(ours.values()), self.withdrawn)
            self.matches = [
                *(each for each in self.matches if each[0] not in ours),
                *zip(ours, counted, strict=True),
            ]

    def table(self) -> list[dict[str, Any]]:
        """The rows as they are stored and published."""
        return self._rows([match for _, match in self.matches], self.adjustments, self.entries)

    def table_after(
        self, fixtures: Container[int], day: date, entries: Iterable[int]
    ) -> list[dict[str, Any]]:
        """With only these fixtures and the adjustments made by that day. Whoever played is listed too."""
        matches = (match for fixture, match in self.matches if fixture in fixtures)
        return self._rows(matches, self._made_by(day), entries)

    def positions_after(
        self, fixtures: Container[int], day: date, entries: Iterable[int]
    ) -> dict[Named, int | None]:
        """The order of `table_after`, which is quicker to find. None for a team that has not played."""
        outings = (outing for fixture, both in self._outings if fixture in fixtures for outing in both)
        placed = positions(outings, **self._terms(self._made_by(day), entries))
        return {Named(self.entries[pk].team_id, self.entries[pk].name): place for pk, place in placed.items()}

    @cached_property
    def _outings(self) -> list[tuple[int, list[Outing[int]]]]:
        scheme = self.competition.scheme
        return [(fixture, scheme.outings(match)) for fixture, match in self.matches]

    @cached_property
    def _target(self) -> int | None:
        return self.competition.card.target

    def _made_by(self, day: date) -> list[Adjustment]:
        return [each for each in self.adjustments if each.made_on <= day]

    def _terms(self, adjustments: list[Adjustment], entries: Iterable[int]) -> dict[str, Any]:
        """What a ranking rests on, beside the matches."""
        points: dict[int, Decimal] = defaultdict(Decimal)
        for adjustment in adjustments:
            points[adjustment.entry_id] += adjustment.points or ZERO
        return {
            "teams": [pk for pk in entries if self.withdrawn.get(pk) is not Withdrawal.VOID],
            "tiebreaks": self.competition.tiebreaks,
            "adjustments": points,
            "playoff_places": {each.entry_id: each.place for each in adjustments if each.place is not None},
            "target": self._target,
        }

    def _rows(
        self, matches: Iterable[Match[int]], adjustments: list[Adjustment], entries: Iterable[int]
    ) -> list[dict[str, Any]]:
        rows = standings(matches, scheme=self.competition.scheme, **self._terms(adjustments, entries))
        return [_published(row, self.entries[row.team]) for row in rows]


def _matches(competition: Competition, withdrawn: dict[int, Withdrawal]) -> list[tuple[int, Match[int]]]:
    """As they count, oldest first, each with its fixture's id."""
    fixtures = competition.fixtures.filter(home__isnull=False).in_order_of_play()
    if competition.format != Format.SWISS:
        fixtures = fixtures.exclude(state=State.BYE)
    rows: list[Any] = list(
        fixtures.exclude(away=None, state=State.ARRANGED).values_list(
            "pk", "home", "away", "starts_at", "result", "result__outcome", "result__awarded_to",
            "result__home_score", "result__away_score", "home_partner", "away_partner", named=True,
        )
    )  # fmt: skip
    conceded = Game.objects.filter(result__counts_for__competition=competition, is_conceded=True)
    won_by_concession = Counter(conceded.order_by().values_list("result", "winner"))
    matches = [
        Match.stored(
            row.home,
            row.away,
            row.result__outcome or (Outcome.UNPLAYED if row.away else Outcome.PLAYED),
            row.result__awarded_to,
            row.result__home_score,
            row.result__away_score,
            (won_by_concession[row.result, 1], won_by_concession[row.result, 0]),
        )
        for row in rows
    ]
    if competition.format == Format.MIXER:
        return _for_each_partner(matches, rows)
    dated = zip(rows, after_withdrawals(matches, withdrawn), strict=True)
    in_order = sorted(dated, key=lambda d: d[0].starts_at.timestamp() if d[0].starts_at else 0)
    return [(row.pk, match) for row, match in in_order]


def _for_each_partner(matches: list[Match[int]], rows: list[Any]) -> list[tuple[int, Match[int]]]:
    """A mixer's table is of individuals, and nobody's leaving takes a game away from the other three."""
    return [
        (row.pk, own)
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


def work_out_table(competition: Competition) -> list[dict[str, Any]]:
    """The rows as they are stored and published. An unsaved change to the competition's rules is heeded."""
    return TableInputs(competition).table()
