"""Records whose verdicts come from a second model of the rules, written apart from this one."""

import json
from pathlib import Path

import pytest

import games

CASES = [
    json.loads(line) for line in Path(__file__).with_name("records.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_verdict_agrees_with_the_second_model(case):
    expected, verdict = case["expect"], games.replay(case["record"]).as_json()
    if "error" in expected and "error" in verdict:
        verdict["error"] = {key: verdict["error"][key] for key in expected["error"]}
    assert {key: verdict.get(key) for key in expected} == expected
