import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from league.models import Result, Role
from league.sheets import write_xlsx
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


def test_an_import_is_undone_once_whichever_door_it_came_in_by(league, tmp_path):
    (file := tmp_path / "results.csv").write_text(TEXT)
    call_command("import", str(file), "--league", "vale", "--dates", "day-first")
    api = build.api(league)
    [upload] = api.get(UPLOADS).data["results"]
    assert (upload["state"], upload["progress"], upload["error"]) == ("imported", 100, "")
    address = f"{UPLOADS}{upload['id']}/"
    for _ in range(2):
        undone = outcome(api, api.post(f"{address}undo/"))
        assert (undone["state"], undone["left_alone"]) == ("undone", [])
    assert not league.teams.exists()
    assert api.post(f"{address}confirm/", {"basis": "any"}).data["errors"][0]["code"] == "undone"


def test_only_what_was_imported_can_be_undone(league):
    api = build.api(league)
    upload = outcome(api, api.post(UPLOADS, {"text": TEXT, "day_first": True}))
    assert api.post(f"{UPLOADS}{upload['id']}/undo/").data["errors"][0]["code"] == "not_imported"


def test_undoing_a_repeat_leaves_the_first_import(league):
    api, sent = build.api(league), {"text": TEXT, "day_first": True, "confirm": True}
    _, repeat = (outcome(api, api.post(UPLOADS, sent)) for _ in range(2))
    assert outcome(api, api.post(f"{UPLOADS}{repeat['id']}/undo/"))["state"] == "undone"
    assert league.teams.count() == 2


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (write_xlsx({"Results": [["Home", "Away", "No\0te"], ["Crown", "Ship", "a\0b"]]}), ""),
        (rb"Home,Away,No\ud800te" + b"\nCrown,Ship,", "unicode_escape"),
    ],
    ids=["null", "surrogate"],
)
def test_a_heading_that_no_database_could_store_loses_that_character(league, content, encoding):
    api, sent = build.api(league), {"file": SimpleUploadedFile("results", content), "encoding": encoding}
    upload = outcome(api, api.post(UPLOADS, sent, format="multipart"))
    assert (upload["state"], upload["preview"]["headings"][2]) == ("ready", "Note")
