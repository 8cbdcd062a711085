"""Loading a file's results into a season."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import gettext as _

from league.competition.matches import Outcome
from league.models import Competition, Entry, Fixture, League, Season, Team
from league.models.fixtures import State
from league.models.results import Step
from league.services import competitions, results, seasons
from league.services.cards import Card
from league.services.results import Submission
from league.services.writing import Actor, check_open, log, write
from league.sheets import ResultRow, Status
from league.sheets.matches import match_of, teams_of
from league.sheets.names import KnownNames, name_key

STATES = {Status.BYE: State.BYE, Status.POSTPONED: State.POSTPONED}


@dataclass
class Imported:
    divisions: list[Competition] = field(default_factory=list)
    new_teams: list[str] = field(default_factory=list)
    new_fixtures: int = 0
    added: int = 0
    corrected: int = 0
    unchanged: int = 0
    warnings: list[str] = field(default_factory=list)


@write()
def season_for(*, rows: Sequence[ResultRow], name: str | None, by: Actor) -> Season:
    """The season of this name, or with no name the current one. It is made if it is new."""
    named = (season for season in by.league.seasons.all() if name_key(season.name) == name_key(name or ""))
    if season := next(named, None) if name else by.league.seasons.current():
        return season
    days = sorted(row.date for row in rows if row.date) or [by.league.today()]
    season = Season(league=by.league, name=name or _years(days[0], days[-1]), starts_on=days[0])
    season.match_night = Counter(day.weekday() for day in days).most_common(1)[0][0]
    seasons.save_season(season=season, by=by)
    return season


@write()
def import_results(
    *, season: Season, rows: Sequence[ResultRow], by: Actor, overwrite: bool = False
) -> Imported:
    """Add what is new and correct what differs. A correction made by hand is kept, unless `overwrite`."""
    check_open(season)
    report = Imported()
    teams = _teams(by.league, rows, report)
    submissions = []
    for division, its_rows in _by_division(season, rows, teams, by).items():
        report.divisions.append(division)
        competitions.enter_teams(
            competition=division, teams=[teams[name] for name in teams_of(its_rows)], by=by
        )
        entries = {entry.team_id: entry for entry in division.entries.all()}
        sides = {name: entries[teams[name].pk] for name in teams_of(its_rows)}
        for row, fixture in zip(its_rows, _fixtures(division, its_rows, sides, report), strict=True):
            if submission := _submission(row, fixture, report, overwrite=overwrite):
                submissions.append(submission)
    results.record_results(submissions=submissions, by=by, step=Step.IMPORTED)
    if report.new_fixtures or submissions:
        summary = _("Imported into %(season)s: %(added)d new results, %(corrected)d corrected")
        log(summary % {"season": season, "added": report.added, "corrected": report.corrected}, by=by)
    return report


def _years(first: date, last: date) -> str:
    return str(first.year) if first.year == last.year else f"{first.year}–{last.year % 100:02}"


def _teams(league: League, rows: Sequence[ResultRow], report: Imported) -> dict[str, Team]:
    known = {name_key(team.name): team for team in league.teams.all()}
    similar = KnownNames(team.name for team in known.values())
    report.new_teams = [name for name in teams_of(rows) if name_key(name) not in known]
    for name in report.new_teams:
        for near in similar.near_misses(name)[:1]:
            warning = _("“%(name)s” is a new team, though “%(near)s” is nearly the same.")
            report.warnings.append(warning % {"name": name, "near": near})
    created = Team.objects.bulk_create(Team(league=league, name=name) for name in report.new_teams)
    known |= {name_key(team.name): team for team in created}
    return {name: known[name_key(name)] for name in teams_of(rows)}


def _by_division(
    season: Season, rows: Sequence[ResultRow], teams: dict[str, Team], by: Actor
) -> dict[Competition, list[ResultRow]]:
    """A row that names no division goes to the one that its home team is in, or failing that the top one."""
    known = {name_key(competition.name): competition for competition in season.competitions.all()}
    entries = Entry.objects.filter(competition__season=season, competition__tier__isnull=False)
    plays_in = dict(entries.values_list("team", "competition__name"))
    top = next((competition.name for competition in known.values()), _("Division 1"))
    grouped = defaultdict(list)
    for row in rows:
        grouped[row.division or plays_in.get(teams[row.home].pk, top)].append(row)
    divisions: dict[Competition, list[ResultRow]] = defaultdict(list)
    for name, its_rows in grouped.items():
        if name_key(name) not in known:
            tier = max((competition.tier or 0 for competition in known.values()), default=0) + 1
            known[name_key(name)] = Competition(season=season, name=name, tier=tier)
            competitions.save_competition(competition=known[name_key(name)], by=by)
        divisions[known[name_key(name)]] += its_rows
    return divisions


def _fixtures(
    division: Competition, rows: Sequence[ResultRow], sides: dict[str, Entry], report: Imported
) -> list[Fixture]:
    """Each row's fixture, known by its two sides and which meeting it is."""
    meetings = defaultdict(list)
    for fixture in division.fixtures.select_related("latest").order_by("-id"):
        meetings[fixture.home_id, fixture.away_id].append(fixture)
    weeks = {week.number: week for week in division.rounds.all()}
    fixtures = []
    for row in rows:
        home, away = sides[row.home], sides[row.away] if row.away else None
        if waiting := meetings[home.pk, away.pk if away else None]:
            fixtures.append(waiting.pop())
            continue
        if row.round and row.round not in weeks:
            weeks[row.round] = division.rounds.create(number=row.round, night=row.date)
        fixtures.append(
            Fixture(
                competition=division,
                round=weeks.get(row.round or 0),
                state=STATES.get(row.status, State.ARRANGED),
                home=home,
                away=away,
                venue_id=home.club_id if away else None,
                starts_at=division.season.start_on(row.date, row.time) if row.date else None,
            )
        )
    report.new_fixtures += len(
        Fixture.objects.bulk_create([f for f in fixtures if not f.pk], batch_size=2000)
    )
    return fixtures


def _submission(row: ResultRow, fixture: Fixture, report: Imported, *, overwrite: bool) -> Submission | None:
    match, latest = match_of(row), fixture.latest
    if match.away is None or match.outcome is Outcome.UNPLAYED:
        return None
    card = Card(
        home_score=row.home_score,
        away_score=row.away_score,
        outcome=match.outcome,
        awarded_to=match.awarded_to,
    )
    if latest is None:
        report.added += 1
    elif (latest.outcome, latest.awarded_to or None, latest.home_score, latest.away_score) == (
        card.outcome, card.awarded_to, card.home_score, card.away_score,
    ):  # fmt: skip
        report.unchanged += 1
        return None
    elif latest.step != Step.IMPORTED and not overwrite:
        warning = _("%(place)s: %(home)s v %(away)s was entered by hand as %(result)s, and that was kept.")
        about = {"place": str(row.place).capitalize(), "home": row.home, "away": row.away, "result": latest}
        report.warnings.append(warning % about)
        return None
    else:
        report.corrected += 1
    return Submission(fixture.pk, fixture.revision, card)
