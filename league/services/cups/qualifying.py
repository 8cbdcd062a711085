"""Taking the top of any tables into a cup, or another band of them."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from league.competition import groups
from league.errors import Refused
from league.models import Competition, Entry, Event, Team
from league.models.changes import Kind
from league.models.competitions import Format
from league.queries.cups import room
from league.queries.cups.events import named
from league.queries.cups.slips import is_begun, with_slips
from league.queries.tables import work_out_table
from league.services import changes
from league.services.cups import entrants, events, knockouts, replacing
from league.services.transaction import Actor, check_open, write


class Level(NamedTuple):
    """Teams that cannot be separated, with only so many places between them."""

    source: Competition
    teams: dict[int, str]
    places: int
    is_settled: bool

    def __str__(self) -> str:
        about = {"source": self.source, "teams": ", ".join(self.teams.values()), "places": self.places}
        return _("%(source)s: %(teams)s are level. Choose %(places)d to go through.") % about

    @property
    def question(self) -> str:
        return _("%(source)s: choose %(places)d") % {"source": self.source, "places": self.places}


class LevelAtTheCut(Refused):
    """Its `levels` include those that were settled, so that a form can keep their answers."""

    def __init__(self, levels: Sequence[Level]) -> None:
        message = " ".join(str(level) for level in levels if not level.is_settled)
        super().__init__(message, field="chosen", code="level_at_the_cut")
        self.levels = levels


class Qualifier(NamedTuple):
    place: int
    source: Competition
    row: dict[str, Any]

    @property
    def team(self) -> int:
        return int(self.row["team"]["id"])

    @property
    def merit(self) -> tuple[float, ...]:
        """Best first. By the match, as groups differ in size."""
        row, played = self.row, self.row["played"] or 1
        return (
            self.place,
            self.source.tier or 0,
            -row["points"] / played,
            (row["against"] - row["for"]) / played,
        )


@write()
def qualify(
    *,
    event: Event,
    sources: Sequence[Competition],
    places: int,
    by: Actor,
    first: int = 1,
    chosen: Collection[int] = (),
    again: bool = False,
) -> None:
    """Enter so many `places` of each table, from the `first`, seeded. Any who no longer qualify go.

    Where teams are level at a cut, `chosen` has the ids of those that go through. With `again`, a draw is
    undone; or, once ties have been played, each newcomer replaces a side that no longer qualifies.
    """
    check_open(event.competition.season)
    fixtures = event.competition.fixtures
    is_under_way = again and any(map(is_begun, with_slips(fixtures.for_listing())))
    if again and event.is_knockout and not is_under_way:
        knockouts.undo_draw(event=event, number=1, by=by)
    if not (is_under_way and event.is_knockout):
        events.check_undrawn(event)
    last = first + places - 1
    qualifiers = _find(event, list(dict.fromkeys(sources)), first, last, chosen)
    held = _places_held(event, qualifiers)
    earlier = event.competition.entries.filter(came_from__in=sources).order_by("came_from", "seed")
    going = [entry for entry in earlier if entry not in held.values()]
    coming = sorted((each for each in qualifiers if each.team not in held), key=lambda each: each.source.pk)
    (_exchange if is_under_way else _enter)(event, going, coming, by)
    for seed, each in enumerate(qualifiers, 1):
        before, entry = each.source.entries.get(team=each.team), held.get(each.team)
        team = entry.team_id if entry else each.team
        fields = {"came_from": each.source, "came_in": each.place} | ({} if is_under_way else {"seed": seed})
        if not (entry and entry.came_from_id):
            fields |= {"club": before.club_id, "fixed_table": before.fixed_table, "is_checked_in": True}
        stands_in_for = None if team == each.team else before
        event.competition.entries.filter(team=team).update(stands_in_for=stands_in_for, **fields)
    kind, band = (
        (Kind.EVENT_QUALIFIED, {"places": places})
        if first == 1
        else (Kind.BAND_QUALIFIED, {"first": first, "last": last})
    )
    changes.record(kind, event, event=event, sources=", ".join(map(str, sources)), by=by, **band)


def _find(
    event: Event, sources: Sequence[Competition], first: int, last: int, chosen: Collection[int]
) -> list[Qualifier]:
    qualifiers, levels = [], []
    for source in sources:
        rows, through = _final_rows(source), []
        in_other_bands = Entry.objects.filter(came_from=source).exclude(competition=event.pk)
        elsewhere = set(in_other_bands.exclude(came_in__range=(first, last)).values_list("team", flat=True))
        for level, places in groups.band([(row["position"], pk) for pk, row in rows.items()], first, last):
            free = [team for team in level if team not in elsewhere]
            teams = free if len(free) >= places else level
            if len(teams) > places:
                picked = [team for team in teams if team in chosen]
                levels.append(
                    Level(source, {t: rows[t]["team"]["name"] for t in teams}, places, len(picked) == places)
                )
                teams = picked
            through += teams
        qualifiers += [Qualifier(place, source, rows[team]) for place, team in enumerate(through, first)]
    if not all(level.is_settled for level in levels):
        raise LevelAtTheCut(levels)
    if not qualifiers:
        raise Refused(_("Nobody is in those places."), field="first")
    return sorted(qualifiers, key=lambda each: each.merit)


def _places_held(event: Event, qualifiers: Sequence[Qualifier]) -> dict[int, Entry]:
    """By a qualifier's team: its entry, or that of whoever stands in for it. These are left as they are."""
    teams, held = {each.team for each in qualifiers}, {}
    for entry in event.competition.entries.select_related("stands_in_for"):
        if entry.team_id in teams:
            held[entry.team_id] = entry
        elif entry.stands_in_for and entry.stands_in_for.team_id in teams:
            held.setdefault(entry.stands_in_for.team_id, entry)
    return held


def _enter(event: Event, going: Sequence[Entry], coming: Sequence[Qualifier], by: Actor) -> None:
    for entry in going:
        entrants.remove_entrant(entry=entry, by=by)
    entrants.enter(event, list(Team.objects.filter(pk__in=[each.team for each in coming])), by)


def _exchange(event: Event, going: Sequence[Entry], coming: Sequence[Qualifier], by: Actor) -> None:
    if len(coming) != len(going):
        raise Refused(_("Ties have been played, so the number of qualifiers cannot change."), field="places")
    for entry, each in zip(going, coming, strict=True):
        replacing.replace_entrant(entry=entry, team=Team.objects.get(pk=each.team), by=by)


def _final_rows(source: Competition) -> dict[int, dict[str, Any]]:
    """By team. A division may be taken as it stands, but an event must have all its results."""
    if source.format == Format.KNOCKOUT:
        raise Refused(_("%(name)s has no table to qualify from.") % {"name": source}, field="sources")
    if source.tier is None and (missing := room.outstanding(source)):
        about = {"name": source, "tables": named(missing)}
        raise Refused(_("%(name)s is missing results from %(tables)s.") % about, code="results_missing")
    rows = work_out_table(source)
    return {row["team"]["id"]: row for row in rows if not row["withdrawn"] and (row["played"] or source.tier)}
