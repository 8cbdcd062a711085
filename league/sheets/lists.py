"""Lists of teams and of players."""

import datetime as dt
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from statistics import mode

from games.translation import gettext as _
from games.translation import gettext_noop
from league.sheets import cells
from league.sheets.divisions import DIVISION_CAPTION, division_key
from league.sheets.finding import conclude, find_tables
from league.sheets.headings import PLAYERS, TEAMS, Vocabulary
from league.sheets.names import name_key
from league.sheets.nights import night_in, read_night
from league.sheets.problems import Place, Report, Unreadable, quoted
from league.sheets.records import (
    IN_BRACKETS,
    Record,
    name_divisions,
    records_of,
    sightings,
    unify,
    warn_of_near_misses,
)
from league.sheets.rows import Row
from league.sheets.tables import Columns, Corrections, Reading, Subject, Table
from league.sheets.team_headings import doubtful, heading_in, is_a_heading, take_out_nights, with_headings

TEAM_FIELDS = ("team", "division", "club", "capacity", "night")
PLAYER_FIELDS = ("name", "first_name", "last_name", "team", "email", "phone")
MAX_CAPACITY = 999
EMAIL = re.compile(r"[^@\s<>,;]{1,64}@[^@\s<>,;]{1,180}\.\w{2,24}")
PHONE = re.compile(r"\+?[\d ()./-]{7,24}")
NO_TEAM = re.compile(r"bye|free week|descans[ao]|total(?:e?s)?:?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class TeamRow:
    place: Place
    team: str
    division: str | None
    club: str | None
    capacity: int | None
    night: int | None = None  # its own, as a weekday
    division_night: int | None = None
    division_time: dt.time | None = None
    may_be_a_heading: bool = False

    @property
    def home_night(self) -> int | None:
        return self.division_night if self.night is None else self.night


def commonest_night(teams: Sequence[TeamRow]) -> int | None:
    """Which stands for their division's, if every one has a night."""
    nights = [team.night for team in teams]
    return None if None in nights else mode(nights)


@dataclass(frozen=True, slots=True)
class PlayerRow:
    place: Place
    name: str
    team: str | None
    email: str | None
    phone: str | None


def _from_header(
    vocabulary: Vocabulary, fields: Sequence[str], headings: Sequence[str], _rows: Sequence[Row]
) -> Columns:
    return {field: columns[0] for field in fields if (columns := vocabulary.columns(field, headings))}


def _teams_from_header(headings: Sequence[str], rows: Sequence[Row]) -> Columns:
    """Where each club has one team, the list may be of clubs alone."""
    found = _from_header(TEAMS, TEAM_FIELDS, headings, rows)
    if "team" in found or "club" not in found or len(found) < len(list(filter(None, headings))):
        return found
    clubs = [row.cell(found["club"]) for row in rows]
    return {"team": found["club"], **found} if len(set(clubs)) == len(clubs) else found


def _holding(test: Callable[[str], object], rows: Sequence[Row]) -> list[int]:
    width = min(max(len(row.cells) for row in rows), 30)
    columns = ([cell for row in rows if (cell := row.cell(column))] for column in range(width))
    return [c for c, values in enumerate(columns) if 2 * sum(map(bool, map(test, values))) > len(values)]


def _is_words(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not EMAIL.fullmatch(cell)


def _teams_from_cells(rows: Sequence[Row]) -> Columns:
    """With no header: the first column of names, then the others in the usual order."""
    if any(map(_heads_divisions, rows[:3])):
        return {"team": 0}
    rows = [row for row in rows if not heading_in(row)] or rows
    nights = [column for column in _holding(partial(night_in, plainly=True), rows) if column][:1]
    filled = [column for column in _holding(bool, rows) if column not in nights]
    words = [column for column in _holding(_is_words, rows) if column not in nights] or filled[:1]
    divisions = _holding(DIVISION_CAPTION.fullmatch, rows)[:1] if len(words) > 1 else []
    team = next((column for column in words if column not in divisions), 0)
    later = [column for column in filled if column > team and column not in divisions]
    found = dict(zip(TEAM_FIELDS[:4], [team, *divisions, *later], strict=False))
    return found | ({"night": nights[0]} if nights else {})


def _heads_divisions(row: Row) -> bool:
    return (
        len(row.filled) > 1
        and not night_in(row.filled[-1], plainly=True)
        and all(map(is_a_heading, row.filled))
    )


def _side_by_side(table: Table) -> list[Table]:
    """A table for each column, where divisions stand side by side."""
    top = next((index for index, row in enumerate(table.rows[:3]) if _heads_divisions(row)), None)
    if top is None:
        return [table]
    rows = table.rows[top:]
    return [
        table._replace(
            columns={"team": column},
            rows=[Row(row.number, [""] * column + [row.cell(column)]) for row in rows if row.cell(column)],
        )
        for column, caption in enumerate(rows[0].cells)
        if caption
    ]


def _players_from_cells(rows: Sequence[Row]) -> Columns:
    found = dict(zip(("name", "team"), _holding(_is_words, rows), strict=False))
    for field, pattern in (("email", EMAIL), ("phone", PHONE)):
        if holding := _holding(pattern.fullmatch, rows):
            found[field] = holding[0]
    return found


TEAM_LIST = Subject(
    when_empty=gettext_noop("The file has no teams under its header."),
    no_such_field=gettext_noop("A file of teams has nothing called %(field)s to read from a column."),
    another_sheet=gettext_noop("Left out, as it does not look like a sheet of teams."),
    example=gettext_noop("The header should be like: Team, Division, Pub, Capacity."),
    fields=TEAM_FIELDS,
    vocabulary=TEAMS,
    from_header=_teams_from_header,
    from_cells=_teams_from_cells,
    lacks=lambda columns: (
        None if "team" in columns else gettext_noop("Found no column for the team among %(headings)s.")
    ),
    own_sheet="teams|entries|entrants|equipos",
)
PLAYER_LIST = Subject(
    when_empty=gettext_noop("The file has no players under its header."),
    no_such_field=gettext_noop("A file of players has nothing called %(field)s to read from a column."),
    another_sheet=gettext_noop("Left out, as it does not look like a sheet of players."),
    example=gettext_noop("The header should be like: Name, Team, Email, Phone."),
    fields=PLAYER_FIELDS,
    vocabulary=PLAYERS,
    from_header=partial(_from_header, PLAYERS, PLAYER_FIELDS),
    from_cells=_players_from_cells,
    lacks=lambda columns: (
        None
        if columns.keys() & {"name", "last_name"}
        else gettext_noop("Found no column for the player's name among %(headings)s.")
    ),
    own_sheet="players|members|jugadores",
)


def read_teams(
    data: bytes | str, *, columns: Corrections | None = None, encoding: str | None = None
) -> Reading[TeamRow]:
    """Read teams, each once, or raise SheetError. A club's capacity is given to all its teams."""
    report = Report()
    tables = find_tables(data, TEAM_LIST, columns, encoding, report)
    records, in_doubt = _under_headings(list(chain.from_iterable(map(_side_by_side, tables))), report)
    nights = take_out_nights(records, report)
    unify(records, ["team"])
    unify(records, ["club"])
    name_divisions(records, ["team"], report)
    teams: dict[str, TeamRow] = {}
    for record in records:
        if (row := _team(record, report)) and (first := teams.setdefault(row.team, row)) is not row:
            _report_repeat(row, first, record, report)
    capacities = _capacities(records, report)
    rows = [
        replace(
            row,
            capacity=capacities.get(row.club or "", row.capacity),
            **nights.get(division_key(row.division or ""), {}),
            may_be_a_heading=row.place in in_doubt,
        )
        for row in teams.values()
    ]
    for row in rows:
        if row.may_be_a_heading:
            message = _("%(name)s was read as a team. If it heads a division, end it with a colon.")
            report.warn(row.place, message % {"name": quoted(row.team)})
    warn_of_near_misses(sightings(records, ["team"]), report)
    warn_of_near_misses(sightings(records, ["club"]), report)
    return conclude(rows, tables, TEAM_LIST, report)


def _under_headings(tables: Sequence[Table], report: Report) -> tuple[list[Record], set[Place]]:
    """The rows, each with the heading above it as its division; and where one more heading may be."""
    in_doubt = {table.place(row) for table in tables for row in doubtful(table.rows)}
    headed = [with_headings(table, report) for table in tables]
    headings = {heading for _, its in headed for heading in its}
    captions = {"division": lambda text: text in headings or DIVISION_CAPTION.fullmatch(text)}
    return records_of((table for table, _ in headed), captions, report), in_doubt


def _team(record: Record, report: Report) -> TeamRow | None:
    if NO_TEAM.fullmatch(record.values["team"]) or _is_note(record, "team"):
        record.leave_out(_("Left out %(row)s: it names no team."), report)
        return None
    team, division, club = (record.read(field, cells.name, report) for field in TEAM_FIELDS[:3])
    capacity = record.read("capacity", _capacity, report)
    night = record.read("night", read_night, report)
    if not record.values["team"]:
        report.refuse(record.place("team"), _("The team's name is missing."))
    weekday = night.weekday if night else None
    return TeamRow(record.place(), team, division or None, club or None, capacity, weekday) if team else None


def _is_note(record: Record, name_field: str) -> bool:
    filled = record.row.filled
    in_brackets = len(filled) > 1 and all(map(IN_BRACKETS.fullmatch, filled))
    return in_brackets or (len(filled) == 1 and not record.values[name_field])


def _capacity(cell: str) -> int | None:
    if cells.simplified(cell) in cells.NOTHING:
        return None
    capacity = cells.whole_number(cell)
    if capacity is None or not 1 <= capacity <= MAX_CAPACITY:
        raise Unreadable(
            _(
                "%(cell)s is not a capacity: the home matches that the pub can host in one night, "
                "from 1 to %(most)d."
            )
            % {"most": MAX_CAPACITY, "cell": quoted(cell)}
        )
    return capacity


def _report_repeat(row: TeamRow, first: TeamRow, record: Record, report: Report) -> None:
    if replace(row, place=first.place) == first:
        record.leave_out(_("Left out %(row)s: the team is listed already."), report)
    else:
        message = _("%(name)s is also in %(place)s, with other details.") % {
            "name": quoted(row.team),
            "place": first.place,
        }
        if row.division != first.division:
            message += " " + _("If they are two teams, give each its own name, as in Swan and Swan Ladies.")
        report.refuse(record.place("team"), message)


def _capacities(records: Sequence[Record], report: Report) -> dict[str, int]:
    given: dict[str, tuple[int, Place]] = {}
    for record in records:
        club, capacity = record.values["club"], cells.whole_number(record.values["capacity"])
        if club and capacity:
            first, place = given.setdefault(club, (capacity, record.place()))
            if capacity != first:
                message = _("%(name)s has a capacity of %(here)d here, but %(there)d in %(place)s.") % {
                    "name": quoted(club),
                    "here": capacity,
                    "there": first,
                    "place": place,
                }
                report.refuse(record.place("capacity"), message)
    return {club: capacity for club, (capacity, _) in given.items()}


def read_players(
    data: bytes | str, *, columns: Corrections | None = None, encoding: str | None = None
) -> Reading[PlayerRow]:
    """Read players, or raise SheetError. Two may share a name, so a repeat is only a warning."""
    report = Report()
    tables = find_tables(data, PLAYER_LIST, columns, encoding, report)
    records = records_of(tables, {}, report)
    unify(records, ["team"])
    rows = [row for record in records if (row := _player(record, report))]
    seen: dict[tuple[str, str | None], PlayerRow] = {}
    for row in rows:
        if (first := seen.setdefault((name_key(row.name), row.team), row)) is not row:
            message = _("%(name)s is also in %(place)s. Both were read.")
            report.warn(row.place, message % {"name": quoted(row.name), "place": first.place})
    warn_of_near_misses(sightings(records, ["team"]), report)
    return conclude(rows, tables, PLAYER_LIST, report)


def _player(record: Record, report: Report) -> PlayerRow | None:
    values = record.values
    if values["last_name"] and not values["name"].endswith(values["last_name"]):
        values["name"] = f"{values['first_name'] or values['name']} {values['last_name']}"
    values["name"] = values["name"] or values["first_name"]
    if _is_note(record, "name"):
        record.leave_out(_("Left out %(row)s: it names no player."), report)
        return None
    name, team = record.read("name", cells.name, report), record.read("team", cells.name, report)
    email, phone = record.read("email", _email, report), record.read("phone", _phone, report)
    if name == "":
        report.refuse(record.place("name"), _("The player's name is missing."))
    return PlayerRow(record.place(), name, team or None, email, phone) if name else None


def _email(cell: str) -> str | None:
    if cells.simplified(cell) in cells.NOTHING:
        return None
    if not EMAIL.fullmatch(address := cell.removeprefix("mailto:")):
        raise Unreadable(_("%(cell)s is not an email address.") % {"cell": quoted(cell)})
    return address


def _phone(cell: str) -> str | None:
    if cells.simplified(cell) in cells.NOTHING:
        return None
    if re.fullmatch(r"[\d.,]+E\+\d+", cell, re.IGNORECASE):
        raise Unreadable(
            _("A spreadsheet cut this phone number down to %(cell)s. Type it in as text.")
            % {"cell": quoted(cell)}
        )
    if len(cell) > 40 or not re.search(r"\d", cell):
        raise Unreadable(_("%(cell)s is not a phone number.") % {"cell": quoted(cell)})
    return " ".join(cell.split())
