"""Teams that are somewhere they should not be."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from games.translation import gettext as _
from games.translation import pgettext
from games.words import listed
from league.competition.checks.facts import Entry, Season
from league.competition.checks.findings import MOST_NAMED, Code, SeasonWarning, Subject, competition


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
                partial(_in_several, entries[0], divisions),
                _("Take them out of the wrong one. If the divisions are really one, merge them."),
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
            yield SeasonWarning(
                Code.STALE_QUALIFIER,
                partial(_no_longer, entry, earner, cup, table, (first, last), position),
                _("Take the qualifiers again, from the cup's page."),
                [cup, table],
                {(Code.STALE_QUALIFIER, pk): 1},
            )


def _in_several(entry: Entry, divisions: list[Subject]) -> str:
    names = listed((division.name for division in divisions), MOST_NAMED)
    return _("%(team)s are in more than one division: %(divisions)s.") % {
        "team": entry.name,
        "divisions": names,
    }


def _no_longer(
    entry: Entry, earner: Entry, cup: Subject, table: Subject, band: tuple[int, int], position: int | None
) -> str:
    team = entry.name
    if earner is not entry:
        team = _("%(earner)s (now %(team)s)") % {"earner": earner.name, "team": entry.name}
    if position:
        words = _(
            "%(team)s are in %(cup)s for being %(placed)s of %(table)s, but are now number %(position)s."
        )
    else:
        words = _("%(team)s are in %(cup)s for being %(placed)s of %(table)s, but have left it.")
    return words % {
        "team": team,
        "cup": cup.name,
        "placed": _placed(*band),
        "table": table.name,
        "position": position,
    }


def _placed(first: int, last: int) -> str:
    if first == 1:
        words = _("in the top %(last)s") if last > 1 else pgettext("first in a table", "top")
    else:
        words = _("in places %(first)s to %(last)s") if last > first else _("in place %(first)s")
    return words % {"first": first, "last": last}
