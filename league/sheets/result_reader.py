"""How a row's match ended, from all the cells that have a say."""

from collections.abc import Sequence
from functools import cache

from games.translation import gettext as _
from league.sheets.headings import MATCHES
from league.sheets.kick_offs import KickOffs
from league.sheets.mangled import MangledScores
from league.sheets.problems import Report, Unreadable, quoted
from league.sheets.records import Record
from league.sheets.scores import (
    UNPLAYED,
    BadScore,
    Doubt,
    Status,
    WrittenResult,
    qualified,
    read_one_cell,
    read_two_cells,
    read_words,
)


class ResultReader:
    def __init__(self, records: Sequence[Record], report: Report, *, day_first: bool) -> None:
        self._report = report
        column = {record.values["score"] for record in records}
        self._mangled = MangledScores(column, day_first=day_first)
        self._kick_offs = KickOffs(column)
        self._read = cache(self._read_cells)

    def of(self, record: Record) -> WrittenResult | None:
        """None, and a problem in the report, if the cells make no sense."""
        values = record.values
        score, remark = _by_side(values["score"], record), _by_side(values["status"], record)
        try:
            outcome = self._read(values["home_score"], values["away_score"], score, remark)
        except BadScore as bad:
            for field, fault in bad.faults.items():
                self._report.refuse(record.place(field), fault)
            return None
        if outcome == UNPLAYED and values["winner"] and read_words(values["winner"]) is None:
            outcome = outcome._replace(doubt=Doubt.ONLY_A_WINNER)
        if outcome.doubt is Doubt.TWO_SCORES and _has_games_for_its_score(record):
            outcome = outcome._replace(doubt=Doubt.GAMES_AND_SCORE)
        if outcome.doubt:
            field = next(f for f in ("home_score", "away_score", "score", "winner", "status") if values[f])
            message = _(outcome.doubt.value) % {"cell": quoted(values[field]), "score": outcome.score}
            self._report.warn(record.place(field), message, topic=outcome.doubt)
        return outcome

    def kick_off(self, record: Record) -> str:
        """The cell that gives a starting time in place of the score, if one does."""
        values = record.values
        return self._kick_off(values["home_score"], values["away_score"]) or self._kick_off(
            values["score"], ""
        )

    def _kick_off(self, one: str, other: str) -> str:
        return one or other if not (one and other) and (one or other) in self._kick_offs else ""

    def _read_cells(self, home: str, away: str, both: str, remark: str) -> WrittenResult:
        if self._kick_off(home, away):
            home, away, both = "", "", home or away
        outcome = read_two_cells(home, away)
        if both and outcome == UNPLAYED:
            outcome = self._read_one_cell(both)
        elif both:
            outcome = self._cross_checked(outcome, both)
        # Beside a score, a lone letter is a code of the file's own, such as P for played.
        return qualified(outcome, remark) if len(remark) > 1 or outcome.home is None else outcome

    def _read_one_cell(self, cell: str) -> WrittenResult:
        if cell in self._kick_offs:
            return WrittenResult(Status.UNPLAYED, doubt=Doubt.KICK_OFF)
        try:
            return read_one_cell(cell, self._mangled)
        except Unreadable as fault:
            raise BadScore({"score": str(fault)}) from None

    def _cross_checked(self, outcome: WrittenResult, cell: str) -> WrittenResult:
        """Where the score is given twice, the two cells count."""
        try:
            other = self._read_one_cell(cell)
        except BadScore:
            return outcome
        if other.home is None:
            return qualified(outcome, cell)
        differs = outcome.score and other.score != outcome.score and not other.doubt
        return outcome._replace(doubt=Doubt.TWO_SCORES) if differs else outcome


def _has_games_for_its_score(record: Record) -> bool:
    table = record.table
    return table.columns.get("home_score") in MATCHES.columns("home_games", table.header.cells)


def _by_side(cell: str, record: Record) -> str:
    """From "Crown conceded" to "away conceded"."""
    for side in ("home", "away") if " " in cell else ():
        name = record.values[side]
        if len(cell) > len(name) > 1 and name.casefold() in cell.casefold():
            reworded = cell.casefold().replace(name.casefold(), side)
            if read_words(reworded):
                return reworded
    return cell
