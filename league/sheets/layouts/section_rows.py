"""A row for each section of a card. The rows of one match become one record, with its sections."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from games.translation import ngettext
from games.words import with_thousands
from league.competition.cards import MAX_SECTIONS
from league.sheets.columns import SECTION_FIELDS
from league.sheets.columns.contents import Sample, is_day, is_kind, is_name
from league.sheets.divisions import DIVISION_CAPTION
from league.sheets.headings import MATCHES
from league.sheets.layouts.game_rows import OF_A_MATCH, match_key
from league.sheets.problems import Place, Report
from league.sheets.records import Record, Values, unify
from league.sheets.section_names import are_kinds_of_game, is_pub_game, section_key, split_number
from league.sheets.sides import SCORES, SIDES
from league.sheets.tables import Corrections, Table

WHOLE_MATCH = re.compile(r"(?:grand |match )?totals?:?|overall|match|aggregate", re.IGNORECASE)
ROWS_SAMPLED = 40
# A column under one of these is a section's only if nothing more telling is.
GIVES_WAY = ("division", "kind")


def with_section_column(table: Table, chosen: Corrections) -> Table:
    """ "Section" also heads a column of divisions. It is the rows that tell the two apart."""
    columns, headings = table.columns, table.header.cells
    if "section" in chosen or SECTION_FIELDS[0] in columns:
        return table
    taken = {column for field, column in columns.items() if field not in GIVES_WAY or field in chosen}
    sample = Sample(table.rows[:ROWS_SAMPLED])
    unread = (c for c in range(min(len(table.headings), 30)) if c != columns.get("division"))
    games = sample.having(lambda cell: is_pub_game(split_number(cell)[0]), unread)
    for column in dict.fromkeys(MATCHES.columns("section", headings) + games):
        if column not in taken and sample.holds(column, is_name) and _holds_sections(table, column):
            others = {field: c for field, c in columns.items() if c != column}
            if "division" not in (*others, *chosen) and others.get("kind") in MATCHES.columns(
                "division", headings
            ):
                others["division"] = others.pop("kind")
            return table._replace(columns=others | {"section": column})
    return table


def _holds_sections(table: Table, column: int) -> bool:
    """Whether its few names come round again for the same match."""
    written = {split_number(row.cell(column))[0] for row in table.rows}
    names = {section_key(name) for name in written if name and not WHOLE_MATCH.fullmatch(name)}
    if len(names) > MAX_SECTIONS or any(
        is_kind(n) or DIVISION_CAPTION.fullmatch(n) or is_day(n) for n in written
    ):
        return False
    if all(map(is_pub_game, names)) and column != table.columns.get("division"):
        return bool(names)
    is_of_games = not table.columns.keys().isdisjoint(("game", "home_player"))
    if is_of_games and column != table.columns.get("division") and not are_kinds_of_game(names):
        return False  # Each game may be of a different kind, on a card that is one match.
    sides = [table.columns.get(field) for field in (*SIDES, "match")]
    nights = [table.columns.get(field) for field in ("date", "round")]
    matches: dict[tuple[str, ...], set[str]] = defaultdict(set)
    key: tuple[str, ...] = ()
    for row in (row for row in table.rows if row.cell(column)):
        own = tuple(map(row.cell, sides + nights))
        is_continued = not any(own[:3]) or (own[:3] == key[:3] and not any(own[3:]))
        key = key if is_continued else own
        matches[key].add(section_key(split_number(row.cell(column))[0]))
    several = sum(len(its) > 1 for its in matches.values())
    return several > 0 if all(map(is_pub_game, names)) else 3 * several > len(matches)


def name_sections(records: Sequence[Record]) -> None:
    """One spelling for each. A lone title such as "Dominoes" names the league's game, and no section."""
    labelled = [record for record in records if "section" in record.values]
    titled = [record for record in labelled if "section" not in record.table.columns]
    if len({section_key(record.values["section"]) for record in titled}) == 1:
        for record in titled:
            del record.values["section"]
    for record in (record for record in labelled if "section" in record.values):
        name, number = split_number(record.values["section"])
        record.values.update(section=name, game=record.values["game"] or number)
        if WHOLE_MATCH.fullmatch(name):
            record.values.update(section="", game="Total")
    unify([record for record in labelled if "section" in record.values], ["section"], section_key)


def from_section_rows(records: list[Record], report: Report) -> list[Record]:
    if not any(map(_is_a_section, records)):
        return records
    _fill_down(records)
    groups = _grouped(records)
    if cards := [group for group in groups if len(group) > 1]:
        message = ngettext(
            "Read as a row for each section: %(rows)s rows make %(count)s match.",
            "Read as a row for each section: %(rows)s rows make %(count)s matches.",
            len(cards),
        ) % {"rows": with_thousands(sum(map(len, cards))), "count": with_thousands(len(cards))}
        report.warn(Place(cards[0][0].table.sheet), message)
    return list(map(_match, groups))


def _is_a_section(record: Record) -> bool:
    return bool(record.values.get("section")) and not record.games and not record.sections


def _fill_down(records: Sequence[Record]) -> None:
    """The teams and the date may be written only beside their first section."""
    for above, record in pairwise(records):
        values = record.values
        sides = [values[side] for side in SIDES]
        is_same = (
            sides == [above.values[side] for side in SIDES] and values["section"] != above.values["section"]
        )
        if (is_same or not any(sides)) and "section" in values:
            values.update({field: values[field] or above.values[field] for field in (*OF_A_MATCH, "kind")})


def _grouped(records: Sequence[Record]) -> list[list[Record]]:
    """The same sides' first row of each section is one match, and their second another. So for totals."""
    groups: list[list[Record]] = []
    meetings: dict[tuple[object, ...], list[Record]] = {}
    seen: dict[tuple[object, ...], int] = defaultdict(int)
    in_sections = {match_key(record) for record in records if _is_a_section(record)}
    for record in records:
        key, group = match_key(record), list[Record]()
        if key in in_sections and not record.games:
            seen[key, record.values["section"]] += 1
            group = meetings.setdefault((key, seen[key, record.values["section"]]), group)
        if not group:
            groups.append(group)
        group.append(record)
    return groups


def _match(group: list[Record]) -> Record:
    sections = list(filter(_is_a_section, group))
    if not sections:
        return group[0]
    if total := next((record for record in group if not record.values["section"]), None):
        total.values["time"] = total.values["time"] or sections[0].values["time"]
        return total._replace(sections=sections)
    own = {
        field: cell for field, cell in group[0].values.items() if field not in (*SCORES, "status", "winner")
    }
    return group[0]._replace(values=Values(own), sections=sections)
