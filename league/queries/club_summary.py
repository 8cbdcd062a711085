"""All that a club's own page shows. However large the club or its tables, there is a limit to each part."""

from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from django.db.models import F, Q
from django.db.models.functions import Coalesce, TruncDate

from league.models import Club, Competition, Entry, Fixture, League, Season, Team
from league.models.competitions import Format
from league.models.cups import IN_ONE_ROOM
from league.models.fixtures import FixtureQuerySet
from league.queries import feed, match_lists
from league.queries.averages import Average, Scope, player_averages

MOST_TEAMS = 20
MOST_ROWS = 72  # shared among its tables
MOST_MATCHES = 8
MOST_PLAYERS = 8

Row = dict[str, Any]


class Table(NamedTuple):
    competition: Competition
    stale: bool
    size: int
    rows: list[Row]


class ClubTeam(NamedTuple):
    id: int
    name: str
    competition: Competition | None  # whose table it is in
    row: Row | None


class Summary(NamedTuple):
    league: League
    season: Season | None
    club: Club
    feed_after: int
    teams: list[ClubTeam]
    tables: list[Table]
    next_matches: list[Fixture]
    latest_results: list[Fixture]
    leading_players: list[Average]


def summary_of(league: League, club: Club) -> Summary:
    feed_after = feed.latest_id(league)  # first, so that whatever this misses comes after it
    season = league.current_season()
    entries = _in_tables(club, season)
    # Its members' games on a tournament day would crowd out its teams' matches.
    matches = match_lists.club_matches(club, match_lists.running(league, season)).exclude(
        IN_ONE_ROOM & ~Q(competition__event__entrants=Team.Kind.SQUAD)
    )
    return Summary(
        league,
        season,
        club,
        feed_after,
        _teams(club, entries),
        _tables(entries),
        list(match_lists.upcoming(league, matches).in_full()[:MOST_MATCHES]),
        list(_latest_first(league, matches).in_full()[:MOST_MATCHES]),
        player_averages(Scope(league, season, club=club)).rows[:MOST_PLAYERS] if season else [],
    )


def _in_tables(club: Club, season: Season | None) -> list[Entry]:
    """The highest division first. A tournament day is left out: any number of a club's pairs may be in it."""
    entries = club.entries.filter(
        competition__season=season, competition__format=Format.LEAGUE, competition__event=None
    )
    in_order = entries.order_by(F("competition__tier").asc(nulls_last=True), "competition", "plain_name")
    return list(in_order.select_related("competition__standings")[:MOST_TEAMS])


def _teams(club: Club, entries: Sequence[Entry]) -> list[ClubTeam]:
    """Each with its place in the first of its tables, and then its squads that are in none."""
    teams: dict[int, ClubTeam] = {}
    for entry in entries:
        own = (row for row in entry.competition.standings.rows if row["team"]["id"] == entry.team_id)
        teams.setdefault(
            entry.team_id, ClubTeam(entry.team_id, entry.name, entry.competition, next(own, None))
        )
    others = club.teams.filter(~Q(pk__in=teams), kind=Team.Kind.SQUAD, is_archived=False)
    return [*teams.values(), *(ClubTeam(team.pk, team.name, None, None) for team in others)][:MOST_TEAMS]


def _tables(entries: Sequence[Entry]) -> list[Table]:
    competitions = list(dict.fromkeys(entry.competition for entry in entries))
    ours, room, tables = {entry.team_id for entry in entries}, MOST_ROWS, {}
    for done, each in enumerate(sorted(competitions, key=lambda each: len(each.standings.rows))):
        stored = each.standings
        rows = _nearest(stored.rows, ours, room // (len(competitions) - done))
        tables[each], room = Table(each, stored.stale, len(stored.rows), rows), room - len(rows)
    return [tables[each] for each in competitions]


def _nearest(rows: Sequence[Row], teams: Container[int], most: int) -> list[Row]:
    """Those teams' own rows, the leader's, and then the ones around theirs."""
    ours = [place for place, row in enumerate(rows) if row["team"]["id"] in teams]

    def distance(place: int) -> float:
        return min([abs(place - own) for own in ours] + [len(rows) if place else 0.5])

    return [rows[place] for place in sorted(sorted(range(len(rows)), key=distance)[: max(most, len(ours))])]


def _latest_first(league: League, matches: FixtureQuerySet) -> FixtureQuerySet:
    """A tie that was played by a date, and not on one, is placed by the day that its result came."""
    came = TruncDate("result__created_at", tzinfo=league.zone)
    on = Coalesce(TruncDate("starts_at", tzinfo=league.zone), "round__night", "competition__event__day", came)
    return matches.exclude(result=None).annotate(due_on=on).order_by("-due_on", "-id")
