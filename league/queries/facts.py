"""Reading a season for its checks: as it is stored, and with any rows that are not stored yet."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import cache
from typing import Any, Self

from django.db.models import Exists, F, Model, OuterRef, Q

from league.competition.checks import facts
from league.competition.matches import Match
from league.models import Club, Competition, Entry, Event, Fixture, ImportedStart, League, Round, Season
from league.models.competitions import Format
from league.models.fixtures import FixtureQuerySet, State
from league.queries.match_lists import midnight
from league.queries.tables import TableInputs

ENTRY = (
    "competition",
    "team",
    "name",
    "withdrawal",
    "took_over_from",
    "came_from",
    "came_in",
    "stands_in_for",
)
FIXTURE = ("competition", "home", "away", "venue", "starts_at", "state", "result__outcome")
BYE, POSTPONED = State.BYE.value, State.POSTPONED.value


class Facts:
    """Gathers a `facts.Season`."""

    def __init__(self, league: League, season: Season | None = None) -> None:
        self.league, self._season, zone = league, season, league.zone
        self._day_of = cache(lambda start: start.astimezone(zone).date())  # most matches share their start
        self.season = facts.Season(season.starts_on, season.ends_on) if season else facts.Season()
        self._season_key = key_of(season) if season else None
        self._competitions: dict[int, Competition] = {}
        clubs = league.clubs.values_list("pk", "name", "capacity")
        self.season.clubs = {pk: facts.Club(name, capacity) for pk, name, capacity in clubs}

    @classmethod
    def stored(cls, league: League, season: Season) -> Self:
        gathered = cls(league, season)
        gathered.read_season()
        gathered.read_other_seasons()
        gathered.read_positions({})
        return gathered

    def read_season(self) -> None:
        assert self._season
        if self._season.pk:
            self._read_competitions(Q(season=self._season))
            self.read(Fixture.objects.filter(competition__in=list(self._competitions)))
            cups = [pk for pk, its in self.season.competitions.items() if its.is_cup]
            rounds = Round.objects.filter(competition__in=cups)
            for pk, *days in rounds.values_list("competition", "night", "second_night", "play_by"):
                self._add_cup_dates(pk, days)

    def read_other_seasons(self) -> None:
        """Their matches between the first night here and the last."""
        if days := [fixture.day for fixture in self.season.fixtures.values() if fixture.day]:
            others = Competition.objects.filter(season__league=self.league).exclude(season=self._season_key)
            self.read(on_days(Fixture.objects.filter(competition__in=others), self.league, days))

    def read(self, fixtures: FixtureQuerySet) -> None:
        # A series that is played at one sitting takes up the night as one match does.
        again = Q(number_in_series__gt=1, starts_at=F("first_leg__starts_at"))
        rows = list(fixtures.exclude(again).values_list("pk", *FIXTURE))
        self.read_competitions({row[1] for row in rows})
        # With no lock held, a fixture may name a team or a pub that came after those were read.
        sides, venues = {None, *self.season.entries}, {None, *self.season.clubs}
        for row in rows:
            fixture = _fixture(row, self._day_of)
            if fixture.home in sides and fixture.away in sides and fixture.venue in venues:
                self.season.fixtures[fixture.id] = fixture

    def read_competitions(self, ids: set[int]) -> None:
        if unread := ids - self._competitions.keys():
            self._read_competitions(Q(pk__in=unread))

    def read_positions(self, results: Mapping[int, Match[int]]) -> None:
        """With these `results`, by fixture, in place of those that are stored."""
        for pk in {entry.came_from for entry in self.season.entries.values()} & self._competitions.keys():
            if (source := self._competitions[pk or 0]).pk is None:
                continue  # it comes in a workbook, with its qualifiers, and has no table until it is stored
            table = TableInputs(source)
            table.suppose(results)
            rows = [row for row in table.table() if not row["withdrawn"]]
            self.season.positions[pk or 0] = {
                row["team"]["id"]: 1 + sum(other["position"] < row["position"] for other in rows)
                for row in rows
            }

    def suppose(self, row: Model) -> None:
        """Take it as it is in memory, stored or not. A competition comes this way only from a file."""
        pk, season = key_of(row), self.season
        match row:
            case Club():
                season.clubs[pk] = facts.Club(row.name, row.capacity)
            case Competition():
                self._add_competition(row, is_imported=True)
            case Entry():
                season.entries[pk] = facts.Entry(*(_value(row, name) for name in ENTRY))
            case Fixture():
                outcome = season.fixtures[pk].outcome if pk in season.fixtures else ""
                values = [_value(row, name) for name in FIXTURE[:-1]]
                season.fixtures[pk] = _fixture([pk, *values, outcome], self._day_of)

    def _read_competitions(self, which: Q) -> None:
        imported = Exists(ImportedStart.objects.filter(fixture__competition=OuterRef("pk")))
        found = list(Competition.objects.filter(which).select_related("event").annotate(imported=imported))
        for competition in found:
            self._add_competition(competition, is_imported=competition.imported)
        entries = Entry.objects.filter(competition__in=found).values_list("pk", *ENTRY)
        self.season.entries |= {pk: facts.Entry(*columns) for pk, *columns in entries}

    def _add_competition(self, row: Competition, *, is_imported: bool) -> None:
        event: Event | None = getattr(row, "event", None)
        is_ours = self._season_key in (None, _value(row, "season"))
        all_play_all, is_paired = row.format == Format.LEAGUE, row.format in (Format.SWISS, Format.MIXER)
        self._competitions[key_of(row)] = row
        self.season.competitions[key_of(row)] = facts.Competition(
            name=row.name,
            treatment=row.scheme,
            is_ours=is_ours,
            is_division=row.tier is not None,
            is_cup=event is not None,
            on_nights=not is_paired and not (event and event.in_one_room),
            meetings=row.meetings if all_play_all else None,
            is_imported=is_imported,
        )
        if event and is_ours:
            self._add_cup_dates(key_of(row), [event.day])

    def _add_cup_dates(self, cup: int, days: Iterable[date | None]) -> None:
        self.season.cup_dates += [facts.CupDate(cup, day) for day in days if day]


def on_days(fixtures: FixtureQuerySet, league: League, days: Collection[date]) -> FixtureQuerySet:
    """From the first of those days to the last."""
    since, until = midnight(league, min(days)), midnight(league, max(days) + timedelta(days=1))
    return fixtures.filter(starts_at__gte=since, starts_at__lt=until)


def key_of(row: Model) -> int:
    """Its id, or until it has one a number that no row has."""
    return int(row.pk or -id(row))


def _value(row: Model, name: str) -> Any:
    """A column's, or the key of the row that it points to."""
    if related := row._state.fields_cache.get(name):
        return key_of(related)
    columns = vars(row)
    return columns[name] if name in columns else columns[f"{name}_id"]


def _fixture(columns: Sequence[Any], day_of: Callable[[datetime], date]) -> facts.Fixture:
    pk, competition, home, away, venue, start, state, outcome = columns
    day = day_of(start) if start and state != POSTPONED else None
    return facts.Fixture(pk, competition, home, away, venue, day, state == BYE, outcome or "")
