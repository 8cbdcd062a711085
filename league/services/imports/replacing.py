"""A corrected copy of a file: which of its rows take the place of rows that were imported before.

A row that is only absent deletes nothing. It goes when another takes its place: by itself where the file
plainly is a copy, and otherwise when somebody says so.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from django.db.models import Q

from league.models import Fixture
from league.services.imports import matches, strays
from league.services.imports.directory import Directory
from league.services.imports.likeness import Comparison, Likeness
from league.services.imports.meetings import Meeting, in_order, is_imported, says_the_same, week_of
from league.services.imports.preview import Line, Replacement

# Of the other matches that were imported for the same night, the share that a copy has too.
SHARE_IN_A_COPY = 0.75


class Pair(NamedTuple):
    row: Meeting
    old: Fixture
    likeness: Likeness


class Replacing:
    """`unmatched` are the fixtures of the file's competitions that none of its rows is about."""

    def __init__(
        self, meetings: Sequence[Meeting], unmatched: Iterable[Fixture], directory: Directory
    ) -> None:
        self._meetings, self._directory, self._plan = meetings, directory, directory.plan
        self._earlier = [
            old for old in (*unmatched, *self._in_other_divisions()) if self._is_replaceable(old)
        ]
        for old in self._earlier:
            old.home, old.away = (directory.entries_by_id.get(pk or 0) for pk in (old.home_id, old.away_id))
            old.competition = directory.entries_by_id[old.home_id or 0].competition
        self._compare = Comparison(meetings if self._earlier else (), self._earlier, directory)
        self._replaced: list[Pair] = []
        self._to_remove: set[int] = set()

    def decide(self) -> None:
        """Before the rows are planned, as one with the same sides takes over the earlier row's fixture."""
        pairs = self._best_pairs() if self._earlier else []
        twins = sum(self._is_twin(row, old) for row, old, _likeness in pairs)
        overlaps = twins > 1 or (bool(pairs) and any(map(self._is_repeat, self._meetings)))
        copied = self._copied(pairs) if overlaps else set()
        for pair in pairs:
            row, old, likeness = pair
            is_likely = likeness.is_worth_asking or (overlaps and likeness.is_enough_in_a_copy)
            if not (old.pk in copied or is_likely) or not self._offer(pair, in_a_copy=old.pk in copied):
                continue
            if row.fixture is None and row.home is old.home and row.away is old.away:
                row.fixture = old
            else:
                self._replaced.append(pair)
        self._to_remove = {pair.old.pk for pair in self._replaced if self._came_with_its_row(pair)}

    def carry_out(self) -> None:
        """Once every row has its fixture."""
        plan = self._plan
        for row, old, _likeness in self._replaced:
            assert row.fixture
            plan.competitions[id(old.competition)], plan.replaced[old.pk] = old.competition, row.fixture
            if old.pk in self._to_remove:
                plan.remove(old, Line(matches.fixture_in_words, old))
            else:
                matches.put_back(old, plan)
        strays.remove_strays(self._meetings, self._compare.is_stray, plan)

    def _offer(self, pair: Pair, *, in_a_copy: bool) -> bool:
        """Puts it in the preview, and says whether it is made."""
        (row, old, likeness), plan = pair, self._plan
        is_plain = in_a_copy and likeness.is_enough_in_a_copy and _is_as_imported(old)
        usual = is_plain if plan.choices.replace_all is None else plan.choices.replace_all
        replaced = plan.choices.replace.get(str(old.pk), usual)
        words = matches.fixture_in_words(old), matches.row_in_words(row, old)
        plan.preview.replacements.append(Replacement(old.pk, str(row.place), *words, is_plain, replaced))
        return replaced

    def _in_other_divisions(self) -> Iterator[Fixture]:
        """A slip may have put a match in one that the file does not name."""
        entries = self._directory.entries_by_id.values()
        teams = (
            {id(side.team) for m in self._meetings for side in (m.home, m.away) if side} if entries else ()
        )
        named = {meeting.competition.pk for meeting in self._meetings}
        elsewhere = [e.pk for e in entries if e.competition_id not in named and id(e.team) in teams]
        return in_order(Fixture.objects.filter(Q(home__in=elsewhere) | Q(away__in=elsewhere)))

    def _is_replaceable(self, fixture: Fixture) -> bool:
        home = self._directory.entries_by_id.get(fixture.home_id or 0)
        return home is not None and _is_from_a_file(fixture) and not hasattr(home.competition, "event")

    def _best_pairs(self) -> list[Pair]:
        """Each row and each earlier one is in one pair at most. They come in the file's order."""
        by_team: dict[int, list[Fixture]] = defaultdict(list)
        byes: dict[int, list[Fixture]] = defaultdict(list)
        for old in self._earlier:
            byes[id(old.competition)] += [old] * old.is_bye
            for side in filter(None, (old.home, old.away)):
                by_team[id(side.team)].append(old)
        found = []
        for row in self._meetings:
            teams = [team for side in (row.home, row.away) for team in self._compare.spellings(side)]
            near = [old for team in teams for old in by_team[id(team)]]
            near += [] if row.away else byes[id(row.competition)]
            for old in dict.fromkeys(near):
                if (likeness := self._compare.likeness(row, old)) and self._could_correct(row, old, likeness):
                    found.append(Pair(row, old, likeness))
        taken: set[int] = set()
        best = []
        for pair in sorted(found, key=lambda pair: pair.likeness, reverse=True):
            if taken.isdisjoint(both := (id(pair.row), id(pair.old))):
                taken.update(both)
                best.append(pair)
        return sorted(best, key=lambda pair: (pair.row.place.sheet or "", pair.row.place.row or 0))

    def _could_correct(self, row: Meeting, old: Fixture, likeness: Likeness) -> bool:
        """A row that was imported before corrects nothing, unless it was there twice, perhaps misspelt.

        Or unless somebody says so: they may answer the question only after both were kept.
        """
        compare, choices = self._compare, self._plan.choices
        if not self._is_repeat(row) or self._is_twin(row, old):
            return True
        if compare.has_a_stray(old) and compare.is_same_match(row, old):
            return True
        is_no_chance = likeness.is_worth_asking or compare.same_night(row, old) is not None
        return bool(choices.replace.get(str(old.pk), choices.replace_all)) and is_no_chance

    def _is_twin(self, row: Meeting, old: Fixture) -> bool:
        """The same night, sides and score, but for spelling and who is at home."""
        is_same_score = says_the_same(row.card, old) or says_the_same(row.card, old, turned=True)
        return (
            bool(self._compare.same_night(row, old))
            and is_same_score
            and self._compare.is_same_match(row, old)
        )

    def _is_repeat(self, row: Meeting) -> bool:
        fixture = row.fixture
        if fixture is None or not _is_from_a_file(fixture) or not says_the_same(row.card, fixture):
            return False
        return row.date is None or row.date == self._compare.day_of(fixture)

    def _copied(self, pairs: Sequence[Pair]) -> set[int]:
        """The earlier rows whose neighbours the file has: it would have them too, if they were right."""
        kept = [m.fixture for m in self._meetings if m.fixture and _is_from_a_file(m.fixture)]
        is_there = dict.fromkeys(self._earlier, False) | dict.fromkeys(kept, True)
        is_there |= {pair.old: True for pair in pairs if self._is_evidence(pair)}
        # A file of results alone need not have the matches that are still to play.
        played = {fixture: there for fixture, there in is_there.items() if there or fixture.has_card}
        copied = {True: self._among_neighbours(played), False: self._among_neighbours(is_there)}
        return {pair.old.pk for pair in pairs if pair.old in copied[pair.old.has_card]}

    def _among_neighbours(self, is_there: dict[Fixture, bool]) -> set[Fixture]:
        """Its neighbours are the others of its night, or if it has none, all the others."""
        nights = Counter(map(self._night, is_there))
        found = Counter(self._night(fixture) for fixture, there in is_there.items() if there)
        overall = found.total(), nights.total()

        def is_surrounded(fixture: Fixture) -> bool:
            night = self._night(fixture)
            there, all_told = (found[night], nights[night]) if nights[night] > 1 else overall
            return there - is_there[fixture] >= SHARE_IN_A_COPY * (all_told - 1)

        return {fixture for fixture in self._earlier if fixture in is_there and is_surrounded(fixture)}

    def _is_evidence(self, pair: Pair) -> bool:
        """Some rows resemble others by chance: with no dates, or as the same sides' next meeting."""
        row, old, likeness = pair
        night = self._compare.same_night(row, old)
        is_telling = (
            night or self._compare.has_a_stray(old) or (night is False and says_the_same(row.card, old))
        )
        return likeness.is_enough_in_a_copy and is_telling

    def _night(self, fixture: Fixture) -> tuple[object, ...]:
        return fixture.competition_id, week_of(fixture) or self._compare.day_of(fixture)

    def _came_with_its_row(self, pair: Pair) -> bool:
        """Otherwise the match was listed anyway, and is still to be played."""
        row, old, _likeness = pair
        start = getattr(old, "imported_start", None)
        is_stray = self._compare.has_a_stray(old)
        return bool(start and start.is_added and (start.earlier is None or row.fixture is None or is_stray))


def _is_from_a_file(fixture: Fixture) -> bool:
    return hasattr(fixture, "imported_start") or is_imported(fixture)


def _is_as_imported(fixture: Fixture) -> bool:
    """What somebody has entered or moved by hand since is never replaced unasked."""
    latest, start = fixture.latest, getattr(fixture, "imported_start", fixture)
    has_its_result = latest is None or latest.is_blank or is_imported(fixture)
    return has_its_result and start.starts_at == fixture.starts_at
