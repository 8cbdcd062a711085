"""Swiss pairing, as the cheapest matching.

The costs, each outweighing all of the next: rematches, squared gaps in score, club-mates who meet, and last
the distance from the textbook draw, in which the top half of a score group plays its bottom half.

Entrants are lined up by score, and only near neighbours are considered. That loses nothing. If someone stands
between two opponents, the two tables can be re-paired closer together with no larger gaps, unless that gives
one of the two somebody whom they should avoid. Each such person protects one table, which seats two. So some
best pairing has at most twice that many people standing between any two opponents.

With very large clubs that is everybody. Then `club_mates.py` seats most of each score group, and only the
rest are searched. That can cost a little in the distance from the textbook draw, and nothing in the others.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, groupby, pairwise
from typing import Generic

from league.competition import reasons
from league.competition.club_mates import seat_most
from league.competition.matches import Team
from league.competition.matching import Edge, Pair, cheapest_pairs
from league.competition.numbers import DECIMAL_PLACES, ZERO, written

MAX_ENTRANTS = 2000
QUICK_SEARCH = 10**8  # entrants times possible tables: under a second
LEAST_SPARE = 4
NEAR = 24  # places in the line, within which tables are re-paired afterwards


@dataclass(frozen=True, slots=True)
class Entrant(Generic[Team]):
    """Entrants with the same `club` are kept apart."""

    team: Team
    score: Decimal = ZERO
    club: Hashable | None = None


@dataclass(frozen=True, slots=True)
class Pairing(Generic[Team]):
    """With no away side it is the bye. `repeats` counts their earlier meetings, or earlier byes."""

    home: Entrant[Team]
    away: Entrant[Team] | None
    repeats: int

    @property
    def reason(self) -> str:
        if self.away is None:
            return reasons.ANOTHER_BYE if self.repeats else reasons.BYE
        ours, theirs = written(self.home.score), written(self.away.score)
        sentences = [
            reasons.LEVEL % {"score": ours}
            if ours == theirs
            else reasons.APART % {"home": ours, "away": theirs},
            reasons.REMATCH if self.repeats else reasons.NOT_MET,
        ]
        if self.home.club is not None and self.home.club == self.away.club:
            sentences.append(reasons.CLUB_MATES)
        return " ".join(sentences)


class History(Generic[Team]):
    """Who has met whom, and how often. A bye is a meeting with None."""

    def __init__(self, meetings: Iterable[tuple[Team, Team | None]] = ()) -> None:
        self.met: defaultdict[Team | None, Counter[Team | None]] = defaultdict(Counter)
        self.at_home: Counter[Team] = Counter()
        for home, away in meetings:
            self.met[home][away] += 1
            self.met[away][home] += 1
            self.at_home[home] += away is not None


def pair_round(entrants: Sequence[Entrant[Team]], history: History[Team]) -> list[Pairing[Team]]:
    """The top table first and any bye last. Give entrants best first: by table, by seed or as drawn."""
    ranked = sorted(entrants, key=lambda entrant: -entrant.score)
    if len(ranked) % 2 == 0:
        return _pair(ranked, history)
    byes = history.met[None]
    fewest: int | None = None
    lowest_first = ranked[::-1]
    for resting in sorted(lowest_first, key=lambda entrant: byes[entrant.team]):
        pairings = _pair([entrant for entrant in ranked if entrant is not resting], history)
        rematches = sum(pairing.repeats for pairing in pairings)
        if rematches and fewest is None:
            fewest = _fewest_rematches([entrant.team for entrant in ranked], history)
        if rematches in (0, fewest):
            break
    return [*pairings, Pairing(resting, None, byes[resting.team])]


def _fewest_rematches(teams: Sequence[Team], history: History[Team]) -> int:
    """With the bye given to whoever suits best."""
    met = [(i, j, history.met[teams[i]][teams[j]]) for i, j in combinations(range(len(teams)), 2)]
    return sum(history.met[teams[i]][teams[j]] for i, j in cheapest_pairs(len(teams), met))


def _pair(ranked: Sequence[Entrant[Team]], history: History[Team]) -> list[Pairing[Team]]:
    line = lined_up(ranked)
    pairs = Draw(line, history).best()
    rank = {entrant.team: place for place, entrant in enumerate(ranked)}
    pairings = []
    for i, j in sorted(pairs, key=lambda pair: min(rank[line[k].team] for k in pair)):
        home, away = sorted((line[i], line[j]), key=lambda e: (history.at_home[e.team], rank[e.team]))
        pairings.append(Pairing(home, away, history.met[home.team][away.team]))
    return pairings


def lined_up(ranked: Sequence[Entrant[Team]]) -> list[Entrant[Team]]:
    """By score, with each entrant beside their textbook opponent."""
    line: list[Entrant[Team]] = []
    for _, level in groupby(ranked, key=lambda entrant: entrant.score):
        group = list(level)
        if len(line) % 2:
            line.append(group.pop(0))
        half = len(group) // 2
        for top, bottom in zip(group[:half], group[half:], strict=False):
            line += [top, bottom]
        line += group[2 * half :]
    return line


class Draw(Generic[Team]):
    """The search for a line's best tables. An entrant is known by their place in it."""

    def __init__(self, line: Sequence[Entrant[Team]], history: History[Team]) -> None:
        place = {entrant.team: i for i, entrant in enumerate(line)}
        self.everyone = range(len(line))
        self.scores = [int(entrant.score.scaleb(DECIMAL_PLACES)) for entrant in line]
        self.clubs = [object() if entrant.club is None else entrant.club for entrant in line]
        self.met = [
            {place[team]: times for team, times in history.met[entrant.team].items() if team in place}
            for entrant in line
        ]
        self.most_met = max(map(len, self.met), default=0)
        self.groups = [list(group) for _, group in groupby(self.everyone, key=self.scores.__getitem__)]

    def best(self) -> list[Pair]:
        pairs = self._cheapest(self.everyone, self.neighbours())
        # Looking further can only part club-mates, so it is done only if some are left together.
        if len(set(self.clubs)) == 1 or all(self.clubs[i] != self.clubs[j] for i, j in pairs):
            return pairs
        if sum(map(len, self._in_reach(self.everyone))) * len(self.everyone) <= QUICK_SEARCH:
            return self.best_among(self.everyone)
        seated = [
            pair
            for group, spare in zip(self.groups, self._spares(pairs), strict=True)
            for pair in seat_most({i: self.clubs[i] for i in group}, lambda i, j: j in self.met[i], spare)
        ]
        rest = sorted(set(self.everyone).difference(*seated))
        found = self._drawn_closer(seated + self.best_among(rest))
        return min(pairs, found, key=lambda tables: sum(cost for _, _, cost in self.costs(tables)))

    def costs(self, tables: Iterable[Pair]) -> Iterator[Edge]:
        size, scores = len(self.everyone), self.scores
        per_club = size * size
        per_gap = per_club * size
        per_rematch = per_gap * size * (1 + (max(scores, default=0) - min(scores, default=0)) ** 2)
        for i, j in tables:
            cost = per_rematch * self.met[i].get(j, 0) + per_gap * (scores[i] - scores[j]) ** 2 + j - i
            yield i, j, cost + per_club if self.clubs[i] == self.clubs[j] else cost

    def neighbours(self) -> Iterator[Pair]:
        """Enough tables for the fewest rematches and the smallest gaps."""
        return ((i, j) for i in self.everyone for j in self.everyone[i + 1 : i + 2 + self._between(i)])

    def _between(self, i: int) -> int:
        """How many may stand between this entrant and an opponent, because of who has met whom."""
        return 2 * (len(self.met[i]) + self.most_met)

    def _in_reach(self, places: Sequence[int]) -> Iterator[Sequence[int]]:
        """Each one's possible opponents further down, when club-mates are avoided too.

        Those on a score between the two are still few, as no gap is widened for the sake of a club.
        """
        mates = Counter(self.clubs[i] for i in places)
        most = max(mates.values(), default=0)
        ends = {self.scores[i]: n + 1 for n, i in enumerate(places)}
        for n, i in enumerate(places):
            by_clubs = n + 2 + self._between(i) + 2 * (mates[self.clubs[i]] + most)
            furthest = places[min(ends[self.scores[i]] + self._between(i), len(places) - 1)]
            yield places[n + 1 : min(by_clubs, ends[self.scores[furthest]])]

    def best_among(self, places: Sequence[int]) -> list[Pair]:
        """By a full search, which is slow for thousands from a few clubs."""
        reaches = zip(places, self._in_reach(places), strict=True)
        return self._cheapest(places, ((i, j) for i, reach in reaches for j in reach))

    def _spares(self, pairs: Sequence[Pair]) -> Iterator[int]:
        """For `seat_most`, from any tables that have the smallest gaps.

        One table must cross below a group with an odd number above. What the gaps exceed those by is all that
        further crossings can spend. And two that cross would be re-paired, unless some of them had met.
        """
        steps = [
            (i, (high - low) ** 2) for i, (high, low) in enumerate(pairwise(self.scores), 1) if high > low
        ]
        excess = sum((self.scores[i] - self.scores[j]) ** 2 for i, j in pairs)
        excess -= sum(step for above, step in steps if above % 2)
        crossings = [min(above % 2 + excess // step, 2 * self.most_met + 1) for above, step in steps]
        for group, (up, down) in zip(self.groups, pairwise([0, *crossings, 0]), strict=True):
            met_here = Counter(j for i in group for j in self.met[i])
            yield up + down + 2 * max(met_here.values(), default=0) + LEAST_SPARE

    def _drawn_closer(self, pairs: Sequence[Pair]) -> list[Pair]:
        """As good in all else, and nearer to the textbook draw."""
        closer = [(i, j) for i, j in pairs if self.scores[i] != self.scores[j]]
        for group in self.groups:
            tables = sorted((i, j) for i, j in pairs if group[0] <= i and j <= group[-1])
            places = sorted(i for table in tables for i in table)
            near = {(i, j) for n, i in enumerate(places) for j in places[n + 1 : n + NEAR]}
            exchanges = {
                (min(i, j), max(i, j))
                for n, (i, _) in enumerate(tables)
                for _, j in tables[max(0, n - NEAR // 2) : n + NEAR // 2]
            }
            closer += self._cheapest(places, sorted(near | exchanges))
        return closer

    def _cheapest(self, places: Sequence[int], tables: Iterable[Pair]) -> list[Pair]:
        number = {place: n for n, place in enumerate(places)}
        edges = ((number[i], number[j], cost) for i, j, cost in self.costs(tables))
        return [(places[one], places[other]) for one, other in cheapest_pairs(len(places), edges)]
