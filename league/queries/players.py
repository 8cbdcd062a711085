"""One player's record: season by season, and with or against each other player."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from django.db.models import F, Q
from django.db.models.functions import Coalesce, TruncDate

from league.models import Competition, League, Player, Season
from league.queries.played import FIXTURE, Named, Tally, named, seats, tallied, with_others
from league.sheets.names import plain_name

SEASON = f"{FIXTURE}competition__season"


class SeasonRecord(NamedTuple):
    season: Named | None  # None for the friendlies
    tally: Tally


class Company(NamedTuple):
    player: Named
    tally: Tally


class Tablemates(NamedTuple):
    partners: list[Company]
    opponents: list[Company]


class Meeting(NamedTuple):
    """A game, from the first player's point of view."""

    game: int
    day: date | None
    verdict: str


class Rivalry(NamedTuple):
    against: Tally
    together: Tally
    meetings: list[Meeting]  # as opponents, the latest first


def career(league: League, player: Player) -> list[SeasonRecord]:
    """The newest season first, and friendlies last."""
    every = Competition.objects.filter(season__league=league)
    rows = tallied(seats(every).filter(player=player.pk), SEASON, f"{SEASON}__name")
    return [
        SeasonRecord(Named(row[SEASON], row[f"{SEASON}__name"]) if row[SEASON] else None, Tally.of(row))
        for row in rows.order_by(F(f"{SEASON}__starts_on").desc(nulls_last=True), f"-{SEASON}__id")
    ]


def tablemates(player: Player, season: Season | None) -> Tablemates:
    """In a season, or with none in friendlies. The most often met come first."""
    among = Competition.objects.filter(season=season)
    own = seats(among).filter(Q(**{SEASON: season}) if season else Q(result=None), player=player.pk)
    met: dict[bool, dict[Named, Tally]] = {True: defaultdict(Tally), False: defaultdict(Tally)}
    rows = tallied(with_others(own), "other", "other_side", "side").order_by()
    players = named((row["other"] for row in rows), player.league_id)
    for row in rows:
        met[row["other_side"] == row["side"]][players[row["other"]]] += Tally.of(row)
    return Tablemates(_most_met_first(met[True]), _most_met_first(met[False]))


def rivalry(league: League, player: Player, other: Player) -> Rivalry:
    """Every game in which both sat, friendlies included."""
    day = Coalesce("played_on", TruncDate(f"{FIXTURE}starts_at", tzinfo=league.zone))
    # Finding the shared games first spares the database a look at all the others.
    shared = player.appearances.filter(game__in=other.appearances.values("game"))
    both = with_others(seats(shared.values(f"game__{FIXTURE}competition")))
    games = both.filter(pk__in=shared.values("game"), player=player.pk, other=other.pk).annotate(day=day)
    rows = games.order_by(F("day").desc(nulls_last=True), "-pk")
    against, together, meetings = Tally(), Tally(), []
    for pk, when, winner, ours, theirs in rows.values_list("pk", "day", "winner", "side", "other_side"):
        tally = Tally(1, int(winner == ours), int(winner is None))
        if ours == theirs:
            together += tally
        elif winner in (ours, theirs, None):  # when a third player won, neither beat the other
            against += tally
            meetings.append(Meeting(pk, when, "won" if tally.won else "drawn" if tally.drawn else "lost"))
    return Rivalry(against, together, meetings)


def _most_met_first(met: dict[Named, Tally]) -> list[Company]:
    company = [Company(*each) for each in met.items()]
    return sorted(
        company, key=lambda each: (-each.tally.played, plain_name(each.player.name), each.player.id)
    )
