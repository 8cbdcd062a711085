"""A season's workbook: its rules, teams and players. Its matches are in `season_matches`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from league.models import (
    Adjustment,
    Club,
    Competition,
    Entry,
    Event,
    Player,
    Registration,
    Round,
    Season,
    Team,
)
from league.queries.labels import player_labels
from league.queries.workbook_columns import OF_A_CLUB, SPELL
from league.services.imports.cells import BadLine, Cells
from league.services.imports.choosing import choose_season
from league.services.imports.directory import Directory
from league.services.imports.names import Names
from league.services.imports.plan import Plan
from league.services.imports.players import join
from league.services.imports.season_draws import Draws
from league.services.imports.season_matches import MatchSheets, competition_in, entry_in
from league.sheets import SeasonBook
from league.sheets.problems import quoted
from league.sheets.seasons import FRONT_SHEET


def plan_season(plan: Plan, book: SeasonBook) -> None:
    front = Cells(book.sheets[FRONT_SHEET][0], plan.preview)
    with suppress(BadLine):
        choose_season(plan, name=front.value(Season, "name"), **front.values(Season))
        front.check(plan.season)
        _Sheets(plan, book).read()


class _Sheets:
    def __init__(self, plan: Plan, book: SeasonBook) -> None:
        self.plan, self.book, self.directory = plan, book, Directory(plan)
        self.draws = Draws(self.directory)
        known = plan.league.players.in_bulk()
        labelled = {label: known[pk] for pk, label in player_labels(known.values()).items()}
        self.players = Names(plan, labelled, lambda **fields: Player(league=plan.league, **fields))
        self.spells = list(Registration.objects.filter(season_id=plan.season.pk or 0))
        self.adjustments = list(Adjustment.objects.filter(entry__in=list(self.directory.entries_by_id)))

    def read(self) -> None:
        self._each("Competitions", self._competition)
        self._each("Events", self._event)
        self._each("Rounds", self._round)
        self.draws.check_rounds()
        self._each("Teams", self._team)
        self._link_places()
        self._each("Players", self._player)
        self._each("Adjustments", self._adjustment)
        if not self.draws.are_at_odds:  # or every row that names somebody left out would be a problem too
            MatchSheets(self.directory, self.players, self.draws).read(self.book)

    def _each(self, sheet: str, read: Callable[[Cells], None]) -> None:
        for line in self.plan.each(self.book.sheets[sheet]):
            with suppress(BadLine):
                read(Cells(line, self.plan.preview))

    def _competition(self, cells: Cells) -> None:
        competition = self.directory.competitions.get(cells.value(Competition, "name"))
        self.plan.competitions[id(competition)] = competition
        self.plan.change(competition, cells.values(Competition))
        cells.check(competition)

    def _event(self, cells: Cells) -> None:
        competition = competition_in(cells, self.directory)
        event = getattr(competition, "event", None) or self.plan.add(Event(competition=competition))
        values = cells.values(Event)
        self.draws.check_event(cells, event, values)
        self.plan.change(event, values)
        if cells["group_of"] and event._state.adding:
            cup = competition_in(cells, self.directory, "group_of")
            if not hasattr(cup, "event"):
                raise cells.refuse("group_of", _("A cup must be above its groups on this sheet."))
            self.plan.links.append((event, {"group_of": cup.event}))
            self.draws.note_group(competition, cup)

    def _round(self, cells: Cells) -> None:
        competition = competition_in(cells, self.directory)
        values = cells.values(Round)
        if cells["venue"]:
            values["venue"] = self.directory.clubs.get(cells.value(Club, "name", "venue"))
        week = self.directory.round(competition, cells.value(Round, "number"), **values)
        self.plan.change(week, self.draws.round_values(cells, competition, week, values))

    def _team(self, cells: Cells) -> None:
        label = cells.value(Team, "name", "team")
        name = cells.value(Team, "name", "shown_as") if cells["shown_as"] else label
        if self.directory.was_merged(label) and cells["competition"]:  # since the workbook was written
            competition, team = competition_in(cells, self.directory), self.directory.teams.get(label)
            self.directory.entry(competition, team)
            return
        club = self._club(cells) if cells["club"] else None
        own = cells.values(Team, ["kind", "home_night"])
        team = self.directory.teams.get(label, name=name, club=club, **own)
        if cells["competition"]:
            competition = competition_in(cells, self.directory)
            self.draws.check_newcomer(cells, competition, team)
            entry = self.directory.entry(competition, team, name=name)
            if entry.team is not team:  # the pair has changed a partner since
                return
            came_from = competition_in(cells, self.directory, "came_from") if cells["came_from"] else None
            self.plan.change(
                entry, {"name": name, "club": club, "came_from": came_from, **cells.values(Entry)}
            )

    def _link_places(self) -> None:
        """Once every team is known, as a newcomer may be listed above the team that it replaced."""
        for cells in (Cells(line, self.plan.preview) for line in self.book.sheets["Teams"]):
            if cells["took_over_from"] and not self.plan.preview.problems:
                with suppress(BadLine):
                    division = competition_in(cells, self.directory)
                    entry, gone = (
                        entry_in(cells, name, division, self.directory) for name in ("team", "took_over_from")
                    )
                    if entry.pk is None and entry is not gone:
                        self.plan.links.append((entry, {"took_over_from": gone}))

    def _club(self, cells: Cells) -> Club:
        club = self.directory.clubs.get(cells.value(Club, "name", "club"))
        self.plan.change(club, _given(cells.values(Club, OF_A_CLUB)))
        return club

    def _player(self, cells: Cells) -> None:
        label = cells.value(Player, "name")
        name = cells.value(Player, "name", "shown_as") if cells["shown_as"] else label
        player = self.players.get(label, name=name)
        self.plan.change(player, _given(cells.values(Player, ["email", "phone"])))
        if not cells["team"]:
            return
        if not (team := self.directory.teams.find(cells["team"])):
            raise cells.refuse("team", _("%s is not on the sheet of teams.") % quoted(cells["team"]))
        if team.kind == Team.Kind.SQUAD:
            self._register(player, team, cells)
        else:
            join(self.plan, player, team)

    def _register(self, player: Player, team: Team, cells: Cells) -> None:
        values = cells.values(Registration, SPELL)
        key = (player.pk, team.pk, values.get("starts_on"))
        if spell := next((s for s in self.spells if (s.player_id, s.team_id, s.starts_on) == key), None):
            self.spells.remove(spell)
            self.plan.change(spell, values)
        else:
            spell = self.plan.add(Registration(player=player, team=team, season=self.plan.season, **values))
        cells.check(spell)

    def _adjustment(self, cells: Cells) -> None:
        """Known by its team, section, date and reason, so that a corrected figure is not a second one."""
        entry = entry_in(cells, "team", competition_in(cells, self.directory), self.directory)
        values = cells.values(Adjustment)
        values |= {name: cells.value(Adjustment, name) for name in ("made_on", "reason")}
        key = (entry.pk, values.get("section", ""), values["made_on"], values["reason"])
        alike = (a for a in self.adjustments if (a.entry_id, a.section, a.made_on, a.reason) == key)
        if known := next(alike, None):
            self.adjustments.remove(known)
            self.plan.change(known, values)
        cells.check(known or self.plan.add(Adjustment(entry=entry, **values)))


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}
