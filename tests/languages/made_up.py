"""A language with no Latin letters, so that any which are left on a page were never marked."""

import re
from html.parser import HTMLParser
from string import ascii_letters

from translations.catalogues import catalogue_of, compiled
from translations.extracting import marked
from translations.faults import forms

# It takes Russian's code, so that Django's own words and dates have none either.
CODE = "ru"
WIDE = str.maketrans(ascii_letters, "".join(chr(ord(letter) + 0xFEE0) for letter in ascii_letters))
KEPT = re.compile(r"(%\(\w+\)[-.\d]*[a-z]|%[a-z%]|\{\w*\}|<[^>]*>|&\w+;)")
READ_ALOUD = ("alt", "aria-label", "label", "placeholder", "title")


def write_catalogue(folder):
    catalogue = catalogue_of("en", marked())
    for message in list(catalogue)[1:]:
        if message.context != "date":
            disguised = tuple(map(_disguised, forms(message.id)))
            message.string = disguised if message.pluralizable else disguised[0]
    (messages := folder / CODE / "LC_MESSAGES").mkdir(parents=True)
    (messages / "django.mo").write_bytes(compiled(catalogue))


def _disguised(text):
    return "".join(part if odd % 2 else part.translate(WIDE) for odd, part in enumerate(KEPT.split(text)))


class Texts(HTMLParser):
    """What a person sees or hears on a page, or a script shows them, but for what is in no language."""

    def __init__(self, html):
        super().__init__()
        self.found, self._passing = [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = {name: value or "" for name, value in attributes}
        is_foreign = attributes.get("translate") == "no" or (tag != "html" and "lang" in attributes)
        if not self._passing and (tag in ("script", "code", "pre", "textarea") or is_foreign):
            self._passing = tag
        is_summary = tag == "meta" and attributes.get("name") == "description"
        for name, value in attributes.items() if not self._passing else ():
            is_for_a_script = name.startswith("data-") and re.match(r"[A-Z][a-z]+[ .…]", value)
            if name in READ_ALOUD or is_for_a_script or (is_summary and name == "content"):
                self.found.append(value)

    def handle_endtag(self, tag):
        if tag == self._passing:
            self._passing = None

    def handle_data(self, data):
        if not self._passing:
            self.found.append(data)
