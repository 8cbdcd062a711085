import re
import shlex

import pytest

from league import cli
from tests.processes import ROOT

COMMANDS = re.findall(r"^matador (\w+) (examples/.*)", (ROOT / "README.md").read_text(), re.MULTILINE)


@pytest.mark.parametrize("name", ["table", "schedule", "pair", "replay"])
def test_the_readmes_examples_run_with_no_warning(name, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    assert cli.run(name, shlex.split(dict(COMMANDS)[name])) == 0
    assert capsys.readouterr().err == ""


def test_a_list_of_entrants_is_not_taken_for_results(tmp_path, capsys):
    (tmp_path / "entrants.csv").write_text("team,club\nAnn,Ship\nBob,Bell\n")
    assert cli.run("pair", [str(tmp_path / "entrants.csv")]) != 0
    assert "--first-round" in capsys.readouterr().err
