"""Logos, badges and notices' files, through the desk and the API."""

from base64 import b64encode
from datetime import timedelta
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone
from PIL import Image

from league.models import League, Notice, Role, SiteFile, Sponsor, Team
from league.services import files, merging, people, undoing
from tests import build
from tests.desk import address, send, words

PDF = b"%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n"
SVG = b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'
API = "/api/v1/leagues/vale/"


def png(size=(900, 600), colour="navy"):
    Image.new("RGBA", size, colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def upload(content, name="logo.png"):
    return SimpleUploadedFile(name, content, "image/png")


def at_the_desk(desk, league, content):
    visit = send(desk, "desk-look", logo=upload(content))
    return None if visit.is_done else words(visit.page)


def by_the_api(desk, league, content):
    reply = build.api(league).patch(API, {"new_logo": b64encode(content).decode()})
    return None if reply.status_code == 200 else reply.text


def logo_address():
    return address("site-file", League.objects.get().logo_id)


DOORS = pytest.mark.parametrize("door", [at_the_desk, by_the_api])


@DOORS
def test_a_logo_is_made_again_from_its_pixels(door, desk, league):
    assert door(desk, league, png() + b"<script>hidden</script>") is None
    reply = Client().get(logo_address())
    picture = Image.open(BytesIO(reply.content))
    assert (reply["Content-Type"], picture.format, picture.size) == ("image/webp", "WEBP", (480, 320))
    assert b"hidden" not in reply.content
    assert league.changes.first().sentence == "Changed the league Vale: logo"


@DOORS
@pytest.mark.parametrize(
    ("content", "why"),
    [
        (SVG, "An SVG cannot be used"),
        (PDF, "not a picture that can be read"),
        (b"<html>", "not a picture that can be read"),
        (png()[:200], "not a picture that can be read"),
        (png().ljust(files.MAX_PICTURE_BYTES + 1, b"\0"), "The most is 10 MB"),
    ],
    ids=["svg", "pdf", "html", "cut short", "too large"],
)
def test_anything_else_is_refused_whatever_its_name_and_the_old_logo_stays(door, desk, league, content, why):
    door(desk, league, png())
    before = logo_address()
    assert why in door(desk, league, content)
    assert (logo_address(), SiteFile.objects.count()) == (before, 1)


@DOORS
def test_a_new_logo_takes_the_place_of_the_old(door, desk, league):
    door(desk, league, png())
    old = logo_address()
    door(desk, league, png(colour="red"))
    assert [desk.get(each).status_code for each in (old, logo_address())] == [404, 200]


def test_saving_again_keeps_the_logo_until_it_is_removed(desk, league):
    at_the_desk(desk, league, png())
    send(desk, "desk-look", colour="#FFCC00")
    api = build.api(league)
    assert api.put(API, api.get(API).json()).json()["colour"] == "#ffcc00"
    assert api.get(api.get(API).json()["logo"], HTTP_ACCEPT="image/webp")["Content-Type"] == "image/webp"
    send(desk, "desk-look", colour="#ffcc00", is_usual="on", **{"logo-clear": "on"})
    assert (*League.objects.values_list("logo", "colour").get(), SiteFile.objects.count()) == (None, "", 0)


@pytest.mark.parametrize("colour", ["red", "#12345", "#12345g", "#123456;}", "123456"])
def test_a_colour_is_six_digits(league, colour):
    assert build.api(league).patch(API, {"colour": colour}).status_code == 400


def test_a_pdf_is_only_ever_a_download(desk):
    send(desk, "desk-new-notice", title='AGM "2027"', attachment=upload(PDF, "page.html"))
    notice = Notice.objects.get()
    reply = Client().get(link := address("site-file", notice.attachment_id))
    assert f'href="{link}">Download the PDF' in Client().get(address("notice", notice)).text
    assert (reply.content, reply["Content-Type"]) == (PDF, "application/pdf")
    assert reply["Content-Disposition"] == 'attachment; filename="agm-2027.pdf"'
    assert reply["X-Content-Type-Options"] == "nosniff"
    by_api = build.api().get(f"{API}files/{notice.attachment_id}")
    assert by_api["Content-Disposition"] == reply["Content-Disposition"]


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (PDF[:-8], "cut short or damaged"),
        (b"<html>" + PDF, "not a picture or a PDF"),
        (SVG, "An SVG cannot be used"),
    ],
    ids=["cut short", "html first", "svg"],
)
def test_a_notice_with_a_bad_file_keeps_what_was_typed(desk, content, why):
    page = send(
        desk, "desk-new-notice", title="AGM", text="At eight", attachment=upload(content, "a.pdf")
    ).page
    assert (why in page.text, "At eight" in page.text, Notice.objects.exists()) == (True, True, False)


@pytest.mark.parametrize(("over", "is_taken"), [(0, True), (1, False)])
def test_a_pdf_can_be_five_megabytes(desk, over, is_taken):
    content = b"%PDF-1.4\n".ljust(5 * 2**20 + over - len(PDF)) + PDF
    assert send(desk, "desk-new-notice", title="AGM", attachment=upload(content)).is_done == is_taken


@pytest.mark.parametrize(("over", "is_taken"), [(0, True), (1, False)])
def test_a_league_has_room_for_a_hundred_megabytes(desk, league, over, is_taken):
    size = 100 * 2**20 - len(PDF) + over
    old = SiteFile.objects.create(key=f"{0:032}.pdf", league=league, content=b"", size=size)
    Notice.objects.create(league=league, title="Old", posted_on=league.today(), attachment=old)
    visit = send(desk, "desk-new-notice", title="AGM", attachment=upload(PDF))
    assert (visit.is_done, "room for 100 MB" in visit.page.text) == (is_taken, not is_taken)


def test_a_refused_form_says_that_its_file_must_be_chosen_again(desk):
    page = send(desk, "desk-new-notice", title="", attachment=upload(png())).page
    assert "choose the file again" in page.text
    assert not SiteFile.objects.exists()


def test_a_notices_picture_is_shown_and_goes_with_it(desk):
    send(desk, "desk-new-notice", title="Finals", attachment=upload(build.photo()))
    notice = Notice.objects.get()
    assert dict(Image.open(BytesIO(notice.attachment.content)).getexif()) == {}
    assert f'src="{address("site-file", notice.attachment_id)}"' in Client().get(address("notices")).text
    send(desk, "desk-notice", notice, title="Finals night")
    assert Notice.objects.get().attachment_id == notice.attachment_id
    send(desk, "desk-remove-notice", notice)
    assert not SiteFile.objects.exists()


def test_a_sponsors_logo_and_a_teams_badge_go_with_them(desk, secretary):
    team = build.team(secretary, "Bell")
    send(desk, "desk-badge", team, badge=upload(png()))
    send(desk, "desk-new-sponsor", name="Brewery", logo=upload(png()))
    assert SiteFile.objects.count() == 2
    send(desk, "desk-remove-sponsor", Sponsor.objects.get())
    people.remove(row=team, by=secretary)
    assert not SiteFile.objects.exists()


@pytest.mark.parametrize("both_have_one", [False, True])
def test_badges_survive_a_merge_and_its_undoing(desk, secretary, both_have_one):
    keep, twin = build.team(secretary, "Bell"), build.team(secretary, "Belle")
    for team in (twin, keep)[: 1 + both_have_one]:
        send(desk, "desk-badge", team, badge=upload(png()))
    before = dict(Team.objects.values_list("name", "badge"))
    merging.merge_teams(keep=keep, duplicate=twin, by=secretary)
    assert Team.objects.get().badge_id == (before["Bell"] or before["Belle"])
    undoing.undo(change=secretary.league.changes.first(), by=secretary)
    assert dict(Team.objects.values_list("name", "badge")) == before
    assert desk.get(address("site-file", before["Belle"])).status_code == 200


@pytest.mark.parametrize("can_be_undone", [False, True])
def test_a_merged_teams_badge_takes_room_only_while_it_could_come_back(desk, secretary, can_be_undone):
    keep, twin = build.team(secretary, "Bell"), build.team(secretary, "Belle")
    for team in (keep, twin):
        send(desk, "desk-badge", team, badge=upload(png()))
    merging.merge_teams(keep=keep, duplicate=twin, by=secretary)
    if not can_be_undone:
        secretary.league.changes.update(created_at=timezone.now() - timedelta(days=31))
    send(desk, "desk-look", logo=upload(png()))
    send(desk, "desk-new-sponsor", name="Brewery", logo=upload(png()))
    send(desk, "desk-new-notice", title="AGM", attachment=upload(PDF))
    assert SiteFile.objects.count() == 4 + can_be_undone


def test_a_private_leagues_files_are_private(desk, league, fixture):
    at_the_desk(desk, league, png())
    send(desk, "desk-settings", name="Vale", time_zone="UTC", confirmation="needed", confirm_after_days=3)
    key, other = League.objects.get().logo_id, build.league("other")
    for path in (address("site-file", key), address("link-picture")):
        readers = (Client(), build.phone(fixture.home), desk)
        assert [reader.get(path).status_code for reader in readers] == [404, 200, 200]
        assert desk.get(path)["Cache-Control"] == "private, max-age=86400"
    callers = (build.api(), build.api(other.league), build.api(league, Role.READER))
    assert [caller.get(f"{API}files/{key}").status_code for caller in callers] == [404, 404, 200]
    assert Client().get(f"/leagues/other/files/{key}").status_code == 404
