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
    places: dict[tuple[int, int | None], list[int]] = defaultdict(list)  # by cup and table
    for entry in season.entries.values():
        places[entry.competition, entry.came_from] += filter(None, [entry.came_in])
    listed_in = {(entry.competition, entry.team) for entry in season.entries.values()}
    begun = {fixture.competition for fixture in season.fixtures.values() if fixture.outcome}
    for pk, entry in season.entries.items():
        source, earner = entry.came_from, season.entries.get(entry.stands_in_for or pk, entry)
        if source not in season.positions or (source, earner.team) not in listed_in or entry.withdrawal:
            continue
        assert source
        if season.competitions[source].is_division and entry.competition in begun:
            continue  # a division is taken as it stands, and plays on
        if not (band := places[entry.competition, source]):
            continue
        positions, first, last = season.positions[source], min(band), max(band)
        position = positions.get(earner.team)
        level = sum(other == position for other in positions.values())
        if position is None or position > last or position + level <= first:
            cup, table = competition(season, entry.competition), competition(season, source)
            name = entry.name if earner is entry else f"{earner.name} (now {entry.name})"
            now = f"are now number {position}" if position else "have left it"
            yield SeasonWarning(
                Code.STALE_QUALIFIER,
                f"{name} are in {cup.name} for being {_in_words(first, last)} of {table.name}, but {now}.",
                "Take the qualifiers again, from the cup's page.",
                [cup, table],
                {(Code.STALE_QUALIFIER, pk): 1},
            )


def _in_words(first: int, last: int) -> str:
    if first == 1:
        return f"in the top {last}" if last > 1 else "top"
    return f"in places {first} to {last}" if last > first else f"in place {first}"
