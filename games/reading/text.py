"""From a file, however it was saved, to its lines."""

import codecs

from games.faults import Illegal
from games.record import MAX_BYTES

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Office's files, new and old, PDF, PNG and JPEG.
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
_INVISIBLE = ("\ufeff", "\u200b")
_PADDING_AT_THE_END = "\x00\x1a"


def lines_of(source: str | bytes) -> list[str]:
    """Only CR and LF end a line, so that the numbers are those that an editor shows."""
    if _is_too_long(source):
        raise Illegal("syntax", "The record is larger than 1 MB, which is the limit.")
    if isinstance(source, bytes) and source.startswith(_DOCUMENTS):
        raise Illegal(
            "syntax", "This is a document or a picture, not a text file. Save the record as plain text."
        )
    text = source if isinstance(source, str) else _decoded(source)
    for character in _INVISIBLE:
        text = text.replace(character, "")
    return text.rstrip(_PADDING_AT_THE_END).replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _is_too_long(source: str | bytes) -> bool:
    if len(source) > MAX_BYTES:
        return True
    return isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if 0 in data[:2]:  # A record starts in ASCII, which in UTF-16 has a zero on one side.
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
