"""Swiss pairing, as the cheapest matching.

The costs, each outweighing all of the next: rematches, squared gaps in score, club-mates who meet, and last
the distance from the textbook draw, in which the top half of a score group plays its bottom half.

Entrants are lined up by score, and only near neighbours are considered. That loses nothing. If someone stands
between two opponents, the two tables can be re-paired closer together with no larger gaps, unless that gives
one of the two somebody whom they should avoid. Each such person protects one table, which seats two. So some
best pairing has at most twice that many people standing between any two opponents.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, groupby
from typing import Generic

from league.competition.matches import Team
from league.competition.matching import Edge, cheapest_pairs
from league.competition.numbers import DECIMAL_PLACES, ZERO, written

MAX_ENTRANTS = 2000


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
            if self.repeats:
                return "Another bye: each entrant with fewer byes is needed to prevent a rematch."
            return "The lowest entrant yet to have a bye who can be spared without causing a rematch."
        ours, theirs = written(self.home.score), written(self.away.score)
        sentences = [
            f"Both are on {ours}."
            if ours == theirs
            else f"On {ours} and {theirs}: no other draw has smaller gaps overall without more rematches.",
            "A rematch: no draw has fewer." if self.repeats else "They have not met.",
        ]
        if self.home.club is not None and self.home.club == self.away.club:
            sentences.append("Club-mates: no draw as close in scores parts more of them.")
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
    line = _lined_up(ranked)
    opponents = [len(history.met[entrant.team]) for entrant in line]
    pairs = cheapest_pairs(len(line), costs(line, history, opponents))
    # Looking further can only part club-mates, so it is done only if some are left together.
    together = any(line[i].club is not None and line[i].club == line[j].club for i, j in pairs)
    if together and len({entrant.club for entrant in line}) > 1:
        mates = Counter(entrant.club for entrant in line if entrant.club is not None)
        avoided = [met + mates[entrant.club] for met, entrant in zip(opponents, line, strict=True)]
        pairs = cheapest_pairs(len(line), costs(line, history, avoided))

    rank = {entrant.team: place for place, entrant in enumerate(ranked)}
    pairings = []
    for i, j in sorted(pairs, key=lambda pair: min(rank[line[k].team] for k in pair)):
        home, away = sorted((line[i], line[j]), key=lambda e: (history.at_home[e.team], rank[e.team]))
        pairings.append(Pairing(home, away, history.met[home.team][away.team]))
    return pairings


def _lined_up(ranked: Sequence[Entrant[Team]]) -> list[Entrant[Team]]:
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


def costs(line: Sequence[Entrant[Team]], history: History[Team], avoided: Sequence[int]) -> Iterator[Edge]:
    """What each possible table costs. `avoided` is how many people each entrant should be kept from."""
    size, most = len(line), max(avoided, default=0)
    scores = [int(entrant.score.scaleb(DECIMAL_PLACES)) for entrant in line]
    per_club = size * size
    per_gap = per_club * size
    per_rematch = per_gap * size * (1 + (max(scores, default=0) - min(scores, default=0)) ** 2)
    for i, one in enumerate(line):
        met = history.met[one.team]
        for j in range(i + 1, min(size, i + 2 * (avoided[i] + most) + 2)):
            other = line[j]
            cost = per_rematch * met.get(other.team, 0) + per_gap * (scores[i] - scores[j]) ** 2 + j - i
            yield i, j, cost + per_club if one.club is not None and one.club == other.club else cost
