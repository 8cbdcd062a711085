"""Which rows are matches at all, and what their sides are called."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from games.translation import gettext as _
from league.sheets.columns.contents import is_score, split_match
from league.sheets.divisions import is_aside
from league.sheets.names import name_key, split_mark
from league.sheets.problems import WHOLE_FILE, Report, quoted
from league.sheets.records import IN_BRACKETS, Record, unify

SIDES = ("home", "away")
SCORES = ("home_score", "away_score", "score")
NOBODY = re.compile(
    r"[-–—]?|[-*( ]*(?:bye|free week|no (?:game|match)|spielfrei|descans[ao]|exento)[-*). ]*", re.I
)
UNDECIDED = re.compile(
    r"tb[acd]|to be (?:announced|confirmed|decided)|\?+|n\.n\.|n/a|por (?:confirmar|determinar)", re.I
)
TOTAL = re.compile(r"(?:grand |sub)?total(?:e?s)?:?|suma?|average", re.I)
MATCH_COUNT = re.compile(r"(.+) \(\d{1,3}\)")
# Home, away, neutral and postponed. Any other mark may be part of a name.
IDLE_MARK = re.compile(r"h|a|n|p|home|away|[*†]+")


def split_matches(records: Sequence[Record]) -> None:
    """Where both sides are in one cell."""
    for record in records:
        if whole := record.values["match"]:
            home, away, score = split_match(whole) or (whole, "", "")
            record.values.update(home=home, away=away, score=score or record.values["score"])


def only_matches(records: list[Record], report: Report) -> list[Record]:
    """The rows that are matches or byes, with one spelling for each name."""
    _drop_match_counts(records, report)
    _drop_marks(records, report)
    unify(records, SIDES)
    return list(_without_notes(records, report))


def _drop_marks(records: Sequence[Record], report: Report) -> None:
    """From "Bell (H)" to "Bell". "Bell (A)" may be the A team, unless it is always away and has no B."""
    written = {(record.values[side], side) for record in records for side in SIDES}
    marks: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for name, side in written:
        bare, mark = split_mark(name)
        marks[name_key(bare)].add((mark, side))
    says_home = any(("h", "home") in its for its in marks.values())

    def is_idle(name: str) -> bool:
        bare, mark = split_mark(name)
        its = marks[name_key(bare)]
        if not IDLE_MARK.fullmatch(mark) or any(re.fullmatch("[b-gsw]", other) for other, _ in its):
            return False
        return says_home and ("a", "home") not in its if mark == "a" else True

    if marked := {name: split_mark(name)[0] for name, _ in written if is_idle(name)}:
        for record in records:
            for side in (side for side in SIDES if record.values[side] in marked):
                name = record.values[side]
                record.values[side] = marked[name]
                message = _("%(name)s was read as %(meant)s.") % {
                    "name": quoted(name),
                    "meant": quoted(marked[name]),
                }
                report.warn(record.place(side), message, topic="mark")


def _drop_match_counts(records: Sequence[Record], report: Report) -> None:
    """Some files count each team's matches after its name: Crown (1), Crown (2), and so on."""
    names = [name for record in records for side in SIDES if (name := record.values[side])]
    if not all(map(MATCH_COUNT.fullmatch, names)):
        return
    bare = {name: MATCH_COUNT.sub(r"\1", name) for name in names}
    if len(bare) > 0.9 * len(names) and len(names) >= 3 * len(set(bare.values())):
        message = _("The number in names such as %(name)s was read as a match count.")
        report.warn(WHOLE_FILE, message % {"name": quoted(names[0])})
        for record in records:
            record.values.update({side: bare.get(record.values[side], "") for side in SIDES})


def _without_notes(records: Sequence[Record], report: Report) -> Iterator[Record]:
    pairs = [(record.values["home"], record.values["away"]) for record in records]
    matches = Counter(name for pair in pairs if all(pair) for name in set(pair))
    teams = {name for name in matches if not UNDECIDED.fullmatch(name) and not NOBODY.fullmatch(name)}
    regulars = {name for name in teams if matches[name] > 1}
    for record, (home, away) in zip(records, pairs, strict=True):
        why = None if home in regulars and away in regulars else _why_no_match(record, teams, regulars)
        if why:
            record.leave_out(why, report)
        else:
            yield record


def _why_no_match(record: Record, teams: set[str], regulars: set[str]) -> str | None:
    values, filled = record.values, record.row.filled
    names = [values[side] for side in SIDES if not NOBODY.fullmatch(values[side])]
    if len(names) < 2 and any(map(TOTAL.fullmatch, filled)):
        return _("Left out %(row)s: it is a total.")
    if len(names) == 1 and is_aside(names[0]) and teams.isdisjoint(names):
        return _("Left out %(row)s: it looks like a note.")
    if len(filled) == 1 and teams.isdisjoint(names) and not is_score(filled[0]):
        return _("Left out %(row)s: it looks like a note.")
    if has_figures(record):
        return None
    if not names or all(map(IN_BRACKETS.fullmatch, filled)):
        return _("Left out %(row)s: it names no teams.")
    if any(map(UNDECIDED.fullmatch, names)):
        return _("Left out %(row)s: its teams are not known yet.")
    # Such as "Printed by, J. Smith" under matches between teams that come up again and again.
    strangers = len(names) == len(filled) == 2 and regulars.isdisjoint(names)
    return (
        _("Left out %(row)s: it looks like a note.") if strangers and len(regulars) > len(teams) / 2 else None
    )


def has_figures(record: Record) -> bool:
    return bool(record.games or record.sections) or any(
        re.search(r"\d", record.values[field]) for field in SCORES
    )
