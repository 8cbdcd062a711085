import json

import pytest

from tests.releases import FOLDER, RELEASES
from tests.releases.interface import breaks, interface

SEND = "PUT /api/v1/leagues/{slug}/fixtures/{id}/result/"


def kept(release):
    return json.loads((release / "interface.json").read_text())


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_a_program_written_against_a_release_still_works(release):
    assert sorted(breaks(kept(release), interface())) == []


@pytest.mark.parametrize(
    ("subject", "lost", "needed", "found"),
    [
        ("pages", "/leagues/<>/desk/", None, "has lost"),
        (SEND, "200.result.games.record", None, "has lost"),
        (SEND, "body.outcome=walkover", None, "has lost"),
        (SEND, None, "body.reason", "now needs"),
        (SEND, None, "body.games.line", "now needs"),
        ("GET /api/v1/leagues/{slug}/fixtures/", "?played", None, "has lost"),
        ("matador import", "--overwrite", None, "has lost"),
        ("matador table", None, "--win", "now needs"),
        ("games.Verdict", "attribute side_names", None, "has lost"),
        ("games.rules_for", None, "seats", "now needs"),
    ],
)
def test_each_kind_of_break_is_noticed(subject, lost, needed, found):
    released, today = kept(FOLDER / "0.1.0"), kept(FOLDER / "0.1.0")
    if lost:
        today[subject]["has"].remove(lost)
    else:
        today[subject]["needs"].append(needed)
    assert list(breaks(released, today)) == [f"{subject} {found} {lost or needed}"]
