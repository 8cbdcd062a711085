"""How often a player played on one card, held against its format's limits."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sized
from typing import NamedTuple, Self

from django.db.models import Exists, OuterRef

from league.competition.cards import CardFormat
from league.models import Appearance, Game, Result
from league.models.games import KIND_NAMES
from league.queries.eligibility.breaches import Breach, Rule


class Limits(NamedTuple):
    """On the lines that one player may play in."""

    in_all: int | None
    by_kind: Mapping[int, int]  # by players a side, in each section

    @classmethod
    def of(cls, card: CardFormat) -> Self:
        return cls(card.max_appearances, card.limits)

    def or_looser(self, other: Self) -> Self:
        kinds = self.by_kind.keys() & other.by_kind.keys()
        return type(self)(
            self.in_all and other.in_all and max(self.in_all, other.in_all),
            {kind: max(self.by_kind[kind], other.by_kind[kind]) for kind in kinds},
        )


def loosest(now: Mapping[int, Limits]) -> dict[int, Limits]:
    """By fixture, the loosest that any of its cards has been under: a new format faults no old card."""
    limits = dict(now)
    with_games = Result.objects.filter(Exists(Game.objects.filter(result=OuterRef("pk"))), fixture__in=now)
    for pk, in_all, by_kind in with_games.order_by().values_list("fixture", "max_appearances", "limits"):
        then = Limits(in_all, {int(players): most for players, most in (by_kind or {}).items()})
        limits[pk] = limits[pk].or_looser(then)
    return limits


def too_many_in_all(lines: Mapping[int, Sized], limits: Limits) -> Iterator[Breach]:
    """`lines` are by player."""
    for player, played in lines.items():
        if limits.in_all and len(played) > limits.in_all:
            yield Breach(player, Rule.GAMES, {"played": len(played), "most": limits.in_all})


def too_many_of_a_kind(limits: Mapping[int, Limits]) -> Iterator[tuple[int, Breach]]:
    """`limits` are by result, and each breach comes with its own. Cards with no such limit are not read."""
    seats = Appearance.objects.filter(game__result__in=[pk for pk, its in limits.items() if its.by_kind])
    columns = ("game__result", "player", "game__section", "game__a_side", "game__line")
    lines: dict[tuple[int, int, str, int], dict[int | None, None]] = defaultdict(dict)
    for result, player, section, a_side, line in seats.values_list(*columns):
        if a_side in limits[result].by_kind:
            lines[result, player, section, a_side][line] = None
    for (result, player, section, a_side), played in lines.items():
        if len(played) > (most := limits[result].by_kind[a_side]):
            about = {"played": len(played), "most": most, "kind": KIND_NAMES[a_side], "section": section}
            rule = Rule.KIND_IN_SECTION if section else Rule.KIND
            yield result, Breach(player, rule, about, where=".".join(map(str, played)))
