import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from django.db import connection

from league import backups, migrations
from league.backups import saving
from league.backups.archive import MANIFEST
from league.errors import Refused
from league.models import League, Notice, Result, SiteFile, Upload
from league.services import files, leagues, publishing
from tests import build
from tests.league.backups.sample import FORMAT_1
from tests.processes import Install, Postgres

LATER = """
from django.db import migrations, models

def shout(apps, editor):
    apps.get_model("league", "League").objects.update(name=models.functions.Upper("name"))

class Migration(migrations.Migration):
    dependencies = [("league", "{last}")]
    operations = [migrations.RunPython(shout), migrations.RenameField("Club", "address", "street")]
"""


def tables(path):
    """PostgreSQL reorders the keys of JSON, so rows are compared as values."""
    with ZipFile(path) as archive:
        names = set(archive.namelist()) - {MANIFEST}
        return {name: [json.loads(line) for line in archive.read(name).splitlines()] for name in names}


def altered(tmp_path, change, backup=FORMAT_1):
    with ZipFile(backup) as source, ZipFile(tmp_path / "altered.zip", "w") as copy:
        for name in source.namelist():
            copy.writestr(name, change(name, source.read(name)))
    return tmp_path / "altered.zip"


def test_the_kept_backup_of_format_1_restores(transactional_db):
    backups.restore(FORMAT_1)
    first, second = Result.objects.all()
    assert (first.score, second.fixture.result, second.games.get().sides[0]) == ("4½–200", second, "Ann & Cy")
    assert bytes(second.photo.jpeg).startswith(b"\xff\xd8")
    assert build.league("dale").league.pk > first.fixture.league.pk


def test_a_leagues_logo_and_its_largest_pdf_come_back(transactional_db, tmp_path):
    by = build.league("dale")
    pdf = b"%PDF-" + Random(1).randbytes(files.MAX_PDF_BYTES - 10) + b"%%EOF"
    logo = by.league.logo = files.emblem(build.photo())
    leagues.save_league(league=by.league, by=by)
    publishing.save_notice(
        notice=Notice(league=by.league, title="AGM", attachment=files.attachment(pdf)), by=by
    )
    backups.back_up(tmp_path / "saved.zip")
    SiteFile.objects.all().delete()
    backups.restore(tmp_path / "saved.zip", overwrite=True)
    assert bytes(League.objects.get().logo.content) == logo.content
    assert bytes(Notice.objects.get().attachment.content) == pdf


def test_a_null_character_that_sqlite_stored_does_not_block_a_restore(transactional_db, tmp_path):
    preview = {"headings": ["No@te"], "same_as": {"a@": "b"}}
    build.league("dale").league.uploads.create(name="results.xlsx", content=b"", preview=preview)
    backups.back_up(tmp_path / "saved.zip")
    spoilt = altered(
        tmp_path,
        lambda name, data: data.replace(b"@", rb"\u0000") if "upload" in name else data,
        tmp_path / "saved.zip",
    )
    backups.restore(spoilt, overwrite=True)
    assert Upload.objects.get().preview == {"headings": ["Note"], "same_as": {"a": "b"}}


def test_data_is_overwritten_only_if_asked_and_only_by_a_sound_backup(transactional_db, tmp_path):
    build.league("dale")
    with pytest.raises(Refused, match="--overwrite"):
        backups.restore(FORMAT_1)
    orphans = altered(tmp_path, lambda name, data: data.replace(b"[1,", b"[9,") if "photo" in name else data)
    with pytest.raises(Refused, match="cannot be stored"):
        backups.restore(orphans, overwrite=True)
    assert League.objects.get().slug == "dale"


@pytest.mark.parametrize("kept", [0, 0.5, 0.999])
def test_a_truncated_backup_is_refused_before_the_database_is_touched(tmp_path, kept):
    whole = FORMAT_1.read_bytes()
    (tmp_path / "cut.zip").write_bytes(whole[: int(len(whole) * kept)])
    with pytest.raises(Refused, match="cut short"):
        backups.restore(tmp_path / "cut.zip", overwrite=True)


@pytest.mark.parametrize("newer", [{"format": 2}, {"migrations": [["league", "9999_to_come"]]}])
def test_a_newer_releases_backup_is_refused(tmp_path, newer):
    path = altered(
        tmp_path, lambda name, data: json.dumps(json.loads(data) | newer) if name == MANIFEST else data
    )
    with pytest.raises(Refused, match="newer release"):
        backups.restore(path)


def test_a_backup_that_fails_leaves_the_last_one_whole(transactional_db, tmp_path, monkeypatch):
    def disk_full(*arguments):
        raise OSError("No space left")

    path = Path(shutil.copy(FORMAT_1, tmp_path))
    monkeypatch.setattr(saving, "write_rows", disk_full)
    with pytest.raises(OSError, match="No space"):
        backups.back_up(path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [FORMAT_1.read_bytes()]


def test_a_write_during_a_backup_goes_through_and_is_not_in_it(transactional_db, tmp_path, monkeypatch):
    build.league("dale")
    write_rows = saving.write_rows

    def interrupted(*arguments):
        with closing(connection.copy()) as other, other.cursor() as cursor:
            cursor.execute("UPDATE league_league SET name = 'Later'")
        return write_rows(*arguments)

    monkeypatch.setattr(saving, "write_rows", interrupted)
    backups.back_up(tmp_path / "b.zip")
    assert (tables(tmp_path / "b.zip")["tables/league_league.jsonl"][0][1], League.objects.get().name) == (
        "Dale",
        "Later",
    )


@pytest.fixture(scope="module")
def postgres():
    server = Postgres()
    yield {"DATABASE_URL": server.url}
    server.kill()


def install(folder, **settings):
    folder.mkdir(exist_ok=True)
    return Install(folder, **settings)


@pytest.mark.slow
def test_the_demo_goes_to_postgresql_and_back_with_every_table_equal(tmp_path, postgres):
    first = install(tmp_path / "first")
    first.output_of("migrate")
    first.output_of("shell", "-c", "from league import demo; demo.prepare()")
    first.output_of("backup", last := tmp_path / "first.zip")
    for name, settings in {"second": postgres, "third": {}}.items():
        place = install(tmp_path / name, **settings)
        place.output_of("restore", last, "--overwrite")
        place.output_of("backup", last := tmp_path / f"{name}.zip")
        assert tables(last) == tables(tmp_path / "first.zip")
    assert len(tables(last)["tables/league_result.jsonl"]) > 20


@pytest.fixture
def later_release(tmp_path):
    """The settings of a release with one more migration."""
    folder = Path(shutil.copytree(migrations.__path__[0], tmp_path / "later_migrations"))
    (folder / "9999_later.py").write_text(LATER.format(last=max(folder.glob("0*.py")).stem))
    (tmp_path / "later.py").write_text(
        "from matador.settings import *\nMIGRATION_MODULES = {'league': 'later_migrations'}"
    )
    return {"DJANGO_SETTINGS_MODULE": "later", "PYTHONPATH": str(tmp_path)}


@pytest.mark.slow
@pytest.mark.parametrize("on_postgres", [False, True])
def test_an_older_backup_is_loaded_as_it_was_and_then_migrated(
    tmp_path, later_release, postgres, on_postgres
):
    later = install(tmp_path, **later_release, **(postgres if on_postgres else {}))
    later.output_of("restore", FORMAT_1, "--overwrite")
    later.output_of("backup", "later.zip")
    assert "VALE" in tables(tmp_path / "later.zip")["tables/league_league.jsonl"][0]
    assert b'"street"' in ZipFile(tmp_path / "later.zip").read(MANIFEST)


@pytest.mark.slow
def test_a_sqlite_database_is_copied_before_it_is_migrated(tmp_path, later_release):
    install(tmp_path).output_of("restore", FORMAT_1)
    install(tmp_path, **later_release).run("token", "vale")
    for file, name in {"copies/before-league.9999_later.sqlite3": "Vale", "matador.sqlite3": "VALE"}.items():
        with closing(sqlite3.connect(tmp_path / "data" / file)) as database:
            assert database.execute("SELECT name FROM league_league").fetchall() == [(name,)]
