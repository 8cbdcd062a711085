"""Tables and lists as rows, the header first. Those of teams, players and fixtures can be imported again."""

from collections.abc import Iterator
from datetime import date, time
from decimal import Decimal
from typing import NamedTuple

from django.db.models import QuerySet

from league.competition.matches import Side
from league.models import Adjustment, Competition, Entry, Fixture, League, Rating, Registration, Season
from league.models.fixtures import State
from league.queries.exports.details import Details, has_games_apart
from league.queries.nights import nights_played
from league.queries.tables import published_table, work_out_table
from league.sheets import Status
from league.sheets.matches import ENDINGS
from league.sheets.nights import WEEKDAYS
from league.sheets.seasons import heading
from league.sheets.writing import Cell

Rows = Iterator[list[Cell]]

FIGURES = ("played", "won", "drawn", "lost", "for", "against")


def header(*fields: str) -> list[Cell]:
    return [heading(field) for field in fields]


class Table(NamedTuple):
    """One of a competition's tables. With no section it is the overall one."""

    competition: Competition
    section: str = ""
    side: Side | None = None

    def __str__(self) -> str:
        return " ".join(filter(None, [str(self.competition), self.section, self.side]))


def table(which: Table) -> Rows:
    """Never a stale one: a file cannot say that it is about to change."""
    competition = which.competition
    stored = getattr(competition, "standings", None)
    games = ("games_won", "games_lost") if has_games_apart(competition.card) else ()
    average = ("average",) if competition.rank_by == "average" else ()
    figures = list(
        dict.fromkeys([*FIGURES, *games, "points", *average, *competition.tiebreaks, "adjustment"])
    )
    yield header("position", "team", *figures)
    rows = published_table(*which) if stored and not stored.stale else work_out_table(*which)
    for row in rows:
        numbers = (None if row[figure] is None else Decimal(str(row[figure])) for figure in figures)
        yield [row["position"], row["team"]["name"], *numbers]


def fixtures_of(scope: Season | Competition) -> QuerySet[Fixture]:
    within = {"competition__season" if isinstance(scope, Season) else "competition": scope}
    return Fixture.objects.filter(**within).for_listing().select_related("competition")


def fixtures(scope: Season | Competition) -> Rows:
    league = (scope if isinstance(scope, Season) else scope.season).league
    details = Details(list(scope.competitions.all()) if isinstance(scope, Season) else [scope])
    yield [
        *header("division", "round", "date", "time", "home", "away", "home_score", "away_score"),
        *header("status", "venue"),
        *details.headings,
    ]
    for fixture in fixtures_of(scope).exclude(state=State.BYE, home=None).iterator(2000):
        home, away = (getattr(fixture, f"{side}_name") if getattr(fixture, side) else "TBC" for side in Side)
        yield [
            *(
                fixture.competition.name,
                fixture.round.number if fixture.round else None,
                *start(fixture, league),
            ),
            *(
                home,
                "bye" if fixture.is_bye else away,
                *ending(fixture),
                fixture.venue.name if fixture.venue else None,
            ),
            *details.of(fixture.result),
        ]


def start(fixture: Fixture, league: League) -> tuple[date | None, time | None]:
    local = fixture.starts_at and fixture.starts_at.astimezone(league.zone)
    return (local.date(), local.time()) if local else (None, None)


def ending(fixture: Fixture) -> tuple[Decimal | None, Decimal | None, str]:
    """The two scores and the status, of the result that counts."""
    if result := fixture.result:
        status = next(
            s for s, meaning in ENDINGS.items() if meaning == (result.outcome, result.awarded_to or None)
        )
        return result.home_score, result.away_score, status.value
    status = Status.BYE if fixture.is_bye else Status.POSTPONED if fixture.is_postponed else Status.UNPLAYED
    return None, None, status.value


def teams(season: Season) -> Rows:
    """Those in its divisions. They have a night if any is not the season's."""
    has_nights = bool(nights_played(season) - {season.match_night})
    yield header("team", "division", "club", "capacity", *["night"] * has_nights)
    entries = Entry.objects.filter(competition__season=season, competition__tier__isnull=False)
    entries = entries.select_related("competition__season", "club", "team")
    for entry in entries.order_by("competition__tier", "plain_name"):
        club = entry.club
        yield [
            entry.name,
            entry.competition.name,
            club.name if club else None,
            club.capacity if club else None,
            *[WEEKDAYS[entry.competition.night_of(entry.team)].title()] * has_nights,
        ]


def contacts(season: Season) -> Rows:
    """Everybody, with their team at the season's end."""
    spells = Registration.objects.filter(season=season, ends_on=None, is_approved=True)
    plays_for = dict(spells.values_list("player", "team__name"))
    yield header("name", "team", "email", "phone")
    for player in season.league.players.filter(is_archived=False):
        yield [player.name, plays_for.get(player.pk), player.email, player.phone]


def players(season: Season) -> Rows:
    yield header("name", "team")
    spells = season.registrations.filter(ends_on=None, is_approved=True).order_by(
        "team__name", "player__name"
    )
    yield from map(list, spells.values_list("player__name", "team__name"))


def adjustments(season: Season) -> Rows:
    made = Adjustment.objects.filter(entry__competition__season=season)
    section = ["section"] if made.exclude(section="").exists() else []
    yield header("competition", "team", "points", "place", "reason", "date", *section)
    columns = ("entry__competition__name", "entry__name", "points", "place", "reason", "made_on")
    yield from map(list, made.values_list(*columns, *section))


def fees(season: Season) -> Rows:
    yield header("team", "description", "amount", "paid_on")
    yield from map(list, season.fees.values_list("team__name", "description", "amount", "paid_on"))


def clubs(league: League) -> Rows:
    yield header("club", "address", "capacity")
    yield from map(list, league.clubs.values_list("name", "address", "capacity"))


def ratings(league: League) -> Rows:
    yield header("player", "rating", "uncertainty", "games")
    rated = Rating.objects.filter(player__league=league)
    yield from map(list, rated.values_list("player__name", "rating", "uncertainty", "games"))


def changes(league: League) -> Rows:
    yield header("when", "who", "what")
    for change in league.changes.select_related("user", "key__team", "player").iterator(2000):
        yield [change.created_at.astimezone(league.zone), change.author, str(change)]
