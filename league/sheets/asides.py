"""Cup ties and friendlies among a league's results."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from games.translation import gettext as _
from league.sheets.cells import NOTHING
from league.sheets.divisions import is_aside, is_the_league, says_aside
from league.sheets.problems import WHOLE_FILE, Report, quoted
from league.sheets.records import Record

FIELDS = ("division", "kind", "round", "status", "score")
KIND_LETTERS = {"c": "Cup", "f": "Friendly"}
NO = {*NOTHING, "n", "no", "false", "0"}
BESIDE_A_SCORE = re.compile(r"[(\[]([^()[\]]+)[)\]]")
# A division may be called so, too.
MAY_BE_A_DIVISION = re.compile("trophy|shield|plate", re.IGNORECASE)
MOST_KINDS_NAMED = 8


def mark_asides(records: Sequence[Record], report: Report) -> None:
    """Each gets the words that say so as its `aside`. One cup alone is a competition like any other."""
    _read_ticks(records)
    labels = [tuple(map(record.values.get, FIELDS)) for record in records]
    marks = {its: _mark(*(cell or "" for cell in its)) for its in set(labels)}
    if len(kinds := set(marks.values())) > 1:
        aside = kinds - _with_their_own_teams(records, [marks[its] for its in labels])
        for record, its in zip(records, labels, strict=True):
            record.values["aside"] = marks[its] if marks[its] in aside else ""
    if generic := {name for name, *_ in marks if name and len(name) > 1 and is_the_league(name)}:
        for record in (record for record in records if record.values["division"] in generic):
            record.values["division"] = ""
    counted = [its for its, mark in marks.items() if not mark]
    named = sorted({kind for _, kind, *_ in counted if kind})
    if len(named) > len({division for division, *_ in counted}):
        shown = ", ".join(map(quoted, named[:MOST_KINDS_NAMED]))
        message = _("The file has several kinds of match, which all count in the league: %(kinds)s.")
        report.warn(WHOLE_FILE, message % {"kinds": shown})


def _read_ticks(records: Sequence[Record]) -> None:
    """Under a heading such as "Cup?", anything but a no is a yes."""
    for record in records:
        if (column := record.table.columns.get("kind")) is not None and is_aside(
            record.table.header.cell(column)
        ):
            is_ticked = record.values["kind"].lower() not in NO and not is_the_league(record.values["kind"])
            record.values["kind"] = record.table.header.cell(column).rstrip("? ") if is_ticked else ""


def _mark(division: str, kind: str, week: str, note: str, score: str) -> str:
    said = filter(says_aside, (division, KIND_LETTERS.get(kind.lower(), kind), week))
    noted = filter(is_aside, (note, *BESIDE_A_SCORE.findall(score)))
    return next(chain(said, noted), "")


def _with_their_own_teams(records: Sequence[Record], marks: Sequence[str]) -> set[str]:
    teams: dict[str, set[str]] = defaultdict(set)
    for record, mark in zip(records, marks, strict=True):
        teams[mark] |= {record.values["home"], record.values["away"]} - {""}
    league = teams.get("", set())
    return {mark for mark, its in teams.items() if MAY_BE_A_DIVISION.search(mark) and its.isdisjoint(league)}
