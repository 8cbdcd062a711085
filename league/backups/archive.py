"""A backup's file: a zip of a manifest, and of each table as one JSON array a row."""

import json
import os
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypedDict
from zipfile import BadZipFile, ZipFile

from league.errors import Refused

FORMAT = 1
MANIFEST = "matador-backup.json"
DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError, RuntimeError)


class Contents(TypedDict):
    columns: list[str]
    rows: int


class Manifest(TypedDict):
    format: int
    release: str
    made_at: str
    migrations: list[tuple[str, str]]  # each app's last
    tables: dict[str, Contents]


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """A private file to fill, which takes the path's place only once all of it is on the disk."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            yield Path(name)
            os.fsync(file)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except DAMAGE:
        return False


def write_rows(archive: ZipFile, table: str, rows: Iterable[Sequence[Any]]) -> int:
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    count = 0
    with archive.open(_member(table), "w", force_zip64=True) as file:
        for row in rows:
            file.write(f"{encode(row)}\n".encode())
            count += 1
    return count


def read_rows(archive: ZipFile, table: str) -> Iterator[list[Any]]:
    with archive.open(_member(table)) as file:
        yield from map(json.loads, file)


@contextmanager
def opened(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    """The backup, once every row of it has been read against its checksum and its manifest."""
    with path.open("rb") as file:
        try:
            archive = ZipFile(file)
            manifest: Manifest = json.loads(archive.read(MANIFEST))
            if manifest["format"] > FORMAT:
                raise too_new(manifest)
            manifest["migrations"] = [(str(app), str(name)) for app, name in manifest["migrations"]]
            _check_tables(archive, manifest)
        except (*DAMAGE, OSError, AttributeError) as error:
            message = f"{path} is damaged, cut short or not a Matador backup. Nothing was changed."
            raise Refused(message) from error
        yield archive, manifest


def too_new(manifest: Manifest) -> Refused:
    return Refused(
        f"This backup is from a newer release of Matador ({manifest.get('release')}). "
        "Upgrade, and then restore it. Nothing was changed."
    )


def _check_tables(archive: ZipFile, manifest: Manifest) -> None:
    if not manifest["tables"] or not manifest["made_at"]:
        raise ValueError("The manifest is empty.")
    for table, contents in manifest["tables"].items():
        widths = [len(row) for row in read_rows(archive, table)]
        if len(widths) != contents["rows"] or set(widths) - {len(contents["columns"])}:
            raise ValueError(f"{table} is not as the manifest says.")


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


def _as_text(value: object) -> str:
    """As a field's `to_python` reads it. Django's own encoder would drop microseconds."""
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)
