import errno
import os
import shutil
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.db import OperationalError
from django.utils import timezone

from league.backups import nightly, saving
from league.backups.archive import opened
from league.queries import backups
from tests import build
from tests.league.backups.sample import FORMAT_1

NOON = datetime(2026, 10, 10, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def clock(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.BACKUPS_KEPT = tmp_path, 3
    clock = SimpleNamespace(now=NOON)
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    for rest in (nightly.rest, nightly.after_failure):
        monkeypatch.setattr(rest, "until", 0)
    return clock


@pytest.fixture
def quickly(monkeypatch):
    monkeypatch.setattr(saving, "back_up", lambda path, **_: shutil.copy(FORMAT_1, path))


def earlier(*days):
    backups.folder().mkdir(exist_ok=True)
    paths = [backups.folder() / (NOON - timedelta(days=day)).strftime(backups.NAME) for day in days]
    return {shutil.copy(FORMAT_1, path) for path in paths}


def files():
    return set(backups.folder().iterdir())


def attempt_was_at(moment):
    os.utime(backups.attempt_file(), (moment.timestamp(),) * 2)


def test_the_first_is_due_at_once_holds_the_data_and_is_made_once(transactional_db):
    build.league("dale")
    assert (nightly.is_due(), backups.last_made(), backups.is_overdue()) == (True, None, False)
    nightly.back_up()
    (made,) = files()
    written = made.stat().st_ino
    nightly.back_up()
    with opened(made) as (_, manifest):
        assert manifest["tables"]["league_league"]["rows"] == 1
    assert (made.stat().st_ino, files()) == (written, {made})
    assert (nightly.is_due(), backups.last_made(), backups.failure()) == (False, NOON, None)


@pytest.mark.parametrize(
    ("hour", "hours_later", "due", "overdue"),
    [(3, 14.9, False, False), (3, 15, True, False), (3, 28, True, True), (13, 1, True, False)],
)
def test_the_next_is_due_from_the_hour_on(clock, settings, hour, hours_later, due, overdue):
    earlier(0)
    settings.BACKUP_HOUR, clock.now = hour, NOON + timedelta(hours=hours_later)
    assert (nightly.is_due(), backups.is_overdue()) == (due, overdue)


def test_keeping_none_turns_them_off(settings, quickly):
    before = earlier(5, 6)
    settings.BACKUPS_KEPT = 0
    nightly.back_up()
    assert (nightly.is_due(), backups.is_overdue(), files()) == (False, False, before)


def test_only_its_own_oldest_files_are_deleted(quickly):
    kept, from_a_wrong_clock = earlier(1, 2), earlier(-400)
    earlier(3, 4)
    folder = backups.folder()
    (folder / ".nightly-2026-10-09-030000.zip.x1y2.part").touch()
    others = {
        shutil.copy(FORMAT_1, folder / name) for name in ("mine.zip", "nightly-2020-01-01-030000 copy.zip")
    }
    others.add(not_a_backup := folder / "nightly-2020-01-01-030000.zip")
    not_a_backup.write_text("notes")
    nightly.back_up()
    assert files() == kept | from_a_wrong_clock | others | {backups.made()[NOON]}


def test_while_one_is_being_made_no_other_is_and_nothing_has_failed(monkeypatch):
    seen = []

    def slowly(path, **_):
        attempt_was_at(NOON - timedelta(hours=2))
        nightly.back_up()
        seen.append((nightly.is_due(), backups.failure()))

    monkeypatch.setattr(saving, "back_up", slowly)
    nightly.back_up()
    assert seen == [(False, None)]


def test_it_stops_before_the_disk_is_full_and_costs_no_older_one(transactional_db, monkeypatch, clock):
    build.league("dale")
    before = earlier(1, 2, 3, 4)
    free = iter([2**30])
    with monkeypatch.context() as filling:
        filling.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=next(free, 2**20)))
        nightly.back_up()
    attempt_was_at(NOON)
    assert "The disk is too full" in backups.failure().reason
    assert (files(), nightly.is_due()) == (before, False)

    clock.now += nightly.RETRY_AFTER
    assert nightly.is_due()
    nightly.back_up()
    assert (backups.failure(), backups.last_made(), len(files())) == (None, clock.now, 3)


@pytest.mark.parametrize(
    ("error", "reason"), [(OperationalError("no server"), "no server"), (SystemExit(), "was stopped")]
)
def test_any_failure_is_reported_and_not_repeated_at_once(monkeypatch, error, reason):
    def fail(path, **_):
        raise error

    monkeypatch.setattr(saving, "back_up", fail)
    with suppress(SystemExit):
        nightly.back_up()
    attempt_was_at(NOON)
    assert (reason in backups.failure().reason, nightly.is_due()) == (True, False)


def test_a_file_in_the_folders_place_is_reported():
    backups.folder().touch()
    nightly.back_up()
    assert str(backups.folder()) in backups.failure().reason


def test_with_no_room_even_for_a_note_it_is_logged_and_left_a_while(monkeypatch, caplog):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_text", full)
    nightly.back_up()
    assert ("No space left" in caplog.text, nightly.is_due()) == (True, False)
