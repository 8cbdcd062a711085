import gzip
from unittest.mock import patch

import pytest

from league import compression

GZIP = {"Accept-Encoding": "gzip, deflate, br"}
STYLES = "/static/league/matador.css"


@pytest.mark.parametrize(
    "address",
    [STYLES, "/leagues/vale/offline.js", "/api/v1/leagues/vale/teams/", "/leagues/vale/embed/clubs/0/"],
)
def test_text_is_compressed_for_those_who_accept_it(client, division, address):
    plain, packed = client.get(address), client.get(address, headers=GZIP)
    assert ("Content-Encoding" in plain, packed["Content-Encoding"]) == (False, "gzip")
    assert gzip.decompress(body := packed.getvalue()) == plain.getvalue()
    assert int(packed.get("Content-Length", len(body))) == len(body)
    assert all("Accept-Encoding" in reply["Vary"] for reply in (plain, packed))


@pytest.mark.parametrize("address", [STYLES, "/api/v1/leagues/vale/teams/", "/leagues/vale/"])
def test_a_compressed_replys_etag_gives_304(client, division, address):
    first = client.get(address, headers=GZIP)
    again = client.get(address, headers=GZIP | {"If-None-Match": first["ETag"]})
    assert first.getvalue()
    assert (again.status_code, again["ETag"], again.getvalue()) == (304, first["ETag"], b"")


@pytest.mark.parametrize(
    ("address", "headers"),
    [
        ("/static/league/preview.png", GZIP),
        (STYLES, GZIP | {"Range": "bytes=0-999"}),
        (STYLES, {"Accept-Encoding": "gzip;q=0, identity"}),
        ("/rules/", {"Accept-Encoding": "br, gzip; q=0.0"}),
    ],
)
def test_pictures_ranges_and_refusals_are_left_alone(client, db, address, headers):
    reply = client.get(address, headers=headers)
    assert reply.getvalue()
    assert "Content-Encoding" not in reply


def test_a_static_file_is_compressed_once(client, db):
    first = client.get(STYLES, headers=GZIP).getvalue()
    with patch.object(compression, "_gzipped", side_effect=AssertionError):
        assert client.get(STYLES, headers=GZIP).getvalue() == first


def test_a_new_secret_is_not_compressed_and_a_private_page_is_padded(desk, division):
    links = desk.post(
        "/leagues/vale/desk/captains/links/", {"team": division.entries.first().team_id}, headers=GZIP
    )
    assert ("/link/#" in links.text, "Content-Encoding" in links) == (True, False)
    padding = {desk.get("/account/", headers=GZIP).content[10:].index(0) for _ in range(6)}
    assert len(padding) > 1
