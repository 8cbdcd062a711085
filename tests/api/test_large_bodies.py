"""A body that would take far more to hold than to send is refused before it is parsed."""

import json
from base64 import b64encode

import pytest
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

import games
from api.parsers import BoundedJSONParser, _has_more_values
from league.competition.swiss import MAX_ENTRANTS
from league.services.files import MAX_PICTURE_BYTES
from tests import build

API, REPLAY = "/api/v1/leagues/vale", "/api/v1/replay/"
MOST = BoundedJSONParser.max_values


def post(client, address, body, charset="utf-8"):
    return client.generic("POST", address, body.encode(charset), f"application/json; charset={charset}")


def refusal(reply):
    [error] = reply.json()["errors"]
    return reply.status_code, error["code"], error["detail"]


@pytest.fixture
def nothing_is_parsed(monkeypatch):
    monkeypatch.setattr("rest_framework.parsers.JSONParser.parse", lambda *_: pytest.fail("It was parsed."))


@pytest.mark.usefixtures("nothing_is_parsed")
@pytest.mark.parametrize("address", [REPLAY, f"{API}/games/"])
@pytest.mark.parametrize("value", ["[]", "0", '"a"', '{"a":"\\""}', '"\\\\"'])
def test_too_many_values_are_refused_unparsed(league, address, value):
    reply = post(build.api(league), address, f"[{','.join([value] * (MOST + 1))}]")
    assert refusal(reply) == (400, "too_large", "The request has more than 20,000 values.")


@pytest.mark.usefixtures("nothing_is_parsed")
def test_more_than_any_record_could_take_is_refused_unparsed():
    reply = post(build.api(), REPLAY, json.dumps({"record": "x" * 6 * 2**20}))
    assert refusal(reply) == (400, "too_large", "The request is larger than 6 MB.")


def test_values_are_counted_in_the_bodys_own_charset():
    body = json.dumps({"record": "∢", "more": [[]] * MOST}, ensure_ascii=False)  # its UTF-16 is two quotes
    assert refusal(post(build.api(), REPLAY, body, "utf-16"))[1] == "too_large"


@pytest.mark.parametrize(("body", "charset"), [(b"\xff", "utf-8"), (b"{}", "bz2_codec")])
def test_a_body_that_is_not_text_is_400(body, charset):
    reply = build.api().generic("POST", REPLAY, body, f"application/json; charset={charset}")
    assert refusal(reply)[:2] == (400, "parse_error")


def test_the_longest_record_fits_however_it_is_escaped():
    record = (build.HOME_WIN + "#").ljust(games.MAX_BYTES, ",")
    escaped = "".join(f"\\u{ord(character):04x}" for character in record)
    for body in (json.dumps({"record": record}), f'{{"record": "{escaped}"}}'):
        assert post(build.api(), REPLAY, body).json()["finished"]


def test_the_largest_photo_fits_on_a_card(league, fixture):
    photo = b64encode(build.photo().ljust(MAX_PICTURE_BYTES, b"\0")).decode()
    card = {"revision": 0, "home_score": 5, "away_score": 4, "photo": photo}
    assert build.api(league).put(f"{API}/fixtures/{fixture.pk}/result/", card).status_code == 200


def test_the_most_pairs_that_can_enter_a_cup_fit():
    assert not _has_more_values(json.dumps({"players": [["Ann", "Ben"]] * MAX_ENTRANTS}), than=MOST)


def test_an_upload_may_answer_more_questions(league):
    sent = {"text": "Home,Away,Score\nA,B,5-4\n", "overwrite": list(range(MOST + 1))}
    assert build.api(league).post(f"{API}/uploads/", sent).status_code == 202


def values_in(value):
    inner = list(value.values()) if isinstance(value, dict) else value
    return max(1, len(inner)) + sum(map(values_in, inner)) if isinstance(inner, list) else 0


TEXT = st.text('a,[{"\\', max_size=4)


@given(st.recursive(TEXT, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner), max_leaves=12))
def test_marks_inside_strings_are_not_counted(value):
    text, count = json.dumps(value), values_in(value)
    assert (_has_more_values(text, than=count - 1), _has_more_values(text, than=count)) == (True, False)


@pytest.mark.parametrize(("escapes", "said"), [(400_000, "too long to go on"), (400_001, "too big")])
def test_a_form_is_decoded_only_if_it_has_few_enough_escapes(client, escapes, said):
    reply = client.post(reverse("mark-tap"), "record=" + "%41" * escapes, "application/x-www-form-urlencoded")
    assert (reply.status_code, said in reply.text) == (400, True)


def test_the_api_turns_a_long_form_down_in_its_own_words(client, db):
    reply = client.post("/api/v1/replay/", "record=" + "%41" * 400_001, "application/x-www-form-urlencoded")
    assert reply.json()["errors"][0]["code"] == "unsupported_media_type"


def test_a_friendlys_record_is_sent_without_escapes(desk):
    assert 'enctype="multipart/form-data"' in desk.get(reverse("desk-new-friendly", args=["vale"])).text
