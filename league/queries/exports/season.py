"""A whole season as the sheets of one workbook, which `imports.season` reads back."""

import json
from collections.abc import Iterable
from typing import Any

from django.db.models import Model

from league.competition.matches import Side
from league.models import (
    Adjustment,
    Competition,
    Entry,
    Event,
    Game,
    Lineup,
    Result,
    Round,
    Season,
    Slip,
    Team,
)
from league.queries.exports.lists import Rows, ending, fixtures_of, header, start
from league.queries.labels import player_labels, team_labels
from league.queries.workbook_columns import (
    AS_SENT,
    DETAILS,
    LINKS,
    OF_A_CLUB,
    PARTNERS,
    PLAYED_AS,
    SEATS,
    SPELL,
    plain_fields,
)
from league.sheets.seasons import LONGEST_CELL, SHEETS
from league.sheets.writing import Cell

EXACT_IN_A_SPREADSHEET = 10**15


class SeasonSheets:
    def __init__(self, season: Season) -> None:
        self._season = season
        self._competitions = {c.pk: c for c in season.competitions.order_by("id")}
        self._names: dict[int | None, str] = {pk: c.name for pk, c in self._competitions.items()}
        entries = Entry.objects.filter(competition__season=season).select_related("team", "club")
        self._entries = list(entries.order_by("team_id", "id"))
        self._teams = team_labels(self._entries)
        self._sides: dict[int | None, str] = {entry.pk: self._teams[entry.team_id] for entry in self._entries}
        lineups = list(Lineup.objects.filter(entry__competition__season=season).select_related("team__club"))
        self._earlier = dict.fromkeys(each.team for each in lineups if each.team_id not in self._teams)
        self._teams |= {team.pk: team.name for team in self._earlier}
        self._played_as: dict[tuple[int, int | None], str] = {
            (each.fixture_id, each.entry_id): self._teams[each.team_id] for each in lineups
        }
        self._people = season.league.players.order_by("id").prefetch_related("member_of")
        self._players = player_labels(self._people)
        self._spells = list(season.registrations.select_related("team"))
        self._fixtures = list(fixtures_of(season).order_by("id"))
        self._numbers: dict[int | None, int] = {f.pk: number for number, f in enumerate(self._fixtures, 1)}

    def all(self) -> dict[str, Rows]:
        front = _sheet(Season, ["name"], [([self._season.name], self._season)])
        competitions = _sheet(Competition, ["name"], (([c.name], c) for c in self._competitions.values()))
        rest = self._events, self._rounds, self._team_rows, self._player_rows, self._results, self._games
        return dict(
            zip(SHEETS, [front, competitions, *(rows() for rows in rest), self._adjustments()], strict=True)
        )

    def _events(self) -> Rows:
        events = Event.objects.filter(competition__season=self._season)
        rows = (([self._names[event.pk], self._names.get(event.group_of_id)], event) for event in events)
        return _sheet(Event, ["competition", "group_of"], rows)

    def _rounds(self) -> Rows:
        rounds = Round.objects.filter(competition__season=self._season).order_by("competition_id", "number")
        rows = (
            ([self._names[r.competition_id], r.number, r.venue.name if r.venue else None], r) for r in rounds
        )
        return _sheet(Round, ["competition", "number", "venue"], rows)

    def _team_rows(self) -> Rows:
        def about(team: Team, name: str, club: Any) -> list[Cell]:
            label = self._teams.get(team.pk, name)
            place = [getattr(club, field) if club else None for field in ("name", *OF_A_CLUB)]
            return [label, None if label == name else name, team.kind, *place, team.home_night]

        columns = ["team", "shown_as", "kind", "club", *OF_A_CLUB, "home_night"]
        columns += ["competition", "came_from", "took_over_from"]
        entered = (
            (
                [
                    *about(e.team, e.name, e.club),
                    self._names[e.competition_id],
                    self._names.get(e.came_from_id),
                    self._sides.get(e.took_over_from_id),
                ],
                e,
            )
            for e in self._entries
        )
        yield from _sheet(Entry, columns, entered)
        unentered = (spell.team for spell in self._spells if spell.team_id not in self._teams)
        for team in dict.fromkeys([*unentered, *self._earlier]):
            yield about(team, team.name, team.club)

    def _player_rows(self) -> Rows:
        yield header("name", "shown_as", "email", "phone", "team", *SPELL)
        for player in self._people:
            label = self._players[player.pk]
            places: list[list[Cell]] = [
                [self._teams.get(s.team_id, s.team.name), *(_cell(getattr(s, name)) for name in SPELL)]
                for s in self._spells
                if s.player_id == player.pk
            ]
            places += [[self._teams[team.pk]] for team in player.member_of.all() if team.pk in self._teams]
            for place in places or [[]]:
                yield [
                    label,
                    None if label == player.name else player.name,
                    player.email,
                    player.phone,
                    *place,
                ]

    def _results(self) -> Rows:
        yield header(
            *("number", "competition", "round", "date", "time", "home", "away", "home_score", "away_score"),
            *("status", "venue", *PARTNERS, *LINKS, "tie", *DETAILS, *PLAYED_AS, *AS_SENT),
        )
        for f in self._fixtures:
            yield [
                *(self._numbers[f.pk], f.competition.name, f.round.number if f.round else None),
                *start(f, self._season.league),
                *(
                    self._sides.get(f.home_id),
                    self._sides.get(f.away_id),
                    *ending(f),
                    f.venue.name if f.venue else None,
                ),
                *(self._sides.get(getattr(f, f"{partner}_id")) for partner in PARTNERS),
                *(self._numbers.get(getattr(f, f"{link}_id")) for link in LINKS),
                *(_cell(getattr(f, detail) or None) for detail in ("tie", *DETAILS)),
                *(self._played_as.get((f.pk, side)) for side in (f.home_id, f.away_id)),
                *_as_sent(f.result),
            ]

    def _games(self) -> Rows:
        yield header(
            *("number", "line", "section", "rules", "a_side", *SEATS),
            *("home_score", "away_score", "winner", "is_conceded", "record"),
        )
        numbers = {fixture.result_id: self._numbers[fixture.pk] for fixture in self._fixtures}
        counting = Game.objects.filter(result__counts_for__competition__season=self._season)
        for game in (
            counting.order_by("result__fixture_id", "id").prefetch_related("appearances").iterator(2000)
        ):
            seats = {seat.seat: self._players[seat.player_id] for seat in game.appearances.all()}
            yield [
                *(numbers.get(game.result_id), game.line, game.section, game.rules, game.a_side),
                *map(seats.get, SEATS.values()),
                *(game.scores or (None, None)),
                None if game.winner is None else list(Side)[game.winner].value,
                _cell(game.is_conceded),
                game.record if len(game.record) <= LONGEST_CELL else None,
            ]
        yield from self._slips()

    def _slips(self) -> Rows:
        """The games that are in, of matches that wait for their other tables."""
        waiting = {(f.pk, f.revision) for f in self._fixtures if f.last_table}
        for slip in Slip.objects.filter(fixture__competition__season=self._season).order_by(
            "fixture_id", "line"
        ):
            if (slip.fixture_id, slip.revision) in waiting:
                yield [
                    *(self._numbers[slip.fixture_id], slip.line, None, None, None, *[None] * len(SEATS)),
                    *(slip.home_score, slip.away_score, slip.winner or None, _cell(slip.is_conceded)),
                ]

    def _adjustments(self) -> Rows:
        made = Adjustment.objects.filter(entry__competition__season=self._season).select_related("entry")
        rows = (([self._names[a.entry.competition_id], self._sides[a.entry_id]], a) for a in made)
        return _sheet(Adjustment, ["competition", "team"], rows)


def _as_sent(result: Result | None) -> list[Cell]:
    if result is None or not result.score:
        return []
    return [
        _cell(result.home_games is not None),
        result.home_games,
        result.away_games,
        result.decider or None,
        _cell(result.sections),
    ]


def _sheet(model: type[Model], first: list[str], rows: Iterable[tuple[list[Any], Model]]) -> Rows:
    """The `first` columns as given, and then the model's own."""
    names = [field.name for field in plain_fields(model)]
    yield header(*first, *names)
    for cells, row in rows:
        yield [*cells, *(_cell(getattr(row, name)) for name in names)]


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int) and value >= EXACT_IN_A_SPREADSHEET:
        return str(value)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value
