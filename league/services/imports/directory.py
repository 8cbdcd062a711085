"""From the names in a file to a season's divisions, clubs and teams. Those that are new join the plan."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from statistics import mode
from typing import Any, Generic

from django.utils.translation import gettext as _

from league.errors import Refused
from league.models import Club, Competition, Entry, Fixture, Round, Season, Team
from league.models.competitions import Format
from league.queries.history import last_week_played
from league.queries.labels import old_spellings, team_labels
from league.services.competitions import check_kinds
from league.services.imports.choices import FileKind
from league.services.imports.plan import Plan, Row
from league.services.imports.preview import NearMiss
from league.services.rows import check
from league.services.transaction import check_open
from league.sheets import Place
from league.sheets.names import KnownNames, name_key
from league.sheets.records import MOST_NAMES_COMPARED


class Names(Generic[Row]):
    """One kind of row, by name. A near miss is offered, and is merged only if the choices say so."""

    def __init__(self, plan: Plan, known: Mapping[str, Row], make: Callable[..., Row]) -> None:
        self._plan, self._make = plan, make
        self._spelled = dict(known)
        self._keyed = {name_key(name): row for name, row in known.items()}

    def find(self, name: str) -> Row | None:
        return self._spelled.get(name) or self._keyed.get(name_key(name))

    def get(self, label: str, **fields: Any) -> Row:
        """The row of this name, which is made with `fields` if it is new."""
        row = self.find(label) or self._plan.add(self._make(**{"name": label, **fields}))
        self._spelled[label] = self._keyed[name_key(label)] = row
        return row

    def meet(
        self, names: Iterable[str | None], apart: Callable[[str, str], bool] = lambda a, b: False
    ) -> None:
        """Take in a file's names, commonest first. Two that are `apart` cannot be the same."""
        same_as = {name_key(name): meant for name, meant in self._plan.choices.same_as.items()}
        by_use = [name for name, _count in Counter(filter(None, names)).most_common()]
        similar = KnownNames(self._spelled)
        for name in sorted(by_use, key=lambda name: name_key(name) in same_as):
            if self.find(name):
                self.get(name)
                continue
            near = similar.near_misses(name) if len(by_use) <= MOST_NAMES_COMPARED else []
            candidates = [other for other in near if not apart(name, other)]
            meant = same_as.get(name_key(name), "")
            if row := self.find(meant):
                self._spelled[name] = row
                self._plan.preview.near_misses.append(NearMiss(name, sorted({meant, *candidates}), meant))
                continue
            if candidates:
                self._plan.preview.near_misses.append(NearMiss(name, candidates, ""))
            similar.add(name)
            self.get(name)


def choose_season(plan: Plan, *, name: str = "", days: Sequence[date] = (), **fields: Any) -> None:
    """The one chosen, or else the file's, or else the likeliest. A new one is fitted to the `days`."""
    name, seasons = " ".join((plan.choices.season or name).split()), plan.league.seasons
    named = (season for season in seasons.all() if name_key(season.name) == name_key(name))
    if season := next(named, None) if name else _likeliest(plan, days):
        check_open(season)
        fixtures = Fixture.objects.filter(competition__season=season)
        if days and not name and season.is_guessed and not fixtures.exists():
            fields = _fitted_to(days) | fields
            if seasons.filter(name=fields["name"]).exists():
                del fields["name"]
        plan.change(season, fields)
    else:
        fields["is_guessed"] = not (days or name or fields)
        fields = _fitted_to(days or [plan.league.today()]) | fields | ({"name": name} if name else {})
        season = Season(league=plan.league, **fields)
        check(season)
        plan.add(season)
    plan.season, plan.preview.season = season, season.name


def _likeliest(plan: Plan, days: Sequence[date]) -> Season | None:
    """Results are of the open season that they fall in. A list is for the newest, which is being set up."""
    open_seasons = plan.league.seasons.filter(is_closed=False)
    if plan.choices.kind != FileKind.RESULTS:
        return open_seasons.first() or plan.league.current_season()
    begun = open_seasons.filter(starts_on__lte=sorted(days)[len(days) // 2]).first() if days else None
    return begun or plan.league.current_season()


def _fitted_to(days: Sequence[date]) -> dict[str, Any]:
    first, *later = sorted(days)
    if len(later) > 2 and later[0] - first > timedelta(days=120):  # a slip in its year
        first = later[0]
    last = max(days)
    years = str(first.year) if first.year == last.year else f"{first.year}–{last.year % 100:02}"
    return {"name": years, "starts_on": first, "match_night": mode(day.weekday() for day in sorted(days))}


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
        rounds = Round.objects.filter(competition__in=competitions)
        self._rounds = {(id(competitions[week.competition_id]), week.number): week for week in rounds}

        # A team is known by its name today, by the one it had in this season, and by any merged into it.
        squads_last = sorted(teams.values(), key=lambda team: team.kind == Team.Kind.SQUAD)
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

    def meet_divisions(self, names: Iterable[str | None]) -> None:
        """In the file's order, which gives new ones their tiers."""
        self.competitions.meet(map(self._spelled_out, dict.fromkeys(filter(None, names))))

    def division(self, name: str) -> Competition:
        return self.competitions.get(self._spelled_out(name))

    def division_of(self, team: Team) -> Competition | None:
        return self._divisions.get(id(team))

    def top_division(self) -> Competition:
        open_to_all = (c for c in self._competitions if c.format in (Format.LEAGUE, Format.SWISS))
        return next(open_to_all, None) or self.competitions.get(_("Division 1"))

    def entry(self, competition: Competition, team: Team, **fields: Any) -> Entry:
        self.plan.competitions[id(competition)] = competition
        if entry := self.find_entry(competition, team):
            return entry
        if id(competition) not in self._last_weeks:
            self._last_weeks[id(competition)] = last_week_played(competition) if competition.pk else None
        own = {"name": team.name, "club": team.club, "joined_after": self._last_weeks[id(competition)]}
        entry = Entry(competition=competition, team=team, **own | fields)
        self._remember(self.plan.add(entry, f"{entry}: {competition}"))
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
            self._rounds[id(competition), number] = self.plan.add(week, f"{competition}: {week}")
        return self._rounds[id(competition), number]

    def _spelled_out(self, name: str) -> str:
        """A file's "2" is the season's "Division 2"."""
        in_full = _("Division %s") % name
        return in_full if not self.competitions.find(name) and self.competitions.find(in_full) else name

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
