import io
import zipfile

import pytest
from xlsxwriter import Workbook

from league.sheets import SheetError, read_results


def lines(*rows):
    return "\n".join(rows) + "\n"


def matches(data, **options):
    """Each row as "Crown 5-4 Plough", or "Crown postponed Plough"."""
    return [
        f"{row.home} {f'{row.home_score}-{row.away_score}' if row.status == 'played' else row.status}"
        + (f" {row.away}" if row.away else "")
        for row in read_results(data, **options).rows
    ]


def warnings(data, reader=read_results, **options):
    return "\n".join(map(str, reader(data, **options).warnings))


def refusal(data, reader=read_results, **options):
    with pytest.raises(SheetError) as caught:
        reader(data, **options)
    return caught.value


def xlsx(fill):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "dd/mm/yyyy"}) as book:
        fill(book)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return file.getvalue()
