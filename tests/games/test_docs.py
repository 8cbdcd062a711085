"""The manual's examples are run, so that they stay true."""

import doctest
import re
from gettext import NullTranslations
from pathlib import Path
from typing import get_args

import games
from games.faults import Code
from league import cli

DOCS = Path(__file__).parents[2] / "docs"
PYTHON, NOTATION = ((DOCS / name).read_text("utf-8") for name in ("python.md", "notation.md"))


def test_the_python_examples_do_what_they_show(monkeypatch):
    monkeypatch.setattr("games.translation._catalogue", NullTranslations())  # to get Django's back afterwards
    failed, attempted = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_example_records_get_the_verdicts_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(
        r"```record\n(.*?)```\s+```console\n\$ matador replay (\S+)\n(.*?)```", NOTATION, re.S
    )
    assert examples
    for record, name, shown in examples:
        Path(name).write_text(record, encoding="utf-8")
        cli.run("replay", [name])
        assert capsys.readouterr().out == shown


def test_every_public_name_rule_set_option_and_code_is_documented():
    assert [name for name in games.__all__ if not re.search(rf"\b{name}\b", PYTHON)] == []
    assert [w for w in (*games.RULE_SETS, *games.OPTIONS, *get_args(Code)) if f"`{w}`" not in NOTATION] == []
