import json

from django.core.files.uploadedfile import SimpleUploadedFile

from league.models import Result, Role
from tests import build

UPLOADS = "/api/v1/leagues/vale/uploads/"
TEXT = "date,home,away,score\n03/04/2026,Crown,Ship,5-4"


def outcome(api, response):
    assert response.status_code == 202, response.data
    build.settle()
    return api.get(f"{UPLOADS}{response.data['id']}/").data


def test_a_file_is_previewed_answered_and_confirmed_once(league):
    api = build.api(league)
    file = SimpleUploadedFile("results.csv", TEXT.encode())
    upload = outcome(api, api.post(UPLOADS, {"file": file}, format="multipart"))
    assert (upload["state"], upload["preview"]["needs_day_order"]) == ("refused", True)
    address = f"{UPLOADS}{upload['id']}/"
    basis = outcome(api, api.patch(address, {"day_first": True}))["preview"]["basis"]
    for _ in range(2):
        assert outcome(api, api.post(f"{address}confirm/", {"basis": basis}))["state"] == "imported"
    assert Result.objects.count() == 1


def test_text_can_be_imported_at_once(league):
    api = build.api(league)
    upload = outcome(api, api.post(UPLOADS, {"text": TEXT, "day_first": True, "confirm": True}))
    assert (upload["state"], upload["preview"]["added"]["results"]["count"]) == ("imported", 1)


def test_only_a_secretary_may_send_or_see_them(league):
    assert build.api(league, Role.READER).get(UPLOADS).status_code == 403
    assert build.api().post(UPLOADS, {"text": TEXT}).status_code == 401


def test_a_name_that_no_database_could_store_is_refused(league):
    for choices in ({"same_as": {"a\0": "b"}}, {"columns": {"\ud800": 1}}):
        reply = build.api(league).post(
            UPLOADS, json.dumps({"text": TEXT, **choices}), content_type="application/json"
        )
        assert (reply.status_code, reply.data["errors"][0]["attr"]) == (400, *choices)
