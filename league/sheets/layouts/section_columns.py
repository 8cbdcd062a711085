"""A column for each section of a card, or two."""

from collections.abc import Iterator
from itertools import groupby

from league.sheets.columns import SECTION_FIELDS
from league.sheets.columns.contents import Sample
from league.sheets.columns.sections import by_section, named_scores, section_columns
from league.sheets.records import Record
from league.sheets.sides import SCORES
from league.sheets.tables import Columns, Corrections, Table

ROWS_SAMPLED = 40


def as_corrected(table: Table, chosen: Corrections) -> Table:
    """Whoever leaves out the first section, or makes one the match's score, wants none."""
    if SECTION_FIELDS[0] in table.columns and any(chosen.get(field) is not None for field in SCORES):
        guessed = section_columns(table.header.cells, Sample(table.rows[:ROWS_SAMPLED]), ())
        taken = {column for its in guessed.values() for column in its.values()}
        is_wanted = chosen.get(SECTION_FIELDS[0]) is not None or taken.isdisjoint(map(chosen.get, SCORES))
    else:
        is_wanted = SECTION_FIELDS[0] in table.columns
    others = {field: column for field, column in table.columns.items() if field not in SECTION_FIELDS}
    return table if is_wanted else table._replace(columns=others)


def with_section_columns(records: list[Record]) -> list[Record]:
    found: list[Record] = []
    for _, group in groupby(records, key=lambda record: id(record.table)):
        rows = list(group)
        table = rows[0].table
        if columns := [table.columns[field] for field in SECTION_FIELDS if field in table.columns]:
            headed = by_section(table.header.cells, columns)
            rows = [row._replace(sections=list(_sections(row, columns, headed))) for row in rows]
        found += rows
    return found


def _sections(match: Record, columns: list[int], headed: dict[str, Columns]) -> Iterator[Record]:
    """A cell may name its own section, as in "Darts: 5-2"."""
    named = {column: scores for column in columns if (scores := named_scores(match.row.cell(column)))}
    for column, scores in named.items():
        for name, score in scores:
            section = match.part({"score": column}, section=name)
            section.values["score"] = score
            yield section
    for name, its in headed.items():
        if named.keys().isdisjoint(its.values()) and any(map(match.row.cell, its.values())):
            yield match.part(its, section=name)
