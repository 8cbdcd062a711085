"""Where teams stand, and how two of them have fared against each other."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet
from django.db.models.functions import TruncDate

from league.competition.matches import Side
from league.competition.meaning import Meaning
from league.models import Competition, Entry, League, Season, Team
from league.models.competitions import Format
from league.queries.averages import Scope, squad_tallies
from league.queries.played import Named, Tally, meanings, played_matches
from league.sheets.names import plain_name


class Placing(NamedTuple):
    team: Named
    season: Named
    competition: Named
    row: dict[str, Any] | None  # its row of the table; a knockout has none
    out_of: int
    stale: bool
    sections: list[tuple[str, int]]  # its position in each, once it has played


class Meeting(NamedTuple):
    """A match, from the first team's point of view."""

    fixture: int
    day: date | None
    competition: str
    at_home: bool
    scored: Decimal
    against: Decimal
    verdict: str


class HeadToHead(NamedTuple):
    tally: Tally
    scored: Decimal
    against: Decimal
    meetings: list[Meeting]  # the latest first


def placings(entries: QuerySet[Entry]) -> list[Placing]:
    """The newest season first, and in each the divisions before the cups."""
    rows: Any = entries.order_by(
        "-competition__season__starts_on",
        "-competition__season__id",
        F("competition__tier").asc(nulls_last=True),
        "competition__id",
        "plain_name",
    ).values_list(
        "team", "name", "competition__season", "competition__season__name", "competition",
        "competition__name", "competition__format", "competition__standings__rows",
        "competition__standings__stale_since", "competition__standings__sections",
    )  # fmt: skip
    return [_placing(Named(*row[:2]), Named(*row[2:4]), Named(*row[4:6]), *row[6:]) for row in rows]


def _placing(
    team: Named,
    season: Named,
    competition: Named,
    kind: str,
    table: Sequence[Any] | None,
    since: object,
    sections: Sequence[Any] | None,
) -> Placing:
    def own(rows: Sequence[Any]) -> Any:
        return next((row for row in rows if row["team"]["id"] == team.id), None)

    if not table or kind == Format.KNOCKOUT:
        table, sections = [], []
    rows = ((each["name"], own(each["rows"])) for each in sections or ())
    places = [(name, row["position"]) for name, row in rows if row and row["played"]]
    return Placing(team, season, competition, own(table), len(table), since is not None, places)


def head_to_head(league: League, team: Team, other: Team) -> HeadToHead:
    """Every match that the two have played, in any competition and season."""
    ours, theirs = team.entries.all(), other.entries.all()
    between = Q(home__in=ours, away__in=theirs) | Q(home__in=theirs, away__in=ours)
    played = (
        played_matches(ours.values("competition"))
        .filter(between)
        .annotate(on=TruncDate("starts_at", tzinfo=league.zone))
        .order_by("-competition__season__starts_on", F("starts_at").desc(nulls_last=True), "-pk")
    )
    meetings = [
        _meeting(row, section, meaning, Side.HOME if row.home__team == team.pk else Side.AWAY)
        for row, section, meaning in meanings(played, "on", "home__team", "competition__name")
    ]
    verdicts = [meeting.verdict for meeting in meetings]
    return HeadToHead(
        Tally(len(verdicts), verdicts.count("won"), verdicts.count("drawn")),
        sum((meeting.scored for meeting in meetings), Decimal()),
        sum((meeting.against for meeting in meetings), Decimal()),
        meetings,
    )


def _meeting(row: Any, section: str, meaning: Meaning[int], side: Side) -> Meeting:
    played_in = ", ".join(filter(None, [row.competition__name, section]))
    return Meeting(
        row.pk, row.on, played_in, side is Side.HOME, *meaning.figures(side), meaning.verdict(side)
    )


def squad_of(
    league: League, team: Team, season: Season | None
) -> list[tuple[str, list[tuple[Named, Tally]]]]:
    """For each section: those who have played in it, the best first, and then the others on the books."""
    sections = squad_tallies(Scope(league, season, team=team)) if season else {}
    spells = team.registrations.filter(season=season, is_approved=True).exclude(ends_on__lt=league.today())
    members = () if team.kind == Team.Kind.SQUAD else team.members.values_list("pk", "name")
    listed = [*spells.values_list("player", "player__name"), *members]
    books = sorted(dict.fromkeys(map(Named._make, listed)), key=lambda player: plain_name(player.name))
    return [
        (name, [*played.items(), *((player, Tally()) for player in books if player not in played)])
        for name, played in (sections or {"": {}}).items()
        if played or books
    ]


def current_table_of(team: Team, league: League) -> Competition | None:
    """Its division, or failing that any competition with a table, in the season of its that is in play."""
    entered = Competition.objects.filter(entries__team=team).exclude(format=Format.KNOCKOUT)
    season = league.seasons.filter(pk__in=entered.values("season")).in_play(league.today())
    in_order = entered.filter(season=season).order_by(F("tier").asc(nulls_last=True), "-id")
    return in_order.select_related("season__league", "standings").first()
