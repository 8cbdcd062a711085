"""Telling the headings in a list of teams, such as "Ladies (Thursday 8pm)", from the teams."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from games.translation import gettext as _
from league.sheets.divisions import DIVISION_CAPTION, division_key
from league.sheets.headings import PUB_GAME
from league.sheets.nights import A_TIME, WEEKDAYS, Night, night_in
from league.sheets.problems import Report
from league.sheets.records import Record
from league.sheets.rows import Row
from league.sheets.tables import Table

# Who a division is for. Nobody is promoted from one of these to another.
WHO = (
    r"(?:ladies|wom[ae]n|men|gents|gentlemen|mixed|vet(?:eran)?s|seniors?|juniors?|youth|over[ -]?\d\d"
    r"|damas|caballeros|femenin[oa]|masculin[oa]|mixt[oa])(?:['’]?s|['’])?"
)
WORD = rf"(?:{WHO}|open|premier(?:ship)?|championship|(?:{'|'.join(WEEKDAYS)})s?(?: night)?)"
PART = r"(?:div(?:isi[oó]n)?\.?|league|section)"
NAMES_A_DIVISION = re.compile(
    rf"(?:{WORD}[ :-]+){{0,2}}(?:{WORD}(?: {PART}| teams)?|{DIVISION_CAPTION.pattern})(?:[ :-]+{WHO})?",
    re.IGNORECASE,
)
FOR_WHOM = re.compile(rf"\b{WHO}(?!\w)", re.IGNORECASE)
SOUNDS_LIKE_ONE = re.compile(rf"\b{PART}(?!\w)|^[\W\d]*{WHO}(?: (?:[A-H1-9]|{PUB_GAME}))?\W*$", re.IGNORECASE)
AFTER_A_NAME = re.compile(rf"[ ,:-]*(?:[(\[]|\b{A_TIME}).*", re.IGNORECASE)
BEFORE_A_NIGHT = re.compile(r" ?[(\[]|[,:] ?| [-–—] ")
AROUND_A_HEADING = " :»#[]"
LONGEST = 150


def without_its_night(text: str) -> tuple[str, Night | None]:
    """As in "Swan (Tuesday)", "Ladies - Thursdays at 8pm" and "Ladies Thursday"."""
    if len(text) > LONGEST:
        return text, None
    if (day := text.partition(" ")[0]).lower() in WEEKDAYS and (night := night_in(text)) and night.time:
        return day, night
    for mark in re.finditer(f"{BEFORE_A_NIGHT.pattern}| ", text):
        name, rest = text[: mark.start()], text[mark.end() :].strip(" )]:")
        is_marked = mark[0] != " " and rest.lower() != "sun"  # which is likelier to be a pub
        night = night_in(rest, plainly=True) if name and (is_marked or _is_known(name)) else None
        if night:
            return name.rstrip(": "), night
    return text, None


def _is_known(name: str) -> bool:
    return bool(NAMES_A_DIVISION.fullmatch(name))


def is_a_heading(text: str) -> bool:
    """By its words alone."""
    return len(text) <= LONGEST and _is_known(without_its_night(text)[0])


def heading_in(row: Row) -> str | None:
    """It plainly names a division, or ends with a colon. A comma before its time may have split it."""
    filled = row.filled
    is_split = 1 < len(filled) <= 3 and "(" in filled[0] and ")" not in filled[0]
    if (len(filled) != 1 and not is_split) or len(text := ", ".join(filled)) > LONGEST:
        return None
    name = text.strip(AROUND_A_HEADING)
    is_marked = (text.endswith(":") or ": (" in text) and not re.fullmatch("(?i)totals?", name)
    return name if name and (is_marked or is_a_heading(name)) else None


def with_headings(table: Table, report: Report) -> tuple[Table, set[str]]:
    """The table with each heading in one cell, and those headings. One must have a team under it."""
    titles = (heading_in(row) for row in table.titles)
    found = {text for text in titles if text and is_a_heading(text)}
    rows = []
    for row, below in pairwise([*table.rows, None]):
        assert row
        if not (heading := heading_in(row)):
            rows.append(row)
        elif DIVISION_CAPTION.fullmatch(heading) or (below and not heading_in(below)):
            found.add(heading)
            rows.append(row._replace(cells=[heading]))
        else:
            report.leave_out(
                table.place(row),
                row.cells,
                _("Left out %(row)s: it looks like a heading, with no teams under it."),
            )
    return table._replace(rows=rows), found


def doubtful(rows: Sequence[Row]) -> Iterator[Row]:
    """Those that will be read as teams, but sound like a heading or are set apart as one would be."""
    headings = {row.number for row in rows if heading_in(row)}
    gaps = {row.number for above, row in pairwise(rows) if row.number > above.number + 1}
    alone = {row.number: row for row in rows if len(row.filled) == 1 and row.number not in headings}
    loud = {number for number, row in alone.items() if re.fullmatch(r"[A-Z ]{5,}", row.filled[0])}
    # Each way of standing out counts only while it is rare.
    apart = {number for rare in (gaps, loud) if 3 * len(rare) <= len(rows) for number in rare & alone.keys()}
    if apart & gaps:
        apart.add(rows[0].number)
    if 3 * len(alone) <= len(rows) and rows and rows[0].number in alone:
        apart |= alone.keys()
    nights = {
        number: night for number, row in alone.items() if (night := without_its_night(row.filled[0])[1])
    }
    if nights and 3 * len(nights) <= len(rows):  # as "North (Monday)" is, at the top or with a time
        apart |= {number for number, night in nights.items() if night.time or rows[0].number in nights}
    apart -= {row.number for above, row in pairwise(rows) if above.number in headings}
    apart -= {row.number for row in rows[-2:]}  # which have no division under them
    for number, row in alone.items():
        if number in apart or _sounds_like_one(row.filled[0][:LONGEST]):
            yield row


def _sounds_like_one(text: str) -> bool:
    """Even with a night or a time that could not be read, as in "Ladies (Thrusday)"."""
    name = AFTER_A_NAME.sub("", text)
    return bool(SOUNDS_LIKE_ONE.search(text) or SOUNDS_LIKE_ONE.search(name)) or _is_known(name)


def take_out_nights(records: Sequence[Record], report: Report) -> dict[str, dict[str, Any]]:
    """Take any night out of each name. Returns what is said of each division, by its key."""
    said: dict[str, dict[str, Any]] = {}
    own_times: dict[str, list[tuple[Record, dt.time | None]]] = defaultdict(list)
    names = Counter(without_its_night(record.values["team"])[0] for record in records)
    for record in records:
        values = record.values
        name, own = without_its_night(values["team"])
        if own and len(record.row.filled) == 1 and names[name] == 1:
            values["team"], values["night"] = name, values["team"][len(name) :].strip(" ()[],:-–—")
        values["division"], night = without_its_night(values["division"])
        night = night or _night_named(values["division"])
        known = said.setdefault(key := division_key(values["division"]), {})
        own_times[key].append((record, own.time if (own := night_in(values["night"])) else None))
        for field, value in zip(("division_night", "division_time"), night or (), strict=False):
            if value is not None and known.setdefault(field, value) != value:
                report.refuse(
                    record.place(), _("A division has one night and one time, and this is a second.")
                )
    for key, teams in own_times.items():
        _take_times(teams, said[key], report)
    return said


def _take_times(
    teams: Sequence[tuple[Record, dt.time | None]], known: dict[str, Any], report: Report
) -> None:
    """A time that every team has is their division's. One team's must not become everybody's."""
    if len(times := {time for _, time in teams}) == 1:
        known.setdefault("division_time", times.pop())
    for record, time in teams:
        if time not in (None, known.get("division_time")):
            message = _(
                "A team has no starting time of its own, so this one was left out. Give a division's "
                "in its heading, as in “Ladies (Thursday 8pm)”."
            )
            report.warn(record.place(), message, topic="own time")


def _night_named(division: str) -> Night | None:
    """As in "Monday League"."""
    word = division.partition(" ")[0]
    return night_in(word, plainly=True) if "day" in word.lower() else None
