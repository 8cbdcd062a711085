"""What the commands do with a doubt in a file."""

import pytest
from django.core.management import CommandError, call_command

from league import cli
from tests.league.imports.helpers import RIGHT, WEEKS, matches, sheet

OFFICIALS = "Ash,Elm,Crown,Ship,5-4\nElm,Ash,Bell,Fox,3-6"


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "file.csv").write_text(text)
        return str(tmp_path / "file.csv")

    return save


@pytest.mark.parametrize("command", ["table", "pair"])
def test_a_doubt_is_refused_with_the_option_that_settles_it(command, saved, capsys):
    assert cli.run(command, [saved(OFFICIALS)]) == 1
    assert "--column home=A --column away=B" in capsys.readouterr().err
    assert cli.run(command, [saved(OFFICIALS), "--column", "home=C", "--column", "away=d"]) == 0
    assert "Crown" in capsys.readouterr().out


def test_the_import_refuses_it_too(league, saved):
    with pytest.raises(CommandError, match="--column"):
        call_command("import", saved(OFFICIALS), "--league", "vale")


def test_a_cup_has_a_table_only_if_it_is_asked_for(saved, capsys):
    file = saved("Home,Away,Score,Type\nBell,Fox,5-4,League\nCrown,Ship,5-4,Cup")
    for options, teams in (([], ["Bell", "Fox"]), (["--division", "cup"], ["Crown", "Ship"])):
        cli.run("table", [file, "--format", "csv", *options])
        assert [line.split(",")[1] for line in capsys.readouterr().out.splitlines()[1:]] == teams


def test_a_corrected_copy_says_what_it_replaced(league, saved, capsys):
    for text in (RIGHT.replace("Ship,Plough", "Ship,Plouhg"), RIGHT):
        capsys.readouterr()
        call_command("import", saved(text), "--league", "vale")
    out, warnings = capsys.readouterr()
    assert "Replace: Ship v Plouhg, 6–3, 1 Oct 2026 → Ship v Plough, 6–3, 1 Oct 2026 (row 3)" in out
    assert ("Remove teams: Plouhg" in out, warnings, matches(league)) == (True, "", sorted(WEEKS))


def test_a_doubtful_correction_can_be_answered_afterwards(league, saved, capsys):
    for row in ("2026-10-01,Crown,Bell,4-5", WEEKS[0]):
        call_command("import", saved(sheet(row)), "--league", "vale")
    assert "add --earlier-rows replace" in capsys.readouterr().err
    call_command("import", saved(sheet(WEEKS[0])), "--league", "vale", "--earlier-rows", "replace")
    assert matches(league) == [WEEKS[0]]
