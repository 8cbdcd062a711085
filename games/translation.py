"""Messages in the reader's language, for the packages that have no Django.

They are English until `translate_with` is given a catalogue, such as one from `gettext.translation`.
"""

from gettext import NullTranslations
from typing import Protocol


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_catalogue: Catalogue = NullTranslations()


def translate_with(catalogue: Catalogue) -> None:
    """For the whole process."""
    global _catalogue
    _catalogue = catalogue


def gettext(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def gettext_noop(message: str) -> str:
    """Marks a constant, which goes through `gettext` when it is shown."""
    return message


def pgettext_noop(context: str, message: str) -> str:
    """Marks a constant, which goes through `pgettext` with the same context when it is shown."""
    return message
