"""Small pieces of messages."""

import re
from collections.abc import Iterable

from games.translation import gettext as _
from games.translation import pgettext

SEATS = "ABCD"

_LONGEST_QUOTE = 40
# Spanish has "Ana e Inés" and "Ana u Óscar".
_SOUNDS_I = re.compile("h?[ií](?![aeouáéóú])", re.IGNORECASE)
_SOUNDS_O = re.compile("h?[oó]|8", re.IGNORECASE)


def listed(items: Iterable[object], most: int | None = None) -> str:
    """Such as "Ann, Ben and Cy", or with `most`, "Ann, Ben and 4 more"."""
    names = list(map(str, items))
    if most and len(names) > most:
        names[most - 1 :] = [_("%(count)s more") % {"count": with_thousands(len(names) - most + 1)}]
    if names and _SOUNDS_I.match(names[-1]):
        return _joined(names, pgettext("before the sound i", "%(others)s and %(last)s"))
    return _joined(names, _("%(others)s and %(last)s"))


def either(items: Iterable[object]) -> str:
    names = list(map(str, items))
    if names and _SOUNDS_O.match(names[-1]):
        return _joined(names, pgettext("before the sound o", "%(others)s or %(last)s"))
    return _joined(names, _("%(others)s or %(last)s"))


def _joined(names: list[str], form: str) -> str:
    return form % {"others": ", ".join(names[:-1]), "last": names[-1]} if len(names) > 1 else "".join(names)


def with_thousands(number: int) -> str:
    return f"{number:,}".replace(",", pgettext("between thousands", ","))


def in_quotes(text: object) -> str:
    return _("“%(text)s”") % {"text": text}


def end_showing(half: int) -> str:
    """Such as "the 4". It comes with its article, which in Spanish differs for a blank."""
    if not half:
        return pgettext("end of the line", "the blank")
    return pgettext("end of the line", "the %(number)s") % {"number": half}


def one_line(text: str) -> str:
    """Without line breaks, or anything else that a terminal or a database would act on or refuse."""
    if not text.isprintable():
        text = "".join(" " if _is_control(character) else character for character in text)
    return " ".join(text.split())


def _is_control(character: str) -> bool:
    return character < " " or "\x7f" <= character <= "\x9f" or "\ud800" <= character <= "\udfff"


def shortened(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def quoted(text: str) -> str:
    return in_quotes(shortened(text))
