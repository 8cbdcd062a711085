"""`make lint` refuses what Safari 15 lacks. These see that it still can."""

import subprocess

import pytest

from tests.processes import ROOT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("name", "source", "is_too_new"),
    [
        ("a.js", "fetch('/', { signal: AbortSignal.timeout(1) });", True),
        ("a.js", "export const last = (items) => items.at(-1);", True),
        ("a.js", "structuredClone({});", True),
        ("a.js", "/(?<=a)b/.test('ab');", True),
        ("a.js", "fetch('/', { signal: new AbortController().signal });", False),
        ("a.css", "label:has(input) { display: flex; }", True),
        ("a.css", "main { height: 100svh; }", True),
        ("a.css", "main { display: grid; }", False),
    ],
)
def test_what_safari_15_lacks_is_refused(name, source, is_too_new):
    checker = ROOT / "node_modules/.bin" / ("eslint" if name.endswith(".js") else "stylelint")
    if not checker.exists():
        pytest.skip("make lint has not installed it")
    command = [checker, "--stdin", "--stdin-filename", f"league/static/league/{name}"]
    done = subprocess.run(command, input=source, cwd=ROOT, capture_output=True, text=True, check=False)
    said = done.stdout + done.stderr
    assert (done.returncode != 0, "Safari" in said or "restricted" in said) == (is_too_new, is_too_new), said
