"""Wherever a file is read, a guess at its encoding is named, and another can be given."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from league import cli
from league.models import Team
from tests import build

RESULTS = "Home,Away,Score\nPaweł,José,5-4\n".encode("cp1250")
FILES = {
    "table": RESULTS,
    "pair": RESULTS + b"Ann,Bob,5-4\n",
    "schedule": "Team\nPaweł\nJosé\n".encode("cp1250"),
    "replay": "Rules: block\nA: José\nB: Paweł\nHand\nblocked; pips A 3; pips B 5\n".encode("cp1250"),
}


@pytest.mark.parametrize("command", FILES)
def test_a_command(command, tmp_path, capsys):
    (file := tmp_path / "file").write_bytes(FILES[command])
    assert cli.run(command, [str(file)]) == 0
    assert "was read as cp125" in capsys.readouterr().err
    assert cli.run(command, [str(file), "--encoding", "cp1250"]) == 0
    out, warnings = capsys.readouterr()
    assert ("Paweł" in out, warnings) == (True, "")


def test_the_import_command(league, tmp_path):
    (file := tmp_path / "file").write_bytes(RESULTS)
    call_command("import", str(file), "--league", "vale", "--encoding", "cp1250")
    assert Team.objects.filter(name="Paweł").exists()


def test_the_desks_preview(desk):
    file = SimpleUploadedFile("results.csv", RESULTS)
    preview = desk.post("/leagues/vale/desk/sheets/", {"kind": "results", "file": file}).url
    build.settle()
    page = desk.get(preview)
    assert "read as cp1252" in page.text
    desk.post(
        preview, {field.name: field.value() or "" for field in page.context["form"]} | {"encoding": "cp1250"}
    )
    build.settle()
    assert "Paweł" in desk.get(preview).text


def test_pasted_text_is_not_guessed_at(desk, league):
    text = "Team\nSuë Sünä-Taçvütö\n"  # which looks like Japanese to the detector
    desk.post("/leagues/vale/desk/sheets/", {"kind": "teams", "text": text})
    build.api(league).post("/api/v1/leagues/vale/uploads/", {"kind": "teams", "text": text})
    build.settle()
    added = [upload.preview["added"]["teams"]["lines"] for upload in league.uploads.all()]
    assert added == [["Suë Sünä-Taçvütö"]] * 2
