"""Each language's catalogue, and the files that are made from it."""

import re
from copy import deepcopy
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation import to_locale

from league.languages import CLUB, ENGLISH, NAMES
from translations.extracting import ROOT
from translations.faults import forms

FOLDER = ROOT / "league" / "locale"
# By language, what a league that plays in clubs says instead. Both words must have the same gender.
FOR_CLUBS = {
    "en": {"pub": "club", "pubs": "clubs"},
    "es": {"bar": "club", "bares": "clubes"},
}
NAMES_BOTH = "word for a venue"  # the context of messages that no dialect changes
UNDATED = datetime(2026, 1, 1, tzinfo=UTC)  # so that the files change only when their words do


def path_of(code: str, suffix: str) -> Path:
    return FOLDER / to_locale(code) / "LC_MESSAGES" / f"django.{suffix}"


def catalogue_of(language: str, marked: Catalog) -> Catalog:
    """The marked messages, with what the language's file has for them. English translates into itself."""
    known = Catalog(language, header_comment=f"# Matador: {NAMES[language]}", creation_date=UNDATED)
    known.revision_date = UNDATED
    if (file := path_of(language, "po")).exists():
        known = read_po(BytesIO(file.read_bytes()))
    catalogue = Catalog(language, header_comment=known.header_comment, fuzzy=False)
    catalogue.mime_headers = known.mime_headers  # among them, its plurals
    for message in list(marked)[1:]:  # after the header
        ours = catalogue[message.id] = deepcopy(message)
        if language == ENGLISH:
            ours.string = message.id
        elif (before := known.get(message.id, message.context)) and forms(before.id) == forms(message.id):
            ours.string, ours.flags, ours.user_comments = before.string, before.flags, before.user_comments
    return catalogue


def files_of(language: str, catalogue: Catalog) -> dict[Path, bytes]:
    files = {path_of(f"{language}-{CLUB}", "mo"): compiled(_for_clubs(language, catalogue))}
    if language != ENGLISH:
        write_po(text := BytesIO(), catalogue, width=110, include_lineno=False)
        files |= {path_of(language, "po"): text.getvalue(), path_of(language, "mo"): compiled(catalogue)}
    return files


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def _for_clubs(language: str, catalogue: Catalog) -> Catalog:
    """Whole, but for English: Django would prefer its own Spanish to ours for whatever a dialect left out."""
    swaps = FOR_CLUBS.get(language, {})
    swaps = swaps | {pub.capitalize(): club.capitalize() for pub, club in swaps.items()}
    dialect = deepcopy(catalogue)
    for message in list(dialect)[1:]:
        before = forms(message.string)
        after = before if message.context == NAMES_BOTH else [_swapped(form, swaps) for form in before]
        message.string = tuple(after) if message.pluralizable else after[0]
        if language == ENGLISH and after == before:
            dialect.delete(message.id, message.context)
    return dialect


def _swapped(text: str, swaps: dict[str, str]) -> str:
    """Word by word, passing over placeholders."""
    return re.sub(r"%\(\w+\)|\{\w+\}|\w+", lambda word: swaps.get(word[0], word[0]), text)
