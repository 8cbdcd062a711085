"""Which matches and games count towards anyone's record: those that were really played, and stand."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple, Self

from django.db.models import Count, F, Q, QuerySet

from league.competition.matches import Match, Outcome
from league.competition.withdrawals import Withdrawal, after_withdrawals
from league.models import Entry, Fixture, Game
from league.models.competitions import Format
from league.models.fixtures import FixtureQuerySet
from league.models.games import GameQuerySet

# The way from a game to the fixture that it counts for.
FIXTURE = "result__counts_for__"

# Their ids, or a query for them.
Competitions = QuerySet[Any, Any] | list[int]


class Named(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True)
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
    stands = _stands(FIXTURE) & ~Q(**{f"{FIXTURE}pk__in": voided(among)})
    finished = Q(winner__isnull=False) | Q(record="")
    return Game.objects.counting().filter(Q(result=None) | stands, finished, is_conceded=False)


def seats(among: Competitions) -> QuerySet[Any]:
    """A row for each seat of each game played, with its `player`, their `name` and their `side`.

    Narrow these to friendlies or to games in `among`: only its withdrawals are looked at.
    Filter on those names: a filter on `appearances` would join every seat again, and count each game twice.
    """
    rows: QuerySet[Any] = _played_games(among).annotate(
        player=F("appearances__player"), name=F("appearances__player__name"), side=F("appearances__side")
    )
    return rows


def with_others(rows: QuerySet[Any]) -> QuerySet[Any]:
    """Each of those seats beside each `other` player at its table."""
    seat = "appearances__game__appearances__"
    beside: QuerySet[Any] = rows.annotate(
        other=F(f"{seat}player"), other_name=F(f"{seat}player__name"), other_side=F(f"{seat}side")
    )
    return beside.filter(Q(other__lt=F("player")) | Q(other__gt=F("player")))


def tallied(rows: QuerySet[Any], *by: str) -> QuerySet[Any]:
    """Seats, counted in groups."""
    groups: QuerySet[Any] = rows.values(*by).annotate(
        played=Count("pk"),
        won=Count("pk", filter=Q(winner=F("side"))),
        drawn=Count("pk", filter=Q(winner=None)),
    )
    return groups


def _stands(fixture: str) -> Q:
    """Not a walkover or void, nor anything that its competition treats as one."""
    outcome, rule = "result__outcome", f"{fixture}competition__"
    return (
        Q(**{outcome: Outcome.PLAYED})
        | Q(**{outcome: Outcome.ABANDONED, f"{rule}abandoned_counts_as__in": ["stands", "draw"]})
        | Q(**{outcome: Outcome.AWARDED, f"{rule}awarded_counts_as": "stands"})
    )


def voided(among: Competitions) -> list[int]:
    """The fixtures that a withdrawal has struck from their table."""
    gone = Entry.objects.filter(
        competition__in=among,
        competition__format__in=[Format.LEAGUE, Format.SWISS],
        withdrawal__in=[Withdrawal.VOID, Withdrawal.FIRST_HALF],
    )
    rows = list(
        Fixture.objects.filter(Q(home__in=gone) | Q(away__in=gone))
        .order_by("round__number", "starts_at", "id")
        .values_list("pk", "home", "away", "home__withdrawal", "away__withdrawal")
    )
    withdrawn = {
        entry: Withdrawal(how) for row in rows for entry, how in zip(row[1:3], row[3:], strict=True) if how
    }
    counted = after_withdrawals([Match(row[1], row[2]) for row in rows], withdrawn)
    return [row[0] for row, match in zip(rows, counted, strict=True) if match.outcome is Outcome.VOID]
