"""Finding the messages that the source marks."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).parents[1]
PACKAGES = ("games", "league", "api")
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    "pgettext_noop": DEFAULT_KEYWORDS["pgettext"],
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext", "npgettext")},
}


def marked() -> Catalog:
    """Each with its files but no line numbers, which would change with every edit."""
    found = Catalog()
    for file, code in _sources():
        place = file.relative_to(ROOT).as_posix()
        for _line, words, notes, context in extract("python", BytesIO(code), KEYWORDS, ["Translators:"]):
            found.add(words, None, [(place, 0)], auto_comments=notes, context=context)
    return found


def _sources() -> Iterator[tuple[Path, bytes]]:
    for package in PACKAGES:
        for file in sorted((ROOT / package).rglob("*.py")):
            if "migrations" not in file.parts:
                yield file, file.read_bytes()
    for file in sorted((ROOT / "templates").rglob("*.html")):
        # Django leaves a template's calls among filler, which is Python enough once it has no indents.
        lines = templatize(file.read_text(encoding="utf-8")).splitlines()
        yield file, "\n".join(line.lstrip() for line in lines).encode()
