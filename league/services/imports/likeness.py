"""How far a row looks like a correction of one that an earlier file had."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from league.models import Entry, Fixture, Team
from league.models.competitions import Format
from league.services.imports.directory import Directory
from league.services.imports.meetings import Meeting, says_the_same, week_of
from league.sheets.names import KnownNames


class Likeness(NamedTuple):
    """The greater, the likelier."""

    is_enough_in_a_copy: bool  # Otherwise it is a question there.
    is_worth_asking: bool  # in a file that is no copy
    in_common: int


class Comparison:
    def __init__(
        self, meetings: Sequence[Meeting], earlier: Collection[Fixture], directory: Directory
    ) -> None:
        self._zone = directory.plan.league.zone
        named = {id(side.team): side.team for m in meetings for side in (m.home, m.away) if side}
        sides = [side for fixture in earlier for side in (fixture.home, fixture.away) if side]
        self._dropped = {side.team.name: side.team for side in sides if id(side.team) not in named}
        similar = KnownNames(self._dropped)
        self._slips: dict[int, list[Team]] = defaultdict(list)  # for a team in the file, its misspellings
        for team in named.values() if self._dropped else ():
            self._slips[id(team)] = [self._dropped[name] for name in similar.near_misses(team.name)]
        self._misspelt = {id(slip) for slips in self._slips.values() for slip in slips}

    def spellings(self, side: Entry | None) -> list[Team]:
        return [side.team, *self._slips[id(side.team)]] if side else []

    def is_stray(self, side: Entry | None) -> bool:
        """The file does not name it, and either only files have, or the file names one very like it."""
        is_dropped = side is not None and self._dropped.get(side.team.name) is side.team
        return bool(side and is_dropped and (side.is_guessed or id(side.team) in self._misspelt))

    def has_a_stray(self, old: Fixture) -> bool:
        return self.is_stray(old.home) or self.is_stray(old.away)

    def is_same_match(self, row: Meeting, old: Fixture) -> bool:
        """The same sides, but for a slip in a name, and whichever way round."""
        pairs = ((row.home, row.away), (row.away, row.home))
        return any(self._is(old.home, home) and self._is(old.away, away) for home, away in pairs)

    def day_of(self, fixture: Fixture) -> dt.date | None:
        """As the earlier file gave it."""
        start = getattr(fixture, "imported_start", fixture).starts_at
        return start.astimezone(self._zone).date() if start else None

    def same_night(self, row: Meeting, old: Fixture) -> bool | None:
        """None if there is nothing to tell by."""
        if row.round and week_of(old):
            return row.round == week_of(old)
        return row.date == self.day_of(old) if row.date and self.day_of(old) else None

    def likeness(self, row: Meeting, old: Fixture) -> Likeness | None:
        if old.is_bye or row.away is None:
            return self._of_byes(row, old)
        in_place = self._is(old.home, row.home) + self._is(old.away, row.away)
        turned = self._is(old.home, row.away) + self._is(old.away, row.home)
        night = self.same_night(row, old)
        score = says_the_same(row.card, old, turned=turned > in_place)
        has_a_stray = self.has_a_stray(old)
        in_common = 2 * max(in_place, turned) + (in_place >= turned) + 3 * bool(night) + 3 * score
        if old.competition is not row.competition:
            is_misfiled = in_place == 2 and score and night is not False
            return Likeness(True, bool(night), in_common) if is_misfiled else None
        if row.card and not old.has_card and row.fixture and not has_a_stray:
            return None  # Both matches were listed, and the other one was played.
        if in_place == 2:
            is_surplus = has_a_stray or not _may_meet_again(old)
            return Likeness(night is not False or score or not has_a_stray, is_surplus, in_common)
        if turned == 2:
            return Likeness(bool(night) or (night is None and score), bool(night), in_common)
        if night is None:
            return Likeness(True, False, in_common) if score and in_place else None
        if night:
            return Likeness(score or has_a_stray, score, in_common)
        return Likeness(False, False, in_common) if score and has_a_stray else None

    def _of_byes(self, row: Meeting, old: Fixture) -> Likeness | None:
        night = self.same_night(row, old)
        if old.competition is not row.competition or night is False:
            return None
        if not old.is_bye or row.away:  # One is a bye, and the other that team's match.
            shared = any(self._is(was, now) for was in (old.home, old.away) for now in (row.home, row.away))
            return Likeness(not old.has_card, False, 0) if night and shared else None
        is_slip = self._is(old.home, row.home) or self.is_stray(old.home)
        return Likeness(True, is_slip, 1 + is_slip) if night or is_slip else None

    def _is(self, old: Entry | None, new: Entry | None) -> bool:
        return old is not None and any(old.team is team for team in self.spellings(new))


def _may_meet_again(fixture: Fixture) -> bool:
    return fixture.competition.format != Format.LEAGUE or fixture.competition.meetings > 2
