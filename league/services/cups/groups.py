"""Groups before a cup, and taking the best of any tables into one."""

from collections.abc import Collection, Sequence
from math import ceil
from string import ascii_uppercase
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from league.competition import groups
from league.errors import Refused
from league.models import Competition, Entry, Event, Fixture, Team
from league.models.changes import Kind
from league.models.competitions import Format, Stage
from league.models.fields import NAME_LENGTH
from league.models.scoring import SCORING_FIELDS
from league.queries.cups import room
from league.queries.cups.events import named, present
from league.queries.cups.places import give_tables
from league.queries.tables import work_out_table
from league.services import changes
from league.services.cups import entrants, events, rounds
from league.services.transaction import Actor, write

MOST_IN_A_GROUP = 20


class Level(NamedTuple):
    """Teams that cannot be separated, with only so many places between them."""

    source: Competition
    teams: dict[int, str]
    places: int

    def __str__(self) -> str:
        about = {"source": self.source, "teams": ", ".join(self.teams.values()), "places": self.places}
        return _("%(source)s: %(teams)s are level. Choose %(places)d to go through.") % about


class LevelAtTheCut(Refused):
    def __init__(self, levels: Sequence[Level]) -> None:
        super().__init__(" ".join(map(str, levels)), field="chosen", code="level_at_the_cut")
        self.levels = levels


@write()
def make_groups(*, event: Event, count: int, by: Actor) -> None:
    """Move the cup's entrants into groups that each play all. They come back by qualifying."""
    _check_undrawn(event)
    if event.groups.exists():
        raise Refused(_("This cup has its groups already."), code="drawn")
    entries, seed = present(event), None if event.is_seeded else events.new_seed()
    least, most = max(1, ceil(len(entries) / MOST_IN_A_GROUP)), min(len(entries) // 2, len(ascii_uppercase))
    if not least <= count <= most:
        about = {"entrants": len(entries), "least": least, "most": most, "size": MOST_IN_A_GROUP}
        message = (
            _("%(entrants)d entrants can make from %(least)d to %(most)d groups.")
            if least <= most
            else _("There can be up to 26 groups of 2 to %(size)d, and %(entrants)d entrants are ready.")
        )
        raise Refused(message % about, field="count")
    dealt = groups.snake(entries if seed is None else events.shuffled(entries, seed), count)
    kept = {entry.fixed_table for entry in entries}
    for letter, members in zip(ascii_uppercase, dealt, strict=False):
        group = _new_group(event, letter, by)
        Entry.objects.filter(pk__in=[entry.pk for entry in members]).update(competition=group.competition)
        _arrange(group, members, seed, kept)
    changes.record(Kind.EVENT_GROUPED, event, *event.groups.all(), event=event, by=by)


def _new_group(cup: Event, letter: str, by: Actor) -> Event:
    rules = cup.competition
    name = _("%(cup)s, Group %(letter)s") % {"cup": rules.name[: NAME_LENGTH - 20], "letter": letter}
    competition = Competition(season=rules.season, name=name, format=Format.LEAGUE, meetings=1)
    for field in SCORING_FIELDS:
        setattr(competition, field, getattr(rules, field))
    group = Event(competition=competition, group_of=cup, entrants=cup.entrants, day=cup.day)
    group.round_minutes = cup.round_minutes
    events.save_event(event=group, by=by)
    return group


def _arrange(group: Event, members: Sequence[Entry], seed: int | None, kept: set[int | None]) -> None:
    """The tables that the group uses are added to those `kept` from the other groups."""
    competition, fixtures = group.competition, []
    for number, matches in enumerate(groups.all_play_all(members), 1):
        new = competition.rounds.create(number=number, stage=Stage.GROUP, night=group.day, draw_seed=seed)
        ours = [Fixture(competition=competition, round=new, home=home, away=away) for home, away in matches]
        if group.in_one_room:
            give_tables(ours, kept=kept)
        fixtures += [rounds.as_arranged(fixture, group) for fixture in ours]
    Fixture.objects.bulk_create(fixtures)
    kept.update(fixture.table for fixture in fixtures)


@write()
def qualify(
    *, event: Event, sources: Sequence[Competition], places: int, by: Actor, chosen: Collection[int] = ()
) -> None:
    """Enter the top `places` of each table, seeded, in place of any earlier qualifiers from them.

    Where teams are level at the cut, `chosen` has the ids of those that go through.
    """
    _check_undrawn(event)
    qualifiers, levels = [], []
    for source in dict.fromkeys(sources):
        rows = _final_rows(source)
        through, level, left = groups.cut([(row["position"], pk) for pk, row in rows.items()], places)
        picked = [team for team in level if team in chosen]
        if len(picked) != left:
            levels.append(Level(source, {team: rows[team]["team"]["name"] for team in level}, left))
        qualifiers += [(place, rows[team], source) for place, team in enumerate(through + picked, 1)]
    if levels:
        raise LevelAtTheCut(levels)

    for earlier in event.competition.entries.filter(came_from__in=sources):
        entrants.remove_entrant(entry=earlier, by=by)
    qualifiers.sort(key=lambda q: (q[0], q[2].tier or 0, *_merit(q[1])))
    teams = Team.objects.in_bulk([row["team"]["id"] for _place, row, _source in qualifiers])
    entrants.add_entrants(event=event, teams=list(teams.values()), by=by)
    for seed, (place, row, source) in enumerate(qualifiers, 1):
        before = source.entries.get(team=row["team"]["id"])
        event.competition.entries.filter(team=before.team_id).update(
            seed=seed,
            came_from=source,
            came_in=place,
            club=before.club_id,
            fixed_table=before.fixed_table,
            is_checked_in=True,
        )
    names = ", ".join(map(str, sources))
    changes.record(Kind.EVENT_QUALIFIED, event, event=event, places=places, sources=names, by=by)


def _check_undrawn(event: Event) -> None:
    if not event.is_knockout:
        raise Refused(_("Only a knockout has groups and qualifiers."))
    if event.competition.fixtures.exists():
        raise Refused(_("The draw has been made. Undo it first."), code="drawn")


def _final_rows(source: Competition) -> dict[int, dict[str, Any]]:
    """By team. A division may be taken as it stands, but an event must have all its results."""
    if source.format == Format.KNOCKOUT:
        raise Refused(_("%(name)s has no table to qualify from.") % {"name": source}, field="sources")
    if source.tier is None and (missing := room.outstanding(source)):
        about = {"name": source, "tables": named(missing)}
        raise Refused(_("%(name)s is missing results from %(tables)s.") % about, code="results_missing")
    rows = work_out_table(source)
    return {row["team"]["id"]: row for row in rows if not row["withdrawn"] and (row["played"] or source.tier)}


def _merit(row: dict[str, Any]) -> tuple[float, float]:
    """Best first. By the match, as groups differ in size."""
    played = row["played"] or 1
    return -row["points"] / played, (row["against"] - row["for"]) / played
