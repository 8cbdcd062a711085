"""Every greatest length and value that the API's schema gives for a stored field."""

import re

import yaml

from league.models import Competition
from league.services.transaction import rehearsal
from tests.everything import Everything
from tests.processes import ROOT

SCHEMA = yaml.load((ROOT / "docs/openapi.yaml").read_text(), yaml.CSafeLoader)
# Only a pair has a partner, and a phone needs digits. Both are tried in tests/league/entering.
TRIED_APART = {("/api/v1/leagues/{slug}/entry-requests/{id}/", field) for field in ("partner", "phone")}
# These are codes, and are tried in tests/league/views.
TRIED_APART |= {("/api/v1/leagues/{slug}/", field) for field in ("currency", "colour")}


def bounds(operation):
    name = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    for field, about in SCHEMA["components"]["schemas"][name]["properties"].items():
        if "maxLength" in about and "format" not in about:
            yield field, "é" * about["maxLength"], "é" * (about["maxLength"] + 1)
        elif "maximum" in about and "enum" not in about:
            yield field, about["maximum"], about["maximum"] + 1


def test_each_field_takes_its_most_and_no_more(secretary, call):
    everything, tried, faults = Everything(secretary), set(), []
    Competition.objects.update(walkover_for=9999)  # which the losers' score may not pass
    for path, operations in SCHEMA["paths"].items():
        if "patch" not in operations or "uploads" in path:
            continue
        address = everything.address(re.sub(r"\{\w+\}", "<pk>", path.replace("{slug}", "vale")))
        for field, most, more in bounds(operations["patch"]):
            if (path, field) in TRIED_APART:
                continue
            tried.add(field)
            with rehearsal():
                taken, refused = (call.client.patch(address, {field: value}) for value in (most, more))
            if (taken.status_code, refused.status_code) != (200, 400):
                faults.append((path, field, taken.status_code, taken.text[:200], refused.status_code))
    assert faults == []
    assert {"name", "text", "capacity", "win", "fixed_table", "confirm_after_days"} <= tried
