import pytest

from tests import build


def replay(record):
    return build.api().post("/api/v1/replay/", {"record": record})


def test_a_valid_record_gets_its_scores():
    verdict = replay(build.HOME_WIN).json()
    assert (verdict["valid"], verdict["winner"], verdict["scores"]) == (True, 0, [205, 31])


@pytest.mark.parametrize("record", ["", "\0", "Rules: picador", "x" * 1_000_001], ids=len)
def test_any_other_text_is_200_with_the_fault(record):
    reply = replay(record)
    assert (reply.status_code, reply.json()["valid"]) == (200, False)
    assert reply.json()["error"]["code"] in ("syntax", "bad_rules")


def test_a_body_that_is_no_record_is_400():
    assert replay(None).status_code == 400
    assert replay("x" * 17 * 2**20).json()["errors"][0]["code"] == "too_large"
