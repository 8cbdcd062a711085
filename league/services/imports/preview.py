"""What an import would do, in words."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from league import languages
from league.models.uploads import TOPICS, import_summary
from league.sheets import Place, SheetProblem
from league.sheets.problems import Glimpse

LINES_KEPT = 500


@dataclass
class Tally:
    """All are counted, and the first of them described."""

    count: int = 0
    lines: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class NearMiss:
    name: str
    candidates: list[str]
    chosen: str  # Empty while it is kept apart.


@dataclass(frozen=True)
class Conflict:
    fixture: int
    place: str
    match: str
    here: str
    in_file: str
    overwritten: bool


@dataclass(frozen=True)
class Replacement:
    """A row that resembles one which an earlier file had, and this one has not."""

    fixture: int
    place: str
    earlier: str
    in_file: str
    is_plain: bool
    replaced: bool


class Line:
    """Words that are put together only when they are read, in the language that is spoken then."""

    __slots__ = ("_parts", "_word")

    def __init__(self, word: Callable[..., str], *parts: object) -> None:
        self._word, self._parts = word, parts

    def __str__(self) -> str:
        return self._word(*self._parts)


def about(subject: object, what: object) -> Line:
    return Line("{}: {}".format, subject, what)


def from_to(subject: object, old: object, new: object) -> Line:
    return Line("{}: {} → {}".format, subject, old, new)


class Preview:
    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.season = ""
        self.columns: dict[str, int] = {}
        self.headings: tuple[str, ...] = ()
        self.first_rows: Glimpse = ()
        self.needs_columns = False
        self.needs_day_order = False
        self.problems: list[SheetProblem] = []
        self.warnings: list[SheetProblem] = []
        self.near_misses: list[NearMiss] = []
        self.new_teams: list[str] = []  # the rarest first
        self.team_names: list[str] = []  # that a new one could mean
        self.conflicts: list[Conflict] = []
        self.replacements: list[Replacement] = []
        self.added = {topic: Tally() for topic in TOPICS}
        self.changed = {topic: Tally() for topic in TOPICS}
        self.removed = {topic: Tally() for topic in TOPICS}
        self.unchanged = 0  # rows of the file
        self.steps = 0
        self._digest = sha256()
        self._is_english = get_language() == settings.LANGUAGE_CODE
        self._refused: set[str] = set()
        self._doubts: dict[str, list[Place]] = defaultdict(list)

    def note(self, tally: Tally, line: object) -> None:
        """The line is worded here, and must not have been before: the basis takes it in English."""
        self.steps += 1
        self._digest.update(f"{self._in_english(line)}\n".encode())
        tally.count += 1
        if tally.count <= LINES_KEPT:
            tally.lines.append(str(line))

    def _in_english(self, line: object) -> str:
        if self._is_english:
            return str(line)
        with languages.in_english():
            return str(line)

    def refuse(self, place: Place, message: str) -> None:
        self.problems.append(SheetProblem(message, place))

    def refuse_once(self, place: Place, message: str) -> None:
        """For a fault that is not of any one row, and is mended once for them all."""
        if message not in self._refused:
            self._refused.add(message)
            self.refuse(place, message)

    def warn(self, place: Place, message: str) -> None:
        self.warnings.append(SheetProblem(message, place))

    def doubt(self, place: Place, message: str) -> None:
        """A warning that is given once, however many rows it holds for."""
        self._doubts[message].append(place)

    @property
    def all_warnings(self) -> list[SheetProblem]:
        return [
            *self.warnings,
            *(SheetProblem(m, first, tuple(rest)) for m, (first, *rest) in self._doubts.items()),
        ]

    @property
    def basis(self) -> str:
        """The same for two previews only if they would do the same, whatever their languages."""
        return self._digest.hexdigest()

    @property
    def counts(self) -> dict[str, list[int]]:
        counts = {
            topic: [tallies[topic].count for tallies in (self.added, self.changed, self.removed)]
            for topic in TOPICS
        }
        return {topic: its for topic, its in counts.items() if any(its)}

    def summary(self) -> str:
        unchanged = _("Rows that change nothing: %d.") % self.unchanged if self.unchanged else ""
        return f"{import_summary(self.counts)} {unchanged}".strip() or str(_("Nothing to change."))

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "season": self.season,
            "summary": self.summary(),
            "basis": self.basis,
            "columns": self.columns,
            "headings": self.headings,
            "first_rows": self.first_rows,
            "needs_columns": self.needs_columns,
            "needs_day_order": self.needs_day_order,
            "problems": list(map(_placed, self.problems)),
            "warnings": list(map(_placed, self.all_warnings)),
            "near_misses": list(map(asdict, self.near_misses)),
            "new_teams": self.new_teams[:LINES_KEPT],
            "team_names": self.team_names[:LINES_KEPT],
            "replacements": list(map(asdict, self.replacements)),
            "conflicts": list(map(asdict, self.conflicts)),
            "added": {topic: asdict(tally) for topic, tally in self.added.items() if tally.count},
            "changed": {topic: asdict(tally) for topic, tally in self.changed.items() if tally.count},
            "removed": {topic: asdict(tally) for topic, tally in self.removed.items() if tally.count},
            "unchanged": self.unchanged,
        }


def _placed(problem: SheetProblem) -> dict[str, Any]:
    return {**problem.place._asdict(), "message": str(problem)}
