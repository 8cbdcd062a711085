"""A division that a file calls by a new name is known by its teams."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from league.models import Competition
from league.services.imports.directory import Directory
from league.services.imports.names import Likely
from league.sheets import ResultRow


def known_by_their_teams(rows: Sequence[ResultRow], directory: Directory) -> dict[str, Likely]:
    """It is plainly the same if the file repeats most of its matches, and is otherwise a question."""
    if not directory.entries_by_id:
        return {}
    by_name = defaultdict(list)
    for row in rows:
        by_name[row.division or directory.plan.choices.division].append(row)
    named = {name: directory.find_division(name) for name in by_name if name}
    likely = {}
    for name in (name for name, division in named.items() if division is None):
        sides = {side for row in by_name[name] for side in (row.home, row.away) if side}
        teams = filter(None, map(directory.teams.find, sides))
        for division, count in Counter(filter(None, map(directory.division_of, teams))).most_common(1):
            if 2 * count > len(sides) and division not in named.values():
                likely[name] = Likely(division.name, _repeats_most_of(division, by_name[name], directory))
    return likely


def rename_corrected(likely: Mapping[str, Likely], directory: Directory) -> None:
    """A division that only files have filled takes the name that the copy gives it."""
    for name, guess in likely.items():
        division = directory.division(name)
        is_same = guess.is_plain and division.name == guess.name
        if is_same and not division.entries.filter(is_guessed=False).exists():
            directory.plan.change(division, {"name": name})


def _repeats_most_of(division: Competition, rows: Sequence[ResultRow], directory: Directory) -> bool:
    zone, find = directory.plan.league.zone, directory.teams.find
    in_file = {
        (home.pk, away.pk, row.date, row.home_score, row.away_score)
        for row in rows
        if (home := find(row.home)) and (away := find(row.away or ""))
    }
    columns = "home__team", "away__team", "starts_at", "result__home_score", "result__away_score"
    stored = division.fixtures.exclude(away=None).values_list(*columns)
    here = {(home, away, at and at.astimezone(zone).date(), *score) for home, away, at, *score in stored}
    return 2 * len(here & in_file) > min(len(here), len(in_file))
