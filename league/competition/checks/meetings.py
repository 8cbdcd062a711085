"""Where all play all: pairs who meet too often, too seldom, or too often at one home."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from statistics import median_high

from games.translation import gettext as _
from games.words import listed
from league.competition.checks.facts import Entry, Fixture, Season
from league.competition.checks.findings import MOST_NAMED, Code, SeasonWarning, competition, matches, times
from league.competition.matches import Match, Outcome, Side
from league.competition.meaning import meaning_of
from league.competition.withdrawals import Withdrawal, successors

# With more teams than this to blame, it is the division that is unfinished.
MOST_TEAMS_BLAMED = 3
MOST_GAMES_IN_HAND = 2


def wrong_meetings(season: Season) -> Iterator[SeasonWarning]:
    fixtures: dict[int, list[Fixture]] = defaultdict(list)
    for fixture in season.fixtures.values():
        if fixture.home and fixture.away:
            fixtures[fixture.competition].append(fixture)
    entries: dict[int, dict[int, Entry]] = defaultdict(dict)
    for pk, entry in season.entries.items():
        entries[entry.competition][pk] = entry
    for pk, its in season.competitions.items():
        if its.is_ours and its.meetings and fixtures[pk]:  # with none, they have yet to be worked out
            division = _Division(season, pk, its.meetings, entries[pk], fixtures[pk])
            yield from division.extra()
            yield from division.missing()


class _Division:
    def __init__(
        self, season: Season, pk: int, meetings: int, entries: dict[int, Entry], fixtures: list[Fixture]
    ) -> None:
        self.season, self.meetings, self.entries = season, meetings, entries
        self.subject, self.treatment = competition(season, pk), season.competitions[pk].treatment
        has_some_to_come = any(fixture.day and not fixture.outcome for fixture in fixtures)
        self.lists_only_results = season.competitions[pk].is_imported and not has_some_to_come
        self.successor = successors(entries)
        self.met: dict[tuple[int, int], list[Fixture]] = defaultdict(list)
        void = {pk for pk, entry in entries.items() if entry.withdrawal == Withdrawal.VOID}
        for fixture in fixtures:
            home, away = self._place(fixture.home), self._place(fixture.away)
            if home != away and home not in void and away not in void:
                self.met[(home, away) if home < away else (away, home)].append(fixture)

    def extra(self) -> Iterator[SeasonWarning]:
        most_at_home = -(-self.meetings // 2)
        for pair, fixtures in self.met.items():
            if len({self._place(fixture.home) for fixture in fixtures}) == len(fixtures) <= self.meetings:
                continue  # as most pairs are, with nobody at home twice
            standing = [fixture for fixture in fixtures if not self._is_void(fixture)]
            hosts = [self._place(fixture.home) for fixture in standing]
            host, guest = sorted(pair, key=hosts.count, reverse=True)
            too_many, too_often = len(standing) - self.meetings, hosts.count(host) - most_at_home
            if max(too_many, too_often) <= 0:
                continue
            if too_many > 0:
                words = partial(self._how_often, *pair, len(standing))
                mend = _("Remove the match that should not be there, or change how often teams meet.")
            else:
                words = partial(self._one_sided, host, guest, hosts.count(host), hosts.count(guest))
                mend = _("Swap home and away in one of the matches.")
            yield SeasonWarning(
                Code.EXTRA_MEETING,
                words,
                mend,
                [*matches(self.season, standing), self.subject],
                {(Code.EXTRA_MEETING, pair): too_many, (Code.EXTRA_MEETING, host, pair): too_often},
            )

    def missing(self) -> Iterator[SeasonWarning]:
        """A void match is not missing: whether it is played again is up to the secretary."""
        playing = [pk for pk, entry in self.entries.items() if not entry.withdrawal]
        each = self.meetings * (len(playing) - 1)
        short = Counter(dict.fromkeys(playing, each))
        for (one, other), fixtures in self.met.items():
            if one in short and other in short:
                arranged = min(self.meetings, len(fixtures))
                short[one] -= arranged
                short[other] -= arranged
        if self.lists_only_results and short and min(short.values()):
            yield from self._stragglers({team: each - count for team, count in short.items()})
        else:
            yield from self._gaps(short, each)

    def _stragglers(self, played: dict[int, int]) -> Iterator[SeasonWarning]:
        """While results come in with no list to check them against, only a team far behind stands out."""
        usual = median_high(played.values())
        for team, count in played.items():
            if usual - count > MOST_GAMES_IN_HAND:
                yield SeasonWarning(
                    Code.MISSING_MEETING,
                    partial(self._far_behind, team, count, usual),
                    _("If the name is a slip, merge the team into the right one. Otherwise add its matches."),
                    [self.subject],
                    {(Code.MISSING_MEETING, team): 1},
                )

    def _gaps(self, short: Counter[int], each: int) -> Iterator[SeasonWarning]:
        blamed: dict[int, list[int]] = {}
        unexplained = +short
        while unexplained and len(blamed) < MOST_TEAMS_BLAMED:
            ((team, _count),) = unexplained.most_common(1)
            blamed[team] = [other for other in unexplained if other != team and self._owed(team, other)]
            unexplained -= Counter({other: self._owed(team, other) for other in blamed[team]})
            del unexplained[team]
        if unexplained:
            total = each * len(short) // 2
            words = partial(self._unfinished, total - short.total() // 2, total)
            yield self._short_of(words, short, blamed=short)
            return
        for team, opponents in blamed.items():
            if len(opponents) == 1:
                (other,) = opponents
                words = partial(self._how_often, team, other, self.meetings - self._owed(team, other))
            else:
                words = partial(self._short_against, team, opponents, each - short[team], each)
            yield self._short_of(words, short, blamed=[team])

    def _short_of(
        self, words: Callable[[], str], short: Counter[int], blamed: Iterable[int]
    ) -> SeasonWarning:
        def faults(teams: Iterable[int]) -> dict[Hashable, int]:
            return {(Code.MISSING_MEETING, team): short[team] for team in teams}

        mend = _("Add what is missing by hand, work the fixtures out again, or change how often teams meet.")
        return SeasonWarning(Code.MISSING_MEETING, words, mend, [self.subject], faults(blamed), faults(short))

    def _how_often(self, one: int, other: int, count: int) -> str:
        if count:
            words = _("%(team)s and %(other)s meet %(times)s in %(division)s, where teams meet %(usual)s.")
        else:
            words = _("%(team)s and %(other)s never meet in %(division)s, where teams meet %(usual)s.")
        return self._about(
            one, words, other=self._name(other), times=times(count), usual=times(self.meetings)
        )

    def _one_sided(self, host: int, guest: int, hosted: int, visits: int) -> str:
        if visits:
            words = _("%(team)s are at home to %(other)s %(times)s in %(division)s, and away %(visits)s.")
        else:
            words = _("%(team)s are at home to %(other)s %(times)s in %(division)s, and never away.")
        return self._about(host, words, other=self._name(guest), times=times(hosted), visits=times(visits))

    def _far_behind(self, team: int, count: int, usual: int) -> str:
        words = _(
            "%(team)s have only %(count)s of the %(usual)s matches that others in %(division)s have so far."
        )
        return self._about(team, words, count=count, usual=usual)

    def _short_against(self, team: int, opponents: list[int], count: int, total: int) -> str:
        words = _(
            "%(team)s have %(count)s of their %(total)s matches in %(division)s. "
            "They are short against %(others)s."
        )
        others = listed(map(self._name, opponents), MOST_NAMED)
        return self._about(team, words, count=count, total=total, others=others)

    def _unfinished(self, count: int, total: int) -> str:
        about = {"division": self.subject.name, "count": count, "total": total}
        return _("%(division)s has %(count)s of its %(total)s matches.") % about

    def _about(self, team: int, words: str, **more: object) -> str:
        return words % {"team": self._name(team), "division": self.subject.name, **more}

    def _owed(self, one: int, other: int) -> int:
        return max(0, self.meetings - len(self.met.get((min(one, other), max(one, other)), ())))

    def _is_void(self, fixture: Fixture) -> bool:
        if fixture.outcome in ("", Outcome.PLAYED):
            return False
        return (
            meaning_of(Match(Side.HOME, Side.AWAY, outcome=Outcome(fixture.outcome)), self.treatment) is None
        )

    def _place(self, entry: int | None) -> int:
        assert entry
        return self.successor.get(entry, entry)

    def _name(self, entry: int) -> str:
        return self.entries[entry].name
