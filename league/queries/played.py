"""Which matches and games count towards anyone's record: those that were really played, and stand."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple, Self

from django.db.models import Count, F, Q, QuerySet

from league.competition.cards import OPEN_CARD
from league.competition.matches import STORED_AS, Match, Outcome, Side
from league.competition.meaning import Meaning, Treatment, meaning_of, parts_of
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.models import Competition, Entry, Fixture, Game, Player
from league.models.competitions import Format
from league.models.fixtures import FixtureQuerySet
from league.models.games import GameQuerySet
from league.models.scoring import ABANDONED_COUNTS_AS, AWARDED_COUNTS_AS

# The way from a game to the fixture that it counts for.
FIXTURE = "result__counts_for__"
# The columns that `Match.stored` takes, from a fixture.
OF_THE_RESULT = tuple(f"result__{name}" for name in STORED_AS)
IN_TRIPLES = Q(a_side=3)

TREATED_BY = {
    Outcome.ABANDONED: ("abandoned_counts_as", ABANDONED_COUNTS_AS),
    Outcome.AWARDED: ("awarded_counts_as", AWARDED_COUNTS_AS),
}

# Of players. Beyond that, it is quicker to read all of a league's than to list them.
FEW = 200

# Their ids, or a query for them.
Competitions = QuerySet[Any, Any] | list[int]


class Named(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Tally:
    played: int = 0
    won: int = 0
    drawn: int = 0

    def __add__(self, other: Self) -> Self:
        return type(self)(self.played + other.played, self.won + other.won, self.drawn + other.drawn)

    @classmethod
    def of(cls, row: dict[str, Any]) -> Self:
        """From a row that `tallied` gave."""
        return cls(row["played"], row["won"], row["drawn"])

    @property
    def lost(self) -> int:
        return self.played - self.won - self.drawn

    @property
    def share(self) -> Decimal:
        """A draw is half a win."""
        return Decimal(2 * self.won + self.drawn) / (2 * self.played or 1)

    @property
    def percentage(self) -> Decimal:
        return round(100 * self.share, 1)


def played_matches(among: Competitions) -> FixtureQuerySet:
    """Narrow these to matches in `among`: only its withdrawals are looked at."""
    return Fixture.objects.filter(_stands(""), result__isnull=False).exclude(pk__in=voided(among))


def _played_games(among: Competitions) -> GameQuerySet:
    stands = _stands(FIXTURE)
    if struck := voided(among):
        stands &= ~Q(**{f"{FIXTURE}pk__in": struck})
    finished = Q(winner__isnull=False) | Q(record="")
    return Game.objects.counting().filter(Q(result=None) | stands, finished, is_conceded=False)


def seats(among: Competitions) -> QuerySet[Any]:
    """A row for each seat of each game played, with its `player` and their `side`.

    Narrow these to friendlies or to games in `among`: only its withdrawals are looked at.
    Filter on those names: a filter on `appearances` would join every seat again, and count each game twice.
    """
    games = _played_games(among)
    rows: QuerySet[Any] = games.annotate(player=F("appearances__player"), side=F("appearances__side"))
    return rows


def with_others(rows: QuerySet[Any]) -> QuerySet[Any]:
    """Each of those seats beside each `other` player at its table."""
    seat = "appearances__game__appearances__"
    beside: QuerySet[Any] = rows.annotate(other=F(f"{seat}player"), other_side=F(f"{seat}side"))
    return beside.filter(Q(other__lt=F("player")) | Q(other__gt=F("player")))


def named(players: Iterable[int], league_id: int) -> dict[int, Named]:
    """Names are looked up afterwards, as grouping by them too would take half as long again."""
    found, wanted = Player.objects.filter(league=league_id).order_by(), set(players)
    if len(wanted) <= FEW:
        found = found.filter(pk__in=wanted)
    names = dict(found.values_list("pk", "name"))
    return {pk: Named(pk, names.get(pk, "")) for pk in wanted}  # one may have been merged away just now


def in_order(sections: Iterable[str]) -> list[str]:
    """By name, as they may be of several card formats. Games that are in no section come last."""
    return sorted(set(sections), key=lambda name: (not name, name.casefold(), name))


def tallied(rows: QuerySet[Any], *by: str) -> QuerySet[Any]:
    """Seats, counted in groups."""
    groups: QuerySet[Any] = rows.values(*by).annotate(
        played=Count("*"),
        won=Count("pk", filter=Q(winner=F("side"))),
        drawn=Count("pk", filter=Q(winner=None)),
    )
    return groups


@cache
def _stands(fixture: str) -> Q:
    """`meaning_of` as a filter: each outcome, under the treatments in which its play stands."""
    stands = Q(
        result__outcome__in=[each for each in Outcome if each not in TREATED_BY and _play_stands(each)]
    )
    for outcome, (rule, choices) in TREATED_BY.items():
        kept = [choice for choice in choices if _play_stands(outcome, **{rule: choice})]
        stands |= Q(result__outcome=outcome, **{f"{fixture}competition__{rule}__in": kept})
    return stands


def _play_stands(outcome: Outcome, **treatment: Any) -> bool:
    meaning = meaning_of(Match(Side.HOME, Side.AWAY, outcome=outcome), Treatment(**treatment))
    return meaning is not None and meaning.play_stands


def meanings(
    fixtures: FixtureQuerySet, *also: str, in_sections: bool = True
) -> Iterator[tuple[Any, str, Meaning[int]]]:
    """For each that was played, or each section of it: a row with its `pk` and those columns `also`, the
    section's name, and what the result means.
    """
    rows: list[Any] = list(
        fixtures.values_list("home", "away", *OF_THE_RESULT, "pk", "competition", *also, named=True)
    )
    schemes = {c.pk: c.scheme for c in Competition.objects.filter(pk__in={row.competition for row in rows})}
    for row in rows:
        match, scheme = Match.stored(*row[: 2 + len(STORED_AS)]), schemes[row.competition]
        for section, part in (parts_of(match, OPEN_CARD, scheme) if in_sections else {"": match}).items():
            if meaning := meaning_of(part, scheme):
                yield row, section, meaning


def voided(among: Competitions) -> list[int]:
    """The fixtures that a withdrawal has struck from their table."""
    entries = Entry.objects.filter(
        competition__in=among,
        competition__format__in=[Format.LEAGUE, Format.SWISS],
        withdrawal__in=[Withdrawal.VOID, Withdrawal.FIRST_HALF],
    )
    if not entries.exists():
        return []
    rows = list(
        Fixture.objects.filter(Q(home__in=entries) | Q(away__in=entries))
        .in_order_of_play()
        .values_list("pk", "home", "away", "home__withdrawal", "away__withdrawal")
    )
    withdrawn = {
        entry: Withdrawal(how) for row in rows for entry, how in zip(row[1:3], row[3:], strict=True) if how
    }
    counted = after_withdrawals([Match(row[1], row[2]) for row in rows], withdrawn)
    return [row[0] for row, match in zip(rows, counted, strict=True) if match.outcome is Outcome.VOID]


def voids_by_order(among: Collection[int]) -> bool:
    """Whether adding or moving a match there may change which of them a withdrawal has struck out."""
    return Entry.objects.filter(competition__in=among, withdrawal=Withdrawal.FIRST_HALF).exists()
