"""A match's sections, and the score that they add up to."""

from collections.abc import Sequence

from games.translation import gettext as _
from league.competition.cards import MAX_NAME
from league.competition.matches import Pair, Section
from league.competition.numbers import MAX_SCORE, ZERO, plain, written
from league.sheets import cells
from league.sheets.names import tidy, usual_spellings
from league.sheets.problems import Report, quoted
from league.sheets.records import Record, Values
from league.sheets.result_reader import ResultReader
from league.sheets.scores import PAIR, UNPLAYED, Status, WrittenResult
from league.sheets.section_names import are_kinds_of_game, section_key
from league.sheets.sides import SCORES

Read = tuple[WrittenResult | None, tuple[Section, ...]]


class SectionReader:
    def __init__(
        self, matches: Sequence[Record], totals: ResultReader, report: Report, *, day_first: bool
    ) -> None:
        parts = [section for match in matches for section in match.sections]
        self._report, self._totals = report, totals
        self._results = ResultReader(parts, report, day_first=day_first)
        self._names = usual_spellings((part.values["section"] for part in parts), section_key)

    def of(self, match: Record) -> Read:
        """How the match ended, and each section that has a score."""
        read = [(part, self._results.of(part)) for part in match.sections]
        said = [(part, result) for part, result in read if result and result.status is not Status.UNPLAYED]
        if any(result is None for _, result in read):
            return None, ()
        sections = tuple(
            Section(
                tidy(self._names[part.values["section"]]), result.home, result.away, figures(part, "games")
            )
            for part, result in said
            if result.home is not None and result.away is not None
        )
        endings = {result.status for _, result in said} - {Status.PLAYED}
        if len(endings) > 1 or 0 < len(sections) < len(said):
            odd = next((part for part, result in said if result.home is None), said[-1][0])
            message = _(
                "%(section)s did not end as the rest of the match did. Give its score, such as 0-5 if "
                "it was conceded; or leave it empty, and write “abandoned, score kept” as the "
                "status."
            )
            return self._refuse(odd, message % {"section": quoted(odd.values["section"])})
        if sections:
            return self._scored(match, sections, next(iter(endings), None))
        own = self._totals.of(match)
        return said[0][1] if said and own == UNPLAYED else own, ()

    def _scored(self, match: Record, sections: tuple[Section, ...], ending: Status | None) -> Read:
        names = [section.name for section in sections]
        if not all(0 < len(name) <= MAX_NAME and name.isprintable() for name in names):
            return self._refuse(
                match, _("Each section needs a name, of up to %(most)d characters.") % {"most": MAX_NAME}
            )
        if twice := next((name for name in names if names.count(name) > 1), None):
            return self._refuse(match, _("%(section)s has two scores.") % {"section": quoted(twice)})
        home, away = sum((s.home_score for s in sections), ZERO), sum((s.away_score for s in sections), ZERO)
        own = self._totals.of(match) if has_total(match) else UNPLAYED
        if own is None or (own.home is None and own != UNPLAYED):
            return own, ()
        if own.score and (own.home, own.away) not in ((home, away), _sections_won(sections)):
            message = _("The sections make %(sum)s, but the total is %(total)s.") % {
                "sum": f"{written(home)}-{written(away)}",
                "total": own.score,
            }
            if not are_kinds_of_game(names):
                return self._refuse(match, message + " " + _("Correct it, or leave the total's column out."))
            self._report.warn(match.place(), message + " " + _("The total counts."), topic="sections")
            return own, ()
        total = {"home_score": str(plain(home)), "away_score": str(plain(away)), "score": ""}
        status = {"status": ending.value} if ending else {}
        result = self._totals.of(match._replace(values=Values(match.values | total | status)))
        if result and own.score and result.score and own.status is not Status.PLAYED:
            result = result._replace(status=own.status)
        return result, sections if result and result.score else ()

    def _refuse(self, record: Record, message: str) -> Read:
        self._report.refuse(record.place(next((f for f in SCORES if record.values[f]), None)), message)
        return None, ()


def has_total(match: Record) -> bool:
    return any(match.values[field] for field in SCORES)


def figures(record: Record, what: str) -> Pair | None:
    """Those under `home_games` and `away_games`, say, if both are given."""
    if f"home_{what}" not in record.table.columns:
        return None
    return _pair(record.values[f"home_{what}"], record.values[f"away_{what}"])


def points_beside_games(record: Record) -> Pair | None:
    """In two columns of their own, or in one beside the two that were taken as the score."""
    in_one = "home_score" in record.table.columns and PAIR.fullmatch(cells.simplified(record.values["score"]))
    return figures(record, "total") or (_pair(*in_one.groups()) if in_one else None)


def _pair(*written: str) -> Pair | None:
    home, away = map(cells.number, written)
    if home is None or away is None or not all(0 <= n <= MAX_SCORE and 2 * n % 1 == 0 for n in (home, away)):
        return None
    return home, away


def _sections_won(sections: Sequence[Section]) -> Pair:
    """Some give 1-1 as the result of a night on which each side won a section."""
    return (
        ZERO + sum(each.home_score > each.away_score for each in sections),
        ZERO + sum(each.away_score > each.home_score for each in sections),
    )
