"""A workbook's cups, where they are here already. A file may add to a draw, but never makes another."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from league.models import Competition, Event, Fixture, Round, Team
from league.models.competitions import Format
from league.queries.cups.events import rivals_of
from league.services.imports.cells import BadLine, Cells
from league.services.imports.directory import Directory
from league.services.imports.matches import plan_matches
from league.services.imports.meetings import Meeting, find_fixtures, in_order, week_of
from league.sheets import Place

Row = tuple[Cells, Meeting]
ROUND_SHAPE = ("stage", "size")
LEGS = ("has_two_legs", "best_of")


class Draws:
    def __init__(self, directory: Directory) -> None:
        self._directory, self._plan = directory, directory.plan
        events = Event.objects.filter(competition__season=self._plan.season.pk or 0)
        self._events: dict[int | None, Event] = {event.pk: event for event in events}
        self.are_at_odds = False
        self._cups: dict[int, Competition] = {}  # by the `id()` of a new group
        self._knockouts = set(events.filter(competition__format=Format.KNOCKOUT).values_list("pk", flat=True))
        drawn = Fixture.objects.filter(competition__in=list(self._events)).order_by()
        self._drawn_rounds = dict(drawn.values_list("round", "competition").distinct())
        self._drawn = set(self._drawn_rounds.values())
        self._planned: dict[int, int] = defaultdict(int)  # by knockout, how many rounds it has here
        for cup in Round.objects.filter(competition__in=self._knockouts).values_list(
            "competition", flat=True
        ):
            self._planned[cup] += 1
        self._listed: dict[Competition, list[Place]] = defaultdict(list)  # and those in the file

    def check_event(self, cells: Cells, event: Event, values: Mapping[str, Any]) -> None:
        if event.pk in self._drawn and _differ(event, values, Event.SHAPE):
            raise self._refuse(cells.line.place(), event.competition)

    def note_group(self, group: Competition, cup: Competition) -> None:
        if cup.pk in self._events:
            self._cups[id(group)] = cup

    def round_values(
        self, cells: Cells, competition: Competition, week: Round, values: dict[str, Any]
    ) -> dict[str, Any]:
        """Those that the round may take."""
        is_drawn = bool(week.pk) and week.pk in self._drawn_rounds
        if competition.pk in self._planned:
            self._listed[competition].append(cells.line.place())
            if _differ(week, values, (*ROUND_SHAPE, *LEGS * is_drawn)):
                raise self._refuse(cells.line.place(), competition)
        return {name: value for name, value in values.items() if not (is_drawn and name == "draw_seed")}

    def check_rounds(self) -> None:
        """Once all are read."""
        for cup, places in self._listed.items():
            if len(places) != self._planned[cup.pk]:
                self._refuse(places[0], cup)

    def check_newcomer(self, cells: Cells, competition: Competition, team: Team) -> None:
        """One who has been replaced since, or put into a group, would be in twice or outside the draw."""
        cup = competition if competition.pk in self._events else self._cups.get(id(competition))
        if cup is None or self._directory.find_entry(competition, team):
            return
        is_closed = competition.pk in self._knockouts and competition.pk in self._drawn
        rivals = rivals_of(self._events[cup.pk])
        is_in = (
            team.pk
            and not cells["came_from"]
            and (rivals.filter(team=team).exists() or rivals.filter(team__members__member_of=team).exists())
        )
        if is_closed or is_in:
            raise self._refuse(cells.line.place(), cup)

    def find_fixtures(self, rows: Sequence[Row]) -> None:
        """A knockout's match is known by its place in the draw, as its sides depend on the results."""
        by_event, others = defaultdict(list), []
        for cells, meeting in rows:
            if meeting.competition.pk in self._drawn:
                by_event[meeting.competition.pk].append((cells, meeting))
            if meeting.competition.pk not in self._knockouts:
                others.append(meeting)
        find_fixtures(others, self._directory)
        for pk, its in by_event.items():
            here = list(in_order(Fixture.objects.filter(competition=pk)))
            misfits = _place_ties(its, here) if pk in self._knockouts else _paired_otherwise(its, here)
            for meeting in misfits[:1]:
                self._refuse(meeting.place, meeting.competition)

    def plan_matches(self, meetings: Sequence[Meeting]) -> None:
        """A tie whose sides are not those here is the bracket's to fill, unless the file has its result."""
        apart = dict.fromkeys(m for m in meetings if m.competition.pk in self._knockouts and _sides_differ(m))
        plan_matches([meeting for meeting in meetings if meeting not in apart], self._directory)
        kept = {each.fixture for each in self._plan.preview.conflicts if not each.overwritten}
        played = [meeting for meeting in apart if meeting.card]
        at_odds = {m.competition.pk for m in meetings if m.fixture and m.fixture.pk in kept}
        at_odds |= {m.competition.pk for m in played if m.fixture and m.fixture.home_id and m.fixture.away_id}
        for meeting in played:
            assert meeting.fixture
            if meeting.competition.pk in at_odds:
                message = _("Its result was left out, as other sides are through to that tie here, or none.")
                self._plan.preview.doubt(meeting.place, message)
            else:
                sides = {"home": meeting.home, "away": meeting.away, "state": meeting.state}
                self._plan.change(meeting.fixture, sides, meeting)
                plan_matches([meeting], self._directory)

    def _refuse(self, place: Place, cup: Competition) -> BadLine:
        message = _(
            "%(cup)s has other entrants, rounds or another draw here than in this workbook. "
            "Download the season again, or import this one under a new season's name."
        )
        self.are_at_odds = True
        self._plan.preview.refuse_once(place, message % {"cup": cup})
        return BadLine()


def _differ(row: Event | Round, values: Mapping[str, Any], names: Iterable[str]) -> bool:
    return any(getattr(row, name) != values[name] for name in names if name in values)


def _sides_differ(meeting: Meeting) -> bool:
    fixture = meeting.fixture
    ours = [side and (side.pk or 0) for side in (meeting.home, meeting.away)]
    return fixture is not None and fixture.pk is not None and ours != [fixture.home_id, fixture.away_id]


def _place_ties(rows: Sequence[Row], here: Sequence[Fixture]) -> list[Meeting]:
    """Gives each its fixture. Returns those that have none, and whose round or number is taken."""
    places = {_place_of(fixture): fixture for fixture in here}
    rounds, ties = set(map(week_of, here)), {str(fixture.tie) for fixture in here}
    found: dict[str, int] = {}  # by a row's number, its fixture
    misfits = []
    for cells, meeting in sorted(rows, key=lambda row: row[1].round or 0):
        leg = meeting.details.get("number_in_series") or (2 if cells["first_leg"] else 1)
        sources = _sources(
            (found.get(cells[feed], 0) if cells[feed] else None, (side.pk or 0) if side else None)
            for feed, side in (("home_from", meeting.home), ("away_from", meeting.away))
            if leg == 1
        )
        if fixture := places.pop((meeting.round, cells["tie"], leg, sources), None):
            fixture.competition, meeting.fixture = meeting.competition, fixture
            found[cells["number"]] = fixture.pk
        elif meeting.round in rounds or cells["tie"] in ties:
            misfits.append(meeting)
    return misfits


def _place_of(fixture: Fixture) -> tuple[object, ...]:
    sides = (fixture.home_from_id, fixture.home_id), (fixture.away_from_id, fixture.away_id)
    return week_of(fixture), str(fixture.tie or ""), fixture.leg, _sources(sides if fixture.leg == 1 else ())


def _sources(sides: Iterable[tuple[int | None, int | None]]) -> frozenset[tuple[str, int | None]]:
    """Each side is an earlier tie or else an entry. In either order, as a tie can be turned round."""
    return frozenset(("entry", entry) if tie is None else ("tie", tie) for tie, entry in sides)


def _paired_otherwise(rows: Sequence[Row], here: Sequence[Fixture]) -> list[Meeting]:
    """Those that would give somebody a second match in a round."""
    playing = {
        (week_of(f), side): f.pk
        for f in here
        for side in (f.home_id, f.away_id, f.home_partner_id, f.away_partner_id)
        if side and f.round
    }
    misfits = []
    for _cells, meeting in rows:
        sides = meeting.home, meeting.away, meeting.details["home_partner"], meeting.details["away_partner"]
        theirs = {playing.get((meeting.round, side.pk)) for side in sides if side}
        if theirs - {None, meeting.fixture.pk if meeting.fixture else None}:
            misfits.append(meeting)
    return misfits
