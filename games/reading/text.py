"""From a file, however it was saved, to its lines."""

from games.faults import Illegal
from games.reading.decoding import Decoded, decode
from games.record import MAX_BYTES
from games.translation import gettext as _

# Office's files, new and old, PDF, PNG and JPEG.
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
_INVISIBLE = ("\ufeff", "\u200b")
_PADDING_AT_THE_END = "\x00\x1a"


def text_of(source: str | bytes, encoding: str | None = None) -> Decoded:
    if _is_too_long(source):
        raise Illegal("syntax", _("The record is larger than 1 MB, which is the limit."))
    if isinstance(source, str):
        return Decoded(source)
    if source.startswith(_DOCUMENTS):
        raise Illegal(
            "syntax", _("This is a document or a picture, not a text file. Save the record as plain text.")
        )
    try:
        return decode(source, encoding)
    except ValueError as error:
        raise Illegal("syntax", str(error)) from error


def lines_of(text: str) -> list[str]:
    """Only CR and LF end a line, so that the numbers are those that an editor shows."""
    for character in _INVISIBLE:
        text = text.replace(character, "")
    return text.rstrip(_PADDING_AT_THE_END).replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _is_too_long(source: str | bytes) -> bool:
    if len(source) > MAX_BYTES:
        return True
    return isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES
