"""Answers that need not be given twice: which name was meant, and which column holds what."""

import json
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from django.utils.translation import gettext as _

from league import sheets
from league.models import League, Upload
from league.services.imports.choices import Choices
from league.services.imports.steps import Contents, read
from league.sheets.headings import squashed


def with_earlier_names(choices: Choices, league: League) -> Choices:
    standing = league.uploads.filter(is_imported=True, is_undone=False)
    last = standing.values_list("choices", flat=True).first()
    return replace(choices, same_as=(last["same_as"] if last else {}) | choices.same_as)


def read_as_before(data: bytes, choices: Choices, league: League) -> Contents:
    """With the columns that were chosen for an earlier file with these headings. Raises SheetError."""
    first: Contents | sheets.SheetError
    try:
        first = read(data, choices)
    except sheets.SheetError as error:
        first = error
    if not choices.columns and not isinstance(first, sheets.SeasonBook):
        earlier = league.column_choices.filter(headings=_digest(choices.kind, first.headings)).first()
        if earlier and any(first.headings):
            return _with_a_word(read(data, replace(choices, columns=earlier.columns)))
        if earlier and isinstance(first, sheets.ColumnsNeeded):  # With no headings, it is only the guess.
            first.columns = {field: column for field, column in earlier.columns.items() if column is not None}
    if isinstance(first, sheets.SheetError):
        raise first
    return first


def _with_a_word(contents: Contents) -> Contents:
    said = sheets.SheetProblem(_("The columns were read as you chose for an earlier file like this one."))
    assert isinstance(contents, sheets.Reading)
    return replace(contents, warnings=(said, *contents.warnings))


def remember_columns(upload: Upload, choices: Choices, headings: Sequence[str]) -> None:
    if choices.columns and headings:
        digest = _digest(choices.kind, headings)
        upload.column_choices.create(league=upload.league, headings=digest, columns=choices.columns)


def _digest(kind: str, headings: Sequence[str]) -> str:
    return sha256(json.dumps([kind, *map(squashed, headings)]).encode()).hexdigest()
