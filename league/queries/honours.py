"""Who won what."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q

from league.competition import brackets
from league.models import Competition, Fixture, League, Season
from league.models.competitions import Format
from league.models.rounds import Stage
from league.queries.cups.brackets import leg_of
from league.queries.played import Named

Podium = tuple[list[Named], list[Named]]


class Honour(NamedTuple):
    """Teams that are level on everything share it. It has no winners until it is decided."""

    competition: Named
    winners: list[Named]
    runners_up: list[Named]
    section: str = ""


class SeasonHonours(NamedTuple):
    season: Season
    honours: list[Honour]


def honours(league: League, seasons: Sequence[Season]) -> list[SeasonHonours]:
    """A cup is won with its final. A table is won once its season is closed, or it is over and played out."""
    current, today = league.current_season(), league.today()
    past = {season.pk for season in seasons if current and season.starts_on < current.starts_on}
    rows: list[Any] = list(
        Competition.objects.filter(season__in=seasons, event__group_of=None)
        .annotate(unfinished=Exists(Fixture.objects.filter(competition=OuterRef("pk")).to_play()))
        .values_list(
            "pk", "name", "season", "format", "unfinished", "season__is_closed", "event__day",
            "event__is_finished",
            "standings__rows", "standings__sections", named=True,
        )
    )  # fmt: skip
    finals = _finals(seasons)
    by_season = defaultdict(list)
    for row in rows:
        is_past = row.event__is_finished or row.season in past or (row.event__day and row.event__day < today)
        competition = Named(row.pk, row.name)
        if row.format == Format.KNOCKOUT:
            by_season[row.season].append(Honour(competition, *finals.get(row.pk, ([], []))))
            continue
        is_decided = row.season__is_closed or (is_past and not row.unfinished)
        for table in ({"name": "", "rows": row.standings__rows}, *(row.standings__sections or ())):
            winners, runners_up = (_placed(table["rows"], place) if is_decided else [] for place in (1, 2))
            by_season[row.season].append(Honour(competition, winners, runners_up, table["name"]))
    return [SeasonHonours(season, by_season[season.pk]) for season in seasons]


def _placed(table: list[dict[str, Any]] | None, position: int) -> list[Named]:
    return [Named(**row["team"]) for row in table or () if row["position"] == position and row["played"]]


def _finals(seasons: Sequence[Season]) -> dict[int, Podium]:
    cups = Competition.objects.filter(season__in=seasons, format=Format.KNOCKOUT)
    last = Q(round__stage=Stage.MAIN, round__size=1) | Q(round__stage__in=[Stage.FINAL, Stage.REPLAY])
    finals = Fixture.objects.filter(last, competition__in=cups)
    ties: dict[int, list[Fixture]] = defaultdict(list)
    loaded = finals.select_related("home", "away", "result", "competition")
    for leg in loaded.order_by("round__number", "id"):
        ties[leg.first_leg_id or leg.pk].append(leg)
    # A final that is played again comes later, and so takes the place of the first.
    return {legs[0].competition_id: _finalists(legs) for legs in ties.values() if legs[0].home_id}


def _finalists(legs: list[Fixture]) -> Podium:
    first = legs[0]
    sides = {entry.pk: [Named(entry.team_id, entry.name)] for entry in (first.home, first.away) if entry}
    gap = brackets.Gap.NOBODY if first.is_bye else brackets.Gap.UNDECIDED
    played = [leg_of(leg, leg.result, leg.competition) for leg in legs]
    is_series = first.number_in_series is not None
    tie = brackets.Tie(first.pk, first.home_id or gap, first.away_id or gap, played, is_series=is_series)
    withdrawn = {entry.pk for entry in (first.home, first.away) if entry and entry.withdrawal}
    final = brackets.follow([tie], withdrawn)[first.pk]
    winner, loser = (sides[who] if isinstance(who, int) else [] for who in (final.winner, final.loser))
    return winner, loser
