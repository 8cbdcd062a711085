"""One player's record: season by season, and with or against each other player."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from django.db.models import F, Q
from django.db.models.functions import Coalesce, TruncDate

from league.models import Competition, League, Player, Season
from league.queries.played import FIXTURE, Named, Tally, in_order, named, seats, tallied, with_others
from league.sheets.names import plain_name

SEASON = f"{FIXTURE}competition__season"


class InSection(NamedTuple):
    """A list of these is empty where no game was in a section."""

    name: str  # empty for the games that were in none
    tally: Tally


class SeasonRecord(NamedTuple):
    season: Named | None  # None for the friendlies
    tally: Tally
    sections: list[InSection]


class Company(NamedTuple):
    player: Named
    tally: Tally


class Tablemates(NamedTuple):
    partners: list[Company]
    in_triples: list[Company]  # who are team-mates, and not partners
    opponents: list[Company]


class Meeting(NamedTuple):
    """A game, from the first player's point of view."""

    game: int
    day: date | None
    verdict: str
    section: str


class Rivalry(NamedTuple):
    against: Tally
    sections: list[InSection]  # as opponents
    together: Tally  # as a pair
    in_triples: Tally
    meetings: list[Meeting]  # as opponents, the latest first


def career(league: League, player: Player) -> list[SeasonRecord]:
    """The newest season first, and friendlies last."""
    every = Competition.objects.filter(season__league=league)
    rows = tallied(seats(every).filter(player=player.pk), SEASON, f"{SEASON}__name", "section")
    seasons: dict[Named | None, dict[str, Tally]] = defaultdict(dict)
    for row in rows.order_by(F(f"{SEASON}__starts_on").desc(nulls_last=True), f"-{SEASON}__id"):
        season = Named(row[SEASON], row[f"{SEASON}__name"]) if row[SEASON] else None
        seasons[season][row["section"]] = Tally.of(row)
    return [
        SeasonRecord(season, sum(its.values(), Tally()), _by_section(its)) for season, its in seasons.items()
    ]


def tablemates(player: Player, season: Season | None, section: str | None = None) -> Tablemates:
    """In a season, or with none in friendlies. The most often met come first."""
    among = Competition.objects.filter(season=season)
    own = seats(among).filter(Q(**{SEASON: season}) if season else Q(result=None), player=player.pk)
    own = own if section is None else own.filter(section=section)
    rows = tallied(with_others(own), "other", "other_side", "side", "a_side").order_by()
    players = named((row["other"] for row in rows), player.league_id)
    met: dict[str, dict[Named, Tally]] = {role: defaultdict(Tally) for role in Tablemates._fields}
    for row in rows:
        beside = "in_triples" if row["a_side"] == 3 else "partners"
        met[beside if row["other_side"] == row["side"] else "opponents"][players[row["other"]]] += Tally.of(
            row
        )
    return Tablemates(*map(_most_met_first, met.values()))


def rivalry(league: League, player: Player, other: Player) -> Rivalry:
    """Every game in which both sat, friendlies included."""
    day = Coalesce("played_on", TruncDate(f"{FIXTURE}starts_at", tzinfo=league.zone))
    # Finding the shared games first spares the database a look at all the others.
    shared = player.appearances.filter(game__in=other.appearances.values("game"))
    both = with_others(seats(shared.values(f"game__{FIXTURE}competition")))
    games = both.filter(pk__in=shared.values("game"), player=player.pk, other=other.pk).annotate(day=day)
    rows = games.order_by(F("day").desc(nulls_last=True), "-pk")
    against: dict[str, Tally] = defaultdict(Tally)
    together, in_triples, meetings = Tally(), Tally(), []
    columns = ("pk", "day", "winner", "side", "other_side", "section", "a_side")
    for pk, when, winner, ours, theirs, section, a_side in rows.values_list(*columns):
        tally = Tally(1, int(winner == ours), int(winner is None))
        if ours == theirs and a_side == 3:
            in_triples += tally
        elif ours == theirs:
            together += tally
        elif winner in (ours, theirs, None):  # when a third player won, neither beat the other
            against[section] += tally
            verdict = "won" if tally.won else "drawn" if tally.drawn else "lost"
            meetings.append(Meeting(pk, when, verdict, section))
    return Rivalry(sum(against.values(), Tally()), _by_section(against), together, in_triples, meetings)


def _by_section(tallies: dict[str, Tally]) -> list[InSection]:
    return [InSection(name, tallies[name]) for name in in_order(tallies)] if any(tallies) else []


def _most_met_first(met: dict[Named, Tally]) -> list[Company]:
    company = [Company(*each) for each in met.items()]
    return sorted(
        company, key=lambda each: (-each.tally.played, plain_name(each.player.name), each.player.id)
    )
