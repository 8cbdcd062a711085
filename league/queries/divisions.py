"""A season's ladder of divisions."""

from collections import defaultdict
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from league.models import Competition, Entry, Season, Team
from league.models.competitions import Format
from league.models.scoring import SCORING_FIELDS
from league.queries.tables import TableInputs, work_out_table

RULES = ("meetings", *SCORING_FIELDS)
CARRIED_OVER = ("name", "tier", "promoted", "relegated", "match_night", "match_time", *RULES)


def divisions_of(season: Season) -> list[Competition]:
    return list(season.competitions.filter(format=Format.LEAGUE, tier__isnull=False))


def next_division(season: Season) -> Competition:
    """A new bottom division with the same rules as the one above. Not saved."""
    above = divisions_of(season)[-1:]
    rules = {field: getattr(division, field) for division in above for field in ("tier", *RULES)}
    tier = rules.get("tier", 0) + 1
    own = {"name": _("Division %(number)s") % {"number": tier}, "tier": tier, "promoted": 0, "relegated": 0}
    return Competition(season=season, **rules | own)


class Move(NamedTuple):
    entry: Entry
    position: int | None
    to: Competition | None
    # It shares its place with a team that goes elsewhere, so the secretary must choose.
    is_in_doubt: bool = False


def proposed_moves(season: Season) -> list[Move]:
    """Where each team would play next season, by the tables as they stand. One that withdrew leaves."""
    divisions, moves = divisions_of(season), []
    for index, division in enumerate(divisions):
        entries = {entry.team_id: entry for entry in division.entries.all()}
        rows = [row for row in work_out_table(division) if not row["withdrawn"]]
        bound_for = defaultdict(set)
        its_moves = []
        for place, row in enumerate(rows):
            goes_up = index > 0 and place < division.promoted
            goes_down = index + 1 < len(divisions) and place >= len(rows) - division.relegated
            to = divisions[index - 1 if goes_up else index + 1 if goes_down else index]
            bound_for[row["position"]].add(to)
            its_moves.append(Move(entries.pop(row["team"]["id"]), row["position"], to))
        moves += [move._replace(is_in_doubt=len(bound_for[move.position]) > 1) for move in its_moves]
        moves += [Move(entry, None, None) for entry in entries.values()]
    return moves


def level_groups(division: Competition) -> list[tuple[str, list[Entry]]]:
    """Each with the section in whose table it is level, or with "" for the overall one."""
    inputs, groups = TableInputs(division), []
    entries = {entry.team_id: entry for entry in inputs.entries.values()}
    for section in ("", *division.card.sections):
        rows = (row for row in inputs.table(section) if row["played"])
        for _standing, level in groupby(rows, itemgetter(division.rank_by)):
            groups.append((section, [entries[row["team"]["id"]] for row in level]))
    return [(section, group) for section, group in groups if len(group) > 1]


def teams_in_divisions(season: Season) -> QuerySet[Team]:
    playing = Entry.objects.filter(competition__season=season, competition__tier__isnull=False, withdrawal="")
    return Team.objects.filter(pk__in=playing.values("team"))
