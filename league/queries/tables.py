"""A competition's table, worked out from its results: as it stands, or as it stood."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from league.competition.matches import Match, Outcome, Side
from league.competition.meaning import parts_of
from league.competition.numbers import ZERO, plain
from league.competition.points import Outing
from league.competition.standings import Row, positions, ranked
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.models import Adjustment, Competition, Entry, Game
from league.models.competitions import Format
from league.models.fixtures import State
from league.queries.played import OF_THE_RESULT, Named

Rows = list[dict[str, Any]]


class Part(NamedTuple):
    """What a fixture, or one section of it, gives its sides."""

    fixture: int
    section: str
    outings: list[Outing[int]]


class TableInputs:
    """All that a competition's tables rest on, read once. With no `section`, a table is the overall one."""

    def __init__(self, competition: Competition) -> None:
        self.competition, self._card = competition, competition.card
        self.entries = {entry.pk: entry for entry in competition.entries.all()}
        self.withdrawn = {pk: Withdrawal(e.withdrawal) for pk, e in self.entries.items() if e.withdrawal}
        self.adjustments = list(competition.adjustments.select_related(None))
        self.matches = _matches(competition, self.withdrawn)
        conceded = Game.objects.filter(result__counts_for__competition=competition, is_conceded=True)
        self._given = Counter(conceded.order_by().values_list("result__fixture", "section", "winner"))

    def suppose(self, results: Mapping[int, Match[int]]) -> None:
        """By fixture, in place of those that are stored."""
        ours = {pk: m for pk, m in results.items() if m.home in self.entries and m.away in self.entries}
        if ours:
            counted = after_withdrawals(list(ours.values()), self.withdrawn)
            self.matches = [
                *(each for each in self.matches if each[0] not in ours),
                *zip(ours, counted, strict=True),
            ]
            self._given = Counter({key: games for key, games in self._given.items() if key[0] not in ours})

    def table(self, section: str = "", side: Side | None = None) -> Rows:
        """The rows as they are stored and published. Points taken off belong to neither home nor away."""
        parts = [part for part in self._parts if part.section == section] if section else self._parts
        terms = self._terms([] if side else self.adjustments, self.entries, section)
        return self._rows(parts, side=side, **terms)

    def section_tables(self) -> list[dict[str, Any]]:
        """As they are stored. A card from before a section was made has no score in it, and is `left_out`."""
        unsorted = {part.fixture for part in self._parts if part.section not in self._card.sections}
        return [
            {
                "name": name,
                "rows": self.table(name),
                "left_out": len(unsorted - {part.fixture for part in self._parts if part.section == name}),
            }
            for name in self._card.sections
        ]

    def table_after(self, fixtures: Container[int], day: date, entries: Iterable[int]) -> Rows:
        """With only these fixtures and the adjustments made by that day. Whoever played is listed too."""
        parts = (part for part in self._parts if part.fixture in fixtures)
        return self._rows(parts, **self._terms(self._made_by(day), entries))

    def positions_after(
        self, fixtures: Container[int], day: date, entries: Iterable[int]
    ) -> dict[Named, int | None]:
        """The order of `table_after`, which is quicker to find. None for a team that has not played."""
        outings = (outing for part in self._parts if part.fixture in fixtures for outing in part.outings)
        placed = positions(outings, **self._terms(self._made_by(day), entries))
        return {Named(self.entries[pk].team_id, self.entries[pk].name): place for pk, place in placed.items()}

    @cached_property
    def _parts(self) -> list[Part]:
        """Those that count."""
        scheme, parts = self.competition.scheme, []
        for fixture, match in self.matches:
            for section, part in parts_of(match, self._card, scheme).items():
                conceded = self._given[fixture, section, 1], self._given[fixture, section, 0]
                if outings := scheme.outings(
                    replace(part, games_conceded=conceded) if any(conceded) else part
                ):
                    parts.append(Part(fixture, section, outings))
        return parts

    def _made_by(self, day: date) -> list[Adjustment]:
        return [each for each in self.adjustments if each.made_on <= day]

    def _terms(
        self, adjustments: list[Adjustment], entries: Iterable[int], section: str = ""
    ) -> dict[str, Any]:
        """What a ranking rests on, beside the matches."""
        adjustments = [each for each in adjustments if each.bears_on(section)]
        points: dict[int, Decimal] = defaultdict(Decimal)
        for adjustment in adjustments:
            points[adjustment.entry_id] += adjustment.points or ZERO
        return {
            "teams": [pk for pk in entries if self.withdrawn.get(pk) is not Withdrawal.VOID],
            "tiebreaks": self.competition.tiebreaks,
            "adjustments": points,
            "playoff_places": {each.entry_id: each.place for each in adjustments if each.place is not None},
            "target": self._card.target,
            "rank_by": self.competition.rank_by,
            "absent": self._absent,
        }

    @cached_property
    def _absent(self) -> set[int]:
        """Entrants of a Swiss or a mixer who have been in none of its rounds."""
        if self.competition.format not in (Format.SWISS, Format.MIXER) or not self.matches:
            return set()
        return self.entries.keys() - {
            side for _pk, match in self.matches for side in (match.home, match.away)
        }

    def _rows(self, parts: Iterable[Part], **terms: Any) -> Rows:
        rows = ranked((outing for part in parts for outing in part.outings), **terms)
        return [_published(row, self.entries[row.team]) for row in rows]


def _matches(competition: Competition, withdrawn: dict[int, Withdrawal]) -> list[tuple[int, Match[int]]]:
    """As they count, oldest first, each with its fixture's id."""
    fixtures = competition.fixtures.filter(home__isnull=False).in_order_of_play()
    if competition.format != Format.SWISS:
        fixtures = fixtures.exclude(state=State.BYE)
    rows: list[Any] = list(
        fixtures.exclude(away=None, state=State.ARRANGED).values_list(
            *OF_THE_RESULT, "pk", "home", "away", "starts_at", "home_partner", "away_partner", named=True
        )
    )
    matches = [
        Match.stored(row.home, row.away, *row[: len(OF_THE_RESULT)])
        if row.result__outcome
        else Match(row.home, row.away, outcome=Outcome.UNPLAYED if row.away else Outcome.PLAYED)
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
    games = {"games_won": row.games_won, "games_lost": row.games_lost}
    figures = {**row.figures(), **games, **row.tiebreaks, "adjustment": row.adjustment}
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


def work_out_table(competition: Competition, section: str = "", side: Side | None = None) -> Rows:
    """The rows as they are stored and published. An unsaved change to the competition's rules is heeded."""
    return TableInputs(competition).table(section, side)


def published_table(competition: Competition, section: str = "", side: Side | None = None) -> Rows:
    """As stored. Few ask for the home and away tables, so those are worked out when they do."""
    stored = competition.standings
    of_sections = {each["name"]: each["rows"] for each in stored.sections} | {"": stored.rows}
    rows: Rows | None = None if side else of_sections.get(section)
    is_from_first_release = rows and "games_won" not in rows[0]
    return work_out_table(competition, section, side) if rows is None or is_from_first_release else rows
