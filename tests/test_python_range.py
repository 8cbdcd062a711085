import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.specifiers import SpecifierSet

from tests.processes import ROOT, program

# Claims a version, and only says so when it is asked to make an environment.
PYTHON = """#!/bin/sh
[ "$1" = -c ] || {{ echo "accepted"; exit 1; }}
exec "{real}" -c "import sys; sys.version_info = (3, {minor}, 0); $2"
"""


@pytest.mark.parametrize("minor", range(10, 17))
def test_make_accepts_the_same_pythons_as_the_package(tmp_path, minor):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for name in ("Makefile", "requirements-dev.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (python := tmp_path / "python").write_text(PYTHON.format(real=sys.executable, minor=minor))
    python.chmod(0o700)
    command = [program("make"), "install", f"PYTHON={python}"]
    done = subprocess.run(
        command, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, capture_output=True, text=True
    )
    is_supported = f"3.{minor}.0" in SpecifierSet(project["requires-python"])
    assert ("accepted" in done.stdout, f"not 3.{minor}" in done.stderr) == (is_supported, not is_supported)
