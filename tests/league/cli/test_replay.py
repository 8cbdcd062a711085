import json
import subprocess
import sys
from pathlib import Path

import pytest

from league import cli

GOOD = "Rules: block\nTarget: 20\nA: Zoë\nB: Ben\nHand\nout B; pips A 3\nHand\nblocked; pips A 2; pips B 21\n"
BAD = "Rules: matador\nA: Ann\nB: Ben\nHand\nA 4-4\nB R5-1\n"


@pytest.fixture(autouse=True)
def _records(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.txt").write_text(GOOD, encoding="utf-16")
    Path("bad.txt").write_text(BAD, encoding="utf-8")


def test_a_valid_record_is_shown_as_a_score_sheet(capsys):
    assert cli.run("replay", ["good.txt"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "good.txt: valid. Block to 20. Zoë won.",
        "   Hand  Zoë  Ben",
        "      1    0    3  out",
        "      2   21    0  blocked",
        "  Total   21    3",
    ]


def test_an_unfinished_game_says_so_and_shows_its_notes(capsys):
    Path("silent.txt").write_text(BAD.replace("R5-1", "missed"), encoding="utf-8")
    assert cli.run("replay", ["silent.txt"]) == 0
    first, *_, last = capsys.readouterr().out.splitlines()
    assert first.endswith("The game is not finished.")
    assert last == "  Hand 1, line 6: Ben missed a turn, and could have played or drawn."


def test_notes_past_the_limit_are_counted(capsys):
    Path("silent.txt").write_text(BAD.replace("B R5-1", "B missed; A missed\n" * 60), encoding="utf-8")
    assert cli.run("replay", ["silent.txt"]) == 0
    said = capsys.readouterr().out
    assert (said.count("missed a turn"), said.splitlines()[-1]) == (100, "  And 20 more silent turns.")


def test_an_invalid_record_names_the_place_and_fails(capsys):
    assert cli.run("replay", ["bad.txt"]) == 1
    assert capsys.readouterr().out == (
        "bad.txt: invalid. Hand 1, line 6: Ben's 5-1 cannot go on the 4: that end needs a 3 or a matador.\n"
    )


def test_json_has_a_line_for_every_file_even_one_that_cannot_be_read(capsys):
    assert cli.run("replay", ["bad.txt", "absent.txt", "good.txt", "--json"]) == 1
    bad, absent, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert (bad["file"], bad["error"]["code"]) == ("bad.txt", "does_not_fit")
    assert absent["error"]["message"].startswith("Cannot read absent.txt")
    assert (good["file"], good["winner"], good["scores"]) == ("good.txt", 0, [21, 3])


def test_a_dash_reads_standard_input_and_django_is_never_loaded():
    script = "import sys, matador.cli; sys.modules['django'] = None; sys.exit(matador.cli.main())"
    command = [sys.executable, "-c", script, "replay", "-", "--json"]
    done = subprocess.run(command, input=GOOD.encode(), capture_output=True, check=True)
    assert json.loads(done.stdout)["scores"] == [21, 3]
