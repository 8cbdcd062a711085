"""Bytes to text, for records and spreadsheets alike."""

from typing import NamedTuple

from games.translation import gettext as _

# With more than these, such as cp1250, Spanish and Portuguese come out garbled.
LIKELY = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252", "cp1251", "cp932"]


class Decoded(NamedTuple):
    text: str
    guess: str | None = None  # the encoding, if a wrong guess at it would spoil some letters


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Raises ValueError, in words for whoever chose the file."""
    if encoding:
        try:
            return Decoded(data.decode(encoding))
        except LookupError:
            message = _("There is no encoding called %(encoding)r. Try utf-8, cp1252 or mac-roman.")
            raise ValueError(message % {"encoding": encoding}) from None
        except UnicodeError:
            message = _("The file is not text in the encoding %(encoding)s. Name another.")
            raise ValueError(message % {"encoding": encoding}) from None
    from charset_normalizer import from_bytes  # slow to import, and most of `games` reads no file

    if (best := from_bytes(data, cp_isolation=LIKELY).best()) is None:
        raise ValueError(
            _("The file is damaged, or is not text in a usual encoding. If it is text, name its encoding.")
        )
    text = str(best)
    return Decoded(text, None if best.encoding.startswith("utf") or text.isascii() else best.encoding)
