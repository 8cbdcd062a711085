"""Looks inside a workbook before calamine does.

Calamine holds the whole rectangle around a sheet's cells in memory, so one stray cell in the far corner of a
tiny file costs gigabytes. It also gives a formula's error as an empty cell, which passes for "not played",
and does not say which cells of an ods are merged.
"""

import io
import re
import struct
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Iterator

from league.sheets import limits

Extent = tuple[int, int]  # Rows and columns.
Range = tuple[Extent, Extent]  # Its first cell and its last, counting from 0.

XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,7})(\d{1,10})"[^<>]*(?<!/)>(?!</)')
XLSX_UNCALCULATED = re.compile(rb'(<c r="\w+"(?: s="\d+")?)(?: t="n")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
ODS_REPEAT = re.compile(rb'-repeated="(\d{1,12})"')
ODS_SPAN = re.compile(rb'number-rows-spanned="(\d{1,12})"')
ODS_ERROR = re.compile(rb'(?: office:string-value="")? calcext:value-type="error"')
XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(..\0\0..[\0\1]\0.\0.[\0\1])\0\0", re.DOTALL)
TAIL = 4096


def checked_xls(data: bytes) -> bytes:
    records = (struct.unpack("<IIHH", found) for found in XLS_DIMENSIONS.findall(data))
    _check((rows, columns) for _, rows, _, columns in records if rows <= 2**16 and columns <= 2**8)
    return data


def checked_zip(data: bytes) -> tuple[bytes, dict[int, list[Range]]]:
    """An xlsx or ods that is within the limits, with its formulas' errors turned into text.

    With it come the cells of an ods that are merged downwards, by the index of their sheet.
    """
    merged: dict[int, list[Range]] = defaultdict(list)
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        limits.check_unpacked(sum(member.file_size for member in package.infolist()))
        parts = {name: package.read(name) for name in dict.fromkeys(package.namelist())}
    if "content.xml" in parts:
        _check(_ods_extents(parts["content.xml"], merged))
        mended = {"content.xml": ODS_ERROR.sub(b"", parts["content.xml"])}
    elif sheets := {name: xml for name, xml in parts.items() if b"sheetData" in xml}:
        # The last rows alone are enough to refuse a long sheet at once.
        _check(_xlsx_extent(xml[-TAIL:]) for xml in sheets.values())
        _check(map(_xlsx_extent, sheets.values()))
        mended = {name: _with_errors_as_text(xml) for name, xml in sheets.items()}
    else:
        raise zipfile.BadZipFile("It holds no sheets.")
    return data if mended.items() <= parts.items() else _zipped(parts | mended), merged


def _check(extents: Iterable[Extent]) -> None:
    cells = 0
    for rows, columns in extents:
        cells += rows * columns
        limits.check_extent(rows=rows, cells=cells)


def _xlsx_extent(xml: bytes) -> Extent:
    rows, columns = {b"0"}, {b""}
    for cell in XLSX_CELL.finditer(xml):
        columns.add(cell[1])
        rows.add(cell[2])
    return max(map(int, rows)), max(map(_column_number, columns))


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))


def _ods_extents(xml: bytes, merged: dict[int, list[Range]]) -> Iterator[Extent]:
    """Fills in `merged` on its way."""
    sheet, row, column, rows, columns = -1, 0, 0, 0, 0
    for tag in ODS_TAG.finditer(xml):
        name, attributes = tag.groups()
        repeat = ODS_REPEAT.search(attributes)
        step = int(repeat[1]) if repeat else 1
        if name == b"table":
            yield rows, columns
            sheet, row, rows, columns = sheet + 1, 0, 0, 0
        elif name == b"table-row":
            row, column = row + step, 0
        else:
            column += step
            if b"value" in attributes:
                rows, columns = row, max(columns, column)
                if span := ODS_SPAN.search(attributes):
                    merged[sheet].append(((row - 1, column - 1), (row - 2 + int(span[1]), column - 1)))
    yield rows, columns


def _with_errors_as_text(xml: bytes) -> bytes:
    xml = xml.replace(b' t="e">', b' t="str">').replace(b' t="e" ', b' t="str" ')
    return XLSX_UNCALCULATED.sub(rb'\1 t="str"><v>#UNCALCULATED!</v></c>', xml) if b"<f>" in xml else xml


def _zipped(parts: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()
