"""From the names in a file to a season's divisions, clubs and teams. Those that are new join the plan."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from league import languages
from league.errors import Refused
from league.models import Club, Competition, Entry, Lineup, Round, Team
from league.models.competitions import Format
from league.queries.history import last_week_played
from league.queries.labels import old_spellings, team_labels
from league.services.competitions import check_kinds
from league.services.imports.names import Likely, Names
from league.services.imports.plan import Plan
from league.services.imports.preview import about
from league.sheets import Place
from league.sheets.divisions import division_key
from league.sheets.names import name_key
from league.sheets.problems import WHOLE_FILE
from league.sheets.pubs import KnownPubs


class Directory:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        league, season = plan.league, plan.season
        clubs = league.clubs.in_bulk()
        teams = league.teams.in_bulk()
        competitions = {c.pk: c for c in season.competitions.all()} if season.pk else {}
        self._competitions = list(competitions.values())
        self._entries: dict[tuple[int, int], Entry] = {}
        self._divisions: dict[int, Competition] = {}
        self._last_weeks: dict[int, int | None] = {}
        self.entries_by_id = Entry.objects.filter(competition__in=competitions).in_bulk()
        for entry in self.entries_by_id.values():
            entry.competition, entry.team = competitions[entry.competition_id], teams[entry.team_id]
            self._remember(entry)
        # A pair that has changed a partner is still known by the names that it played under.
        earlier = Lineup.objects.filter(entry__competition__in=competitions)
        for pk, team in earlier.values_list("entry", "team").distinct():
            if (pair := self.entries_by_id.get(pk)) and team in teams:
                self._entries.setdefault((id(pair.competition), id(teams[team])), pair)
        rounds = Round.objects.filter(competition__in=competitions)
        self._rounds = {(id(competitions[week.competition_id]), week.number): week for week in rounds}

        # A team is known by its name today, by the one it had in this season, and by any merged into it.
        squads_last = sorted(teams.values(), key=lambda team: team.kind == Team.Kind.SQUAD)
        self._teams, self._pubs = squads_last, KnownPubs(club.name for club in clubs.values())
        self._merged = old_spellings(league, "team", teams)
        known = self._merged | {team.name: team for team in squads_last}
        known |= {label: teams[pk] for pk, label in team_labels(self.entries_by_id.values()).items()}
        self.teams = Names(plan, known, lambda **fields: Team(league=league, **fields))
        self.clubs = Names(plan, {c.name: c for c in clubs.values()}, lambda **f: Club(league=league, **f))
        divisions = old_spellings(league, "competition", competitions) | {
            c.name: c for c in self._competitions
        }
        self.competitions = Names(plan, divisions, self._new_competition)

    def was_merged(self, team: str) -> bool:
        return name_key(team) in map(name_key, self._merged)

    def meet_teams(
        self,
        names: Iterable[str | None],
        apart: Callable[[str, str], bool] = lambda a, b: False,
        **fields: Any,
    ) -> list[Team]:
        """Returns the new ones. Somebody may say of any of them which team is meant."""
        new = self.teams.meet(names, apart, **fields)
        self.plan.preview.new_teams = [team.name for team in reversed(new)]
        known = [team.name for team in self._teams if team.kind == Team.Kind.SQUAD and not team.is_archived]
        self.plan.preview.team_names = [*known, *(team.name for team in new)] if new else []
        return new

    def guess_pubs(self, teams: Sequence[Team]) -> None:
        """From their names, as the set-up does. A Swiss is played in one room."""
        if all(c.format == Format.LEAGUE or hasattr(c, "event") for c in self._competitions):
            for team in teams:
                team.club = self.clubs.get(self._pubs.guess(team.name))
                self._pubs.add(team.club.name)

    def meet_divisions(self, names: Iterable[str | None], likely: Mapping[str, Likely] | None = None) -> None:
        """In the file's order, which gives new ones their tiers."""
        spelled = {name: self._spelled_out(name) for name in dict.fromkeys(names) if name}
        for name, known in spelled.items():
            if known != name:
                message = _("“%(name)s” was read as %(division)s.") % {"name": name, "division": known}
                self.plan.preview.warn(WHOLE_FILE, message)
        self.competitions.meet(spelled.values(), likely=likely)

    def division(self, name: str) -> Competition:
        return self.find_division(name) or self.competitions.get(name)

    def find_division(self, name: str) -> Competition | None:
        return self.competitions.find(self._spelled_out(name))

    def division_of(self, team: Team) -> Competition | None:
        return self._divisions.get(id(team))

    def top_division(self) -> Competition:
        open_to_all = (c for c in self._competitions if c.format in (Format.LEAGUE, Format.SWISS))
        if division := next(open_to_all, None):
            return division
        with languages.speaking_as(self.plan.league):  # the same, whoever imports the file
            name = _("Division %(number)s") % {"number": 1}
        return self.competitions.get(name)

    def entry(self, competition: Competition, team: Team, **fields: Any) -> Entry:
        self.plan.competitions[id(competition)] = competition
        if entry := self.find_entry(competition, team):
            return entry
        if id(competition) not in self._last_weeks:
            self._last_weeks[id(competition)] = last_week_played(competition) if competition.pk else None
        own = {"name": team.name, "club": team.club, "joined_after": self._last_weeks[id(competition)]}
        entry = Entry(competition=competition, team=team, **own | fields)
        self._remember(self.plan.add(entry, about(entry, competition)))
        return entry

    def check_may_enter(self, competition: Competition, team: Team, place: Place) -> None:
        """A pair or a single is known by name like any team, and could be taken for one."""
        if competition.pk and team.kind != Team.Kind.SQUAD and not self.find_entry(competition, team):
            try:
                check_kinds(competition, [team])
            except Refused as refusal:
                self.plan.preview.refuse(place, str(refusal))

    def find_entry(self, competition: Competition, team: Team) -> Entry | None:
        return self._entries.get((id(competition), id(team)))

    def round(self, competition: Competition, number: int, **fields: Any) -> Round:
        if (id(competition), number) not in self._rounds:
            week = Round(competition=competition, number=number, **fields)
            self._rounds[id(competition), number] = self.plan.add(week, about(competition, week))
        return self._rounds[id(competition), number]

    def _spelled_out(self, name: str) -> str:
        """A file's "2" or "Div Two" is the season's "Division 2"."""
        if self.competitions.find(name):
            return name
        return next((c.name for c in self._competitions if division_key(c.name) == division_key(name)), name)

    def _new_competition(self, **fields: Any) -> Competition:
        tier = max((competition.tier or 0 for competition in self._competitions), default=0) + 1
        competition = Competition(season=self.plan.season, **{"tier": tier, **fields})
        self._competitions.append(competition)
        self.plan.competitions[id(competition)] = competition
        return competition

    def _remember(self, entry: Entry) -> None:
        self._entries[id(entry.competition), id(entry.team)] = entry
        if entry.competition.tier is not None:
            self._divisions.setdefault(id(entry.team), entry.competition)
