"""Teams that are somewhere they should not be."""

from collections import defaultdict
from collections.abc import Iterator

from league.competition.checks.facts import Entry, Season
from league.competition.checks.findings import Code, SeasonWarning, competition, titles


def two_divisions(season: Season) -> Iterator[SeasonWarning]:
    placed: dict[int, list[Entry]] = defaultdict(list)
    for entry in filter(season.is_ours, season.entries.values()):
        if season.competitions[entry.competition].is_division and not entry.withdrawal:
            placed[entry.team].append(entry)
    for team, entries in placed.items():
        if len(entries) > 1:
            divisions = [competition(season, entry.competition) for entry in entries]
            yield SeasonWarning(
                Code.TWO_DIVISIONS,
                f"{entries[0].name} are in more than one division: {titles(divisions)}.",
                "Take them out of the wrong one. If the divisions are really one, merge them.",
                divisions,
                {(Code.TWO_DIVISIONS, team): len(entries) - 1},
            )


def stale_qualifiers(season: Season) -> Iterator[SeasonWarning]:
    places: dict[tuple[int, int | None], int] = defaultdict(int)  # by cup and table
    for entry in season.entries.values():
        way = entry.competition, entry.came_from
        places[way] = max(places[way], entry.came_in or 0)
    listed_in = {(entry.competition, entry.team) for entry in season.entries.values()}
    begun = {fixture.competition for fixture in season.fixtures.values() if fixture.outcome}
    for pk, entry in season.entries.items():
        source = entry.came_from
        if source not in season.positions or (source, entry.team) not in listed_in or entry.withdrawal:
            continue
        assert source
        if season.competitions[source].is_division and entry.competition in begun:
            continue  # a division is taken as it stands, and plays on
        position, last = season.positions[source].get(entry.team), places[entry.competition, source]
        if last and (position is None or position > last):
            cup, table = competition(season, entry.competition), competition(season, source)
            now = f"are now number {position}" if position else "have left it"
            yield SeasonWarning(
                Code.STALE_QUALIFIER,
                f"{entry.name} are in {cup.name} for being {f'in the top {last}' if last > 1 else 'top'} "
                f"of {table.name}, but {now}.",
                "Undo any draw, and take the top of the tables again.",
                [cup, table],
                {(Code.STALE_QUALIFIER, pk): 1},
            )
