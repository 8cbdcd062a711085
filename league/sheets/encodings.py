"""Bytes to text."""

import codecs
import re

from league.sheets.problems import WHOLE_FILE, Report, SheetError, SheetProblem

# UTF-32 comes first, as one of its marks begins with one of UTF-16's.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
RARER = "cp1252 cp1250 cp1251 cp1253 cp1254 mac_roman cp850 cp932 gb18030 cp949 big5".split()  # noqa: SIM905
NOT_WESTERN = re.compile(r"[^\0-\x7fÀ-ÏÑ-Üß-ïñ-üŒœ\xa0‘’“”–—…•´½¼¾£€°ºª¡¿«»©®·]|[À-ÿ]{4}|[a-z][À-Ü]")
CONTROL_BYTES = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]")
UNDECODED = re.compile("[\udc80-\udcff]+")
SAMPLE = 4096


def decode(data: bytes, report: Report) -> str:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise _not_text() from None
    start = data[:SAMPLE]
    if start.startswith(b"%PDF") or len(CONTROL_BYTES.findall(start)) > 1 + len(start) // 50:
        raise _not_text()
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _decode_legacy(data, report)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[0:SAMPLE:2], data[1:SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 4 + 4 * low.count(0):
            return encoding
    return None


def _decode_legacy(data: bytes, report: Report) -> str:
    # Rows added in another program leave Windows-1252 in the middle of UTF-8.
    mixed = UNDECODED.sub(_as_windows, data.decode(errors="surrogateescape"))
    if not NOT_WESTERN.search(mixed.removeprefix("\ufeff")):
        return mixed
    from charset_normalizer import from_bytes

    guess = from_bytes(data, cp_isolation=RARER).best()
    encoding = guess.encoding if guess else "cp1252"
    report.warn(WHOLE_FILE, f"The file was read as {encoding}. If names look wrong, save it as CSV UTF-8.")
    return data.decode(encoding, errors="replace")


def _as_windows(undecoded: re.Match[str]) -> str:
    return undecoded[0].encode(errors="surrogateescape").decode("cp1252", errors="replace")


def _not_text() -> SheetError:
    return SheetError([SheetProblem("The file is damaged, or not a spreadsheet. Use CSV, xlsx, xls or ods.")])
